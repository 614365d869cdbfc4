/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-deck-editor.h"

#include <glib/gi18n.h>

#include "speech/mm-deck-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/decks/mm-pair-dialog.h"
#include "ui/decks/mm-pair-list.h"
#include "ui/decks/mm-paste.h"
#include "ui/decks/mm-sides-dialog.h"
#include "ui/import/mm-import-flow.h"
#include "ui/widgets/mm-alert.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-report.h"

struct _MmDeckEditor
{
  MmDialog parent_instance;

  GtkEditable *title;
  GtkWidget *notes_row;
  GtkWidget *naming_row;
  GtkWidget *naming_button;
  GtkLabel *count;
  GtkWidget *add;
  GtkEditable *search;
  MmPairList *pairs;
  GtkWidget *empty;

  MmDeckEdit *edit;
  GSettings *settings;
  GPtrArray *notes;
};

G_DEFINE_FINAL_TYPE (MmDeckEditor, mm_deck_editor, MM_TYPE_DIALOG)

static guint done_signal;

static void
changed_cb (MmDeckEditor *self)
{
  const MmDeck *deck = mm_deck_edit_get_deck (self->edit);
  g_autofree char *count = mm_deck_describe_shown (deck, mm_deck_edit_get_shown (self->edit)->len);
  g_autofree char *unnamed = mm_deck_describe_unnamed (deck);

  gtk_label_set_text (self->count, count);
  gtk_widget_set_visible (self->empty, mm_deck_get_n_pairs (deck) == 0);
  gtk_widget_set_visible (self->naming_row, unnamed != NULL);
  if (unnamed != NULL)
    {
      /* Translators: a button; %s is such as "3 pairs need a name". */
      g_autofree char *spoken = g_strdup_printf (_ ("Give Names: %s"), unnamed);

      g_object_set (self->naming_row, "title", unnamed, NULL);
      mm_set_spoken_name (self->naming_button, spoken);
    }
}

static void
title_cb (MmDeckEditor *self)
{
  mm_deck_edit_type_title (self->edit, gtk_editable_get_text (self->title));
}

static void
search_cb (MmDeckEditor *self)
{
  mm_deck_edit_search (self->edit, gtk_editable_get_text (self->search));
}

static void
found_cb (MmDeckEditor *self)
{
  mm_pair_list_focus (self->pairs, 0);
  mm_announce (GTK_WIDGET (self), gtk_label_get_text (self->count));
}

/* A search that hides the pair ends. */
static void
show_pair (MmDeckEditor *self, MmPairId id)
{
  if (mm_pair_list_focus (self->pairs, id))
    return;

  gtk_editable_set_text (self->search, "");
  mm_pair_list_focus (self->pairs, id);
}

static MmPairDialog *
fill_in (MmDeckEditor *self, MmPairTask task, MmPairId id)
{
  MmPairDialog *dialog =
      mm_pair_dialog_present (GTK_WINDOW (self), self->settings, self->edit, task, id);

  g_signal_connect_object (dialog, "saved", G_CALLBACK (show_pair), self, G_CONNECT_SWAPPED);

  return dialog;
}

static void
open_pair_cb (MmDeckEditor *self, MmPairId id)
{
  fill_in (self, MM_PAIR_TASK_EDIT, id);
}

static void
add_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (MM_DECK_EDITOR (widget)->add);
  fill_in (MM_DECK_EDITOR (widget), MM_PAIR_TASK_ADD, 0);
}

static void
name_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckEditor *self = MM_DECK_EDITOR (widget);

  fill_in (self, MM_PAIR_TASK_NAME, mm_deck_find_unnamed (mm_deck_edit_get_deck (self->edit), 0));
}

static void
sides_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_sides_dialog_present (GTK_WINDOW (widget), MM_DECK_EDITOR (widget)->edit);
}

