/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-deck-editor.h"

#include <glib/gi18n.h>

#include "deck/mm-names.h"
#include "library/mm-own-decks.h"
#include "speech/mm-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/decks/mm-dialog-buttons.h"
#include "ui/decks/mm-pair-list.h"
#include "ui/decks/mm-report.h"

struct _MmDeckEditor
{
  MmDialog parent_instance;

  GtkEditable *title;
  GtkWidget *notes_row;
  GtkWidget *notes_button;
  MmPairList *pairs;

  MmDeck *deck;
  GPtrArray *notes;
  gboolean unsaved; /* whether closing would lose the player's work */
};

G_DEFINE_FINAL_TYPE (MmDeckEditor, mm_deck_editor, MM_TYPE_DIALOG)

static guint done_signal;

static gboolean
is_draft (MmDeckEditor *self)
{
  return *mm_deck_get_id (self->deck) == '\0';
}

/* An empty entry leaves the title as it was. */
static void
take_title (MmDeckEditor *self)
{
  g_autofree char *typed = mm_name_tidy (gtk_editable_get_text (self->title));
  g_autofree char *unique = NULL;

  if (typed == NULL || g_str_equal (typed, mm_deck_get_title (self->deck)))
    return;

  unique = mm_own_decks_make_title_unique (typed, mm_deck_get_id (self->deck));
  mm_deck_set_title (self->deck, unique);
  self->unsaved = TRUE;
}

static void
say_not_saved (MmDeckEditor *self, const GError *error)
{
  /* Translators: %s is a sentence that says why. */
  mm_dialog_say (MM_DIALOG (self), _ ("The deck could not be saved. %s"), error->message);
}

static void
save (MmDeckEditor *self)
{
  g_autoptr (GError) error = NULL;

  take_title (self);
  if (is_draft (self) || !self->unsaved)
    return;

  self->unsaved = !mm_own_decks_save (self->deck, &error);
  if (error != NULL)
    say_not_saved (self, error);
}

static void
changed_cb (MmDeckEditor *self)
{
  self->unsaved = TRUE;
  save (self);
}

static void
finish (MmDeckEditor *self, const char *id)
{
  /* Until now, Undo could still want a removed picture. */
  mm_own_decks_prune (id);
  g_signal_emit (self, done_signal, 0, id);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
keep (MmDeckEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) kept = NULL;

  save (self);
  if (is_draft (self) && (kept = mm_own_decks_add (self->deck, &error)) == NULL)
    say_not_saved (self, error);
  else if (kept != NULL || !self->unsaved)
    finish (self, mm_deck_get_id (kept != NULL ? kept : self->deck));
}

static void
keep_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckEditor *self = MM_DECK_EDITOR (widget);

  if (is_draft (self) && mm_deck_get_n_pairs (self->deck) == 0)
    mm_dialog_say (MM_DIALOG (self), "%s", _ ("Add a pair first."));
  else
    keep (self);
}

static void
keep_changes_cb (MmDeckEditor *self, GtkWidget *button)
{
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (button)));
  keep (self);
}

static void
discard_changes_cb (MmDeckEditor *self, GtkWidget *button)
{
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (button)));
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Orca cuts a message dialog's heading off, so each button says all that it does. */
static void
ask_before_closing (MmDeckEditor *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/memory-match/decks/mm-keep-changes.ui");

  g_signal_connect_object (gtk_builder_get_object (builder, "keep"), "clicked",
                           G_CALLBACK (keep_changes_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_builder_get_object (builder, "discard"), "clicked",
                           G_CALLBACK (discard_changes_cb), self, G_CONNECT_SWAPPED);
  mm_dialog_present (MM_DIALOG (gtk_builder_get_object (builder, "dialog")), GTK_WINDOW (self),
                     NULL);
}

static gboolean
mm_deck_editor_close_request (GtkWindow *window)
{
  MmDeckEditor *self = MM_DECK_EDITOR (window);

  save (self);
  if (is_draft (self) && (!self->unsaved || mm_deck_get_n_pairs (self->deck) == 0))
    return GTK_WINDOW_CLASS (mm_deck_editor_parent_class)->close_request (window);

  if (self->unsaved)
    ask_before_closing (self);
  else
    finish (self, mm_deck_get_id (self->deck));

  return GDK_EVENT_STOP;
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_pair_list_undo (MM_DECK_EDITOR (widget)->pairs);
}

static void
details_cb (MmDeckEditor *self)
{
  mm_report_present (GTK_WINDOW (self), _ ("Notes on the Import"), self->notes);
}

static void
mm_deck_editor_finalize (GObject *object)
{
  MmDeckEditor *self = MM_DECK_EDITOR (object);

  mm_deck_unref (self->deck);
  g_clear_pointer (&self->notes, g_ptr_array_unref);

  G_OBJECT_CLASS (mm_deck_editor_parent_class)->finalize (object);
}

static void
mm_deck_editor_class_init (MmDeckEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_deck_editor_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = mm_deck_editor_close_request;
  done_signal = g_signal_new ("done", MM_TYPE_DECK_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "editor.keep", NULL, keep_cb);
  gtk_widget_class_install_action (widget_class, "editor.undo", NULL, undo_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "editor.keep",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "editor.undo",
                                       NULL);

  g_type_ensure (MM_TYPE_PAIR_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-deck-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, title);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, notes_row);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, notes_button);
  gtk_widget_class_bind_template_child (widget_class, MmDeckEditor, pairs);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, details_cb);
}

static void
mm_deck_editor_init (MmDeckEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_import (MmDeckEditor *self, GPtrArray *notes)
{
  g_autofree char *summary = mm_pair_list_summarise (self->pairs);
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u note on the import", "%u notes on the import", notes->len), notes->len);

  self->notes = g_ptr_array_ref (notes);
  mm_announce (GTK_WIDGET (self), summary);

  if (notes->len > 0)
    {
      g_object_set (self->notes_row, "title", count, "subtitle", notes->pdata[0], "visible", TRUE,
                    NULL);
      mm_announce (GTK_WIDGET (self), count);
    }
  mm_announce (GTK_WIDGET (self), _ ("Control S keeps the deck."));
}

MmDeckEditor *
mm_deck_editor_present (GtkWindow *parent,
                        GSettings *settings,
                        MmDeck *deck,
                        MmMedia *media,
                        GPtrArray *notes)
{
  MmDeckEditor *self = g_object_new (MM_TYPE_DECK_EDITOR, NULL);

  self->deck = mm_deck_ref (deck);
  if (is_draft (self))
    {
      g_autofree char *unique = mm_own_decks_make_title_unique (mm_deck_get_title (deck), "");

      mm_deck_set_title (deck, unique);
      gtk_window_set_title (GTK_WINDOW (self),
                            notes != NULL ? _ ("Imported Deck") : _ ("New Deck"));
      mm_dialog_add_cancel (MM_DIALOG (self));
    }
  else
    gtk_window_set_title (GTK_WINDOW (self), _ ("Edit Deck"));

  mm_dialog_add_action (MM_DIALOG (self), is_draft (self) ? _ ("_Keep") : _ ("_Done"),
                        "editor.keep");
  gtk_editable_set_text (self->title, mm_deck_get_title (deck));
  mm_pair_list_set_up (self->pairs, deck, media, settings);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);
  if (notes != NULL)
    show_import (self, notes);

  return self;
}