static void
find_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (MM_DECK_EDITOR (widget)->search));
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckEditor *self = MM_DECK_EDITOR (widget);
  g_autoptr (GError) error = NULL;
  MmPairId id;

  mm_message_bar_dismiss (mm_dialog_get_messages (MM_DIALOG (self)));
  id = mm_deck_edit_undo (self->edit, &error);
  if (id != 0)
    show_pair (self, id);
  mm_announce (widget, id != 0 ? _ ("The pair is back.") : error->message);
}

static void
details_cb (MmDeckEditor *self)
{
  mm_report_present (GTK_WINDOW (self), _ ("Notes on the Import"), self->notes);
}

static void
show_notes (MmDeckEditor *self, GPtrArray *notes)
{
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u note on the import", "%u notes on the import", notes->len), notes->len);

  if (notes->len == 0)
    return;

  g_clear_pointer (&self->notes, g_ptr_array_unref);
  self->notes = g_ptr_array_ref (notes);
  g_object_set (self->notes_row, "title", count, "subtitle", notes->pdata[0], "visible", TRUE,
                NULL);
  mm_announce (GTK_WIDGET (self), count);
}

static void
imported_cb (gpointer data, MmDeck *deck, MmMedia *media, GPtrArray *notes)
{
  MmDeckEditor *self = data;
  guint n_pairs = mm_deck_get_n_pairs (deck);
  g_autoptr (GError) error = NULL;
  MmPairId first = mm_deck_edit_append (self->edit, deck, media, &error);

  if (first == 0)
    {
      mm_dialog_tell (MM_DIALOG (self), error->message);
      return;
    }

  show_pair (self, first);
  if (mm_deck_edit_save (self->edit))
    mm_dialog_say (MM_DIALOG (self), ngettext ("Added %u pair.", "Added %u pairs.", n_pairs),
                   n_pairs);
  show_notes (self, notes);
}

void
mm_deck_editor_add_picture (MmDeckEditor *self, GBytes *png)
{
  mm_pair_dialog_add_picture (fill_in (self, MM_PAIR_TASK_ADD, 0), png);
}

static void
take_picture (gpointer self, GBytes *png)
{
  mm_deck_editor_add_picture (self, png);
}

static void
take_files (gpointer self, const char *const *paths)
{
  if (paths[1] == NULL && mm_media_guess_kind (paths[0]) != MM_MEDIA_NONE)
    mm_pair_dialog_add_file (fill_in (self, MM_PAIR_TASK_ADD, 0), paths[0]);
  else
    mm_import_flow_start_files (self, paths, imported_cb);
}

static void
take_list (gpointer self, const char *text)
{
  mm_import_flow_start_text (self, text, imported_cb);
}

static void
finish (MmDeckEditor *self)
{
  g_signal_emit (self, done_signal, 0, mm_deck_get_id (mm_deck_edit_get_deck (self->edit)));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
keep_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckEdit *edit = MM_DECK_EDITOR (widget)->edit;

  /* Enter after a new deck's title goes on to its pairs. */
  if (mm_deck_edit_is_draft (edit) && mm_deck_get_n_pairs (mm_deck_edit_get_deck (edit)) == 0 &&
      GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (widget))))
    add_cb (widget, action, parameter);
  else if (mm_deck_edit_keep (edit))
    finish (MM_DECK_EDITOR (widget));
}

static void
abandon (MmDeckEditor *self)
{
  mm_deck_edit_abandon (self->edit);
  finish (self);
}

static gboolean
mm_deck_editor_close_request (GtkWindow *window)
{
  if (mm_deck_edit_save (MM_DECK_EDITOR (window)->edit))
    finish (MM_DECK_EDITOR (window));
  else
    mm_alert_present (window, _ ("Discard Changes?"), NULL,
                      _ ("Your latest changes could not be saved."),
                      (const MmAlertButton[]){
                          { _ ("_Try Again"), G_CALLBACK (gtk_window_close) },
                          { _ ("_Discard Changes"), G_CALLBACK (abandon), TRUE },
                          { NULL },
                      });

  return GDK_EVENT_STOP;
}

/* Quitting takes the window away without asking it to close. */
static void
mm_deck_editor_unrealize (GtkWidget *widget)
{
  MmDeckEditor *self = MM_DECK_EDITOR (widget);

  g_signal_handlers_disconnect_by_data (self->edit, self);
  g_signal_handlers_disconnect_by_data (self->edit, self->pairs);
  mm_deck_edit_save (self->edit);

  GTK_WIDGET_CLASS (mm_deck_editor_parent_class)->unrealize (widget);
}

static void
mm_deck_editor_finalize (GObject *object)
{
  MmDeckEditor *self = MM_DECK_EDITOR (object);

  g_object_unref (self->edit);
  g_object_unref (self->settings);
  g_clear_pointer (&self->notes, g_ptr_array_unref);

  G_OBJECT_CLASS (mm_deck_editor_parent_class)->finalize (object);
}

static void
mm_deck_editor_class_init (MmDeckEditorClass *klass)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key; /* with Ctrl */
  } actions[] = {
    { "editor.keep", keep_cb, GDK_KEY_s },
    { "editor.undo", undo_cb, GDK_KEY_z },
    { "editor.find", find_cb, GDK_KEY_f },
    { "editor.add", add_cb, GDK_KEY_n },
    { "editor.name", name_cb },
    { "editor.sides", sides_cb },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_deck_editor_finalize;
  widget_class->unrealize = mm_deck_editor_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = mm_deck_editor_close_request;
  done_signal = g_signal_new ("done", MM_TYPE_DECK_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, GDK_CONTROL_MASK,
                                             actions[i].name, NULL);
    }

  g_type_ensure (MM_TYPE_PAIR_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-deck-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, title);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, notes_row);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, naming_row);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, naming_button);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, count);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, add);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, search);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, pairs);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, empty);
  gtk_widget_class_bind_template_callback (widget_class, details_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_cb);
  gtk_widget_class_bind_template_callback (widget_class, found_cb);
}

static void
mm_deck_editor_init (MmDeckEditor *self)
{
  static const MmPasteFuncs paste = { take_files, take_picture, take_list };

  gtk_widget_init_template (GTK_WIDGET (self));
  mm_paste_install (MM_DIALOG (self), &paste);
  mm_set_spoken_name (GTK_WIDGET (self->search), _ ("Search"));
  g_signal_connect_swapped (self->pairs, "open", G_CALLBACK (open_pair_cb), self);
}

MmDeckEditor *
mm_deck_editor_present (GtkWindow *parent, GSettings *settings, MmDeckEdit *edit, GPtrArray *notes)
{
  gboolean draft = mm_deck_edit_is_draft (edit);
  MmDeckEditor *self = g_object_new (MM_TYPE_DECK_EDITOR, "title",
                                     notes != NULL ? _ ("Imported Deck")
                                     : draft       ? _ ("New Deck")
                                                   : _ ("Edit Deck"),
                                     NULL);

  self->edit = g_object_ref (edit);
  self->settings = g_object_ref (settings);
  mm_dialog_add_action (MM_DIALOG (self), draft ? _ ("_Keep") : _ ("_Done"), "editor.keep");
  gtk_editable_set_text (self->title, mm_deck_get_title (mm_deck_edit_get_deck (edit)));
  mm_pair_list_set_edit (self->pairs, edit);
  changed_cb (self);

  g_signal_connect_swapped (self->title, "changed", G_CALLBACK (title_cb), self);
  g_signal_connect_swapped (edit, "changed", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (edit, "told", G_CALLBACK (mm_dialog_tell), self);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);

  if (notes != NULL)
    {
      g_autofree char *summary = mm_deck_summarise (mm_deck_edit_get_deck (edit));

      mm_announce (GTK_WIDGET (self), summary);
      show_notes (self, notes);
      mm_announce (GTK_WIDGET (self), _ ("Control S keeps the deck."));
      mm_deck_edit_save (edit);
    }

  return self;
}
