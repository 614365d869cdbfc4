/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-decks-dialog.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "library/mm-shelving.h"
#include "ui/decks/mm-bin-dialog.h"
#include "ui/decks/mm-deck-editor.h"
#include "ui/decks/mm-deck-list.h"
#include "ui/decks/mm-paste.h"
#include "ui/import/mm-import-flow.h"
#include "ui/widgets/mm-alert.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-dialog.h"

struct _MmDecksDialog
{
  MmDialog parent_instance;

  GtkWidget *first_sources;
  GtkWidget *more_sources;
  MmDeckList *decks;
  GtkWidget *bin;
  MmPlayer *player;
  MmLibrary *library; /* the player's */

  /* The latest import, and the deck that it is another version of. */
  MmDeck *deck;
  MmMedia *media;
  GPtrArray *notes;
  MmDeckItem *twin;
  GtkWindow *question; /* about the twin; weak */
};

G_DEFINE_FINAL_TYPE (MmDecksDialog, mm_decks_dialog, MM_TYPE_DIALOG)

static void
edited_cb (MmDecksDialog *self, const char *id)
{
  mm_library_refresh (self->library);
  if (mm_deck_list_focus (self->decks, id) &&
      mm_library_lookup (self->library, MM_SHELF_DRAFTS, id) != NULL)
    mm_dialog_tell (MM_DIALOG (self), _ ("The draft stays here until you keep or delete it."));
}

/* Takes EDIT. */
static MmDeckEditor *
open_editor (MmDecksDialog *self, MmDeckEdit *edit, GPtrArray *notes)
{
  MmDeckEditor *editor = mm_deck_editor_present (
      GTK_WINDOW (self), mm_player_get_settings (self->player), edit, notes);

  mm_message_bar_dismiss (mm_dialog_get_messages (MM_DIALOG (self)));
  g_signal_connect_object (editor, "done", G_CALLBACK (edited_cb), self, G_CONNECT_SWAPPED);
  g_object_unref (edit);

  return editor;
}

static void
edit_cb (MmDecksDialog *self, MmDeckItem *item)
{
  g_autoptr (GError) error = NULL;
  MmDeckEdit *edit = mm_deck_edit_new (self->library, item, &error);

  if (edit != NULL)
    open_editor (self, edit, NULL);
  else
    mm_dialog_tell (MM_DIALOG (self), error->message);
}

static void
forget_import (MmDecksDialog *self)
{
  if (self->question != NULL)
    gtk_window_destroy (self->question);
  g_clear_weak_pointer (&self->question);
  g_clear_pointer (&self->deck, mm_deck_unref);
  g_clear_pointer (&self->media, mm_media_unref);
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  g_clear_object (&self->twin);
}

static void
draft_import (MmDecksDialog *self)
{
  open_editor (self, mm_deck_edit_new_draft (self->library, self->deck, self->media), self->notes);
  forget_import (self);
}

static void
replace_twin (MmDecksDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (mm_shelving_replace (self->library, self->twin, self->deck, &error))
    mm_dialog_tell (MM_DIALOG (self), _ ("The deck is replaced, and the old one is in the bin."));
  else
    mm_dialog_say (MM_DIALOG (self), _ ("The deck could not be saved. %s"), error->message);

  mm_deck_list_focus (self->decks, mm_deck_item_get_id (self->twin));
  forget_import (self);
}

static void
ask_about_twin (MmDecksDialog *self)
{
  g_autofree char *title = mm_isolate (mm_deck_item_get_title (self->twin));
  g_autofree char *text = g_strdup_printf (_ ("You have another version of the deck “%s”."), title);
  const MmAlertButton buttons[] = {
    { _ ("_Keep Both"), G_CALLBACK (draft_import) },
    { _ ("_Replace"), G_CALLBACK (replace_twin) },
    { NULL },
  };

  g_set_weak_pointer (&self->question,
                      mm_alert_present (self, _ ("Replace Deck?"), NULL, text, buttons));
}

static void
imported_cb (gpointer data, MmDeck *deck, MmMedia *media, GPtrArray *notes)
{
  MmDecksDialog *self = data;
  gboolean differs;
  MmDeckItem *twin = mm_shelving_find_twin (self->library, deck, &differs);

  if (twin != NULL && !differs)
    {
      g_autofree char *title = mm_isolate (mm_deck_item_get_title (twin));

      mm_deck_list_focus (self->decks, mm_deck_item_get_id (twin));
      mm_dialog_say (MM_DIALOG (self), _ ("You already have this deck, as “%s”."), title);
      return;
    }

  forget_import (self);
  self->deck = mm_deck_ref (deck);
  self->media = mm_media_ref (media);
  self->notes = g_ptr_array_ref (notes);
  g_set_object (&self->twin, twin);
  (differs ? ask_about_twin : draft_import) (self);
}

static void
take_files (gpointer self, const char *const *paths)
{
  mm_import_flow_start_files (self, paths, imported_cb);
}

static void
take_sheet (gpointer self, const char *const *paths)
{
  mm_import_flow_start_sheet (self, paths[0], imported_cb);
}

static void
take_list (gpointer self, const char *text)
{
  mm_import_flow_start_text (self, text, imported_cb);
}

static MmDeckEditor *
begin_deck (MmDecksDialog *self)
{
  return open_editor (self, mm_deck_edit_new_draft (self->library, NULL, NULL), NULL);
}

static void
take_picture (gpointer self, GBytes *png)
{
  mm_deck_editor_add_picture (begin_deck (self), png);
}

static void
new_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  begin_deck (MM_DECKS_DIALOG (widget));
}

static void
import_files_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_choose_files (widget, MM_CHOOSE_CARDS, NULL, take_files);
}

static void
import_folder_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_choose_files (widget, MM_CHOOSE_FOLDER, NULL, take_files);
}

static void
import_sheet_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_choose_files (widget, MM_CHOOSE_SHEET, NULL, take_sheet);
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_deck_list_undo (MM_DECKS_DIALOG (widget)->decks);
}

static void
bin_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDecksDialog *self = MM_DECKS_DIALOG (widget);

  g_signal_connect_object (mm_bin_dialog_present (GTK_WINDOW (self), self->library), "chosen",
                           G_CALLBACK (mm_deck_list_restore), self->decks, G_CONNECT_SWAPPED);
}

static void
mm_decks_dialog_finalize (GObject *object)
{
  forget_import (MM_DECKS_DIALOG (object));
  g_object_unref (MM_DECKS_DIALOG (object)->player);

  G_OBJECT_CLASS (mm_decks_dialog_parent_class)->finalize (object);
}

static void
mm_decks_dialog_class_init (MmDecksDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_decks_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "decks.new", NULL, new_cb);
  gtk_widget_class_install_action (widget_class, "decks.import-files", NULL, import_files_cb);
  gtk_widget_class_install_action (widget_class, "decks.import-folder", NULL, import_folder_cb);
  gtk_widget_class_install_action (widget_class, "decks.import-sheet", NULL, import_sheet_cb);
  gtk_widget_class_install_action (widget_class, "decks.undo", NULL, undo_cb);
  gtk_widget_class_install_action (widget_class, "decks.bin", NULL, bin_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "decks.new",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK,
                                       "decks.import-files", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "decks.undo",
                                       NULL);

  g_type_ensure (MM_TYPE_DECK_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-decks-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmDecksDialog, first_sources);
  gtk_widget_class_bind_template_child (widget_class, MmDecksDialog, more_sources);
  gtk_widget_class_bind_template_child (widget_class, MmDecksDialog, decks);
  gtk_widget_class_bind_template_child (widget_class, MmDecksDialog, bin);
  gtk_widget_class_bind_template_callback (widget_class, edit_cb);
}

/* Long translations must wrap, and GTK 4.8 names a button only after a label of its own making. */
static void
wrap_labels (GtkWidget *row)
{
  for (GtkWidget *button = gtk_widget_get_first_child (row); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                  GTK_JUSTIFY_CENTER, NULL);
}

static void
mm_decks_dialog_init (MmDecksDialog *self)
{
  static const MmPasteFuncs paste = { take_files, take_picture, take_list };

  gtk_widget_init_template (GTK_WIDGET (self));
  mm_paste_install (MM_DIALOG (self), &paste);
  wrap_labels (self->first_sources);
  wrap_labels (self->more_sources);
}

/* A file may be opened while the library is. */
static MmDecksDialog *
find_open_dialog (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (MM_IS_DECKS_DIALOG (link->data) && gtk_window_get_transient_for (link->data) == parent)
      return link->data;

  return NULL;
}

MmDecksDialog *
mm_decks_dialog_present (GtkWindow *parent, MmPlayer *player)
{
  g_autofree char *current = g_settings_get_string (mm_player_get_settings (player), "deck");
  MmDecksDialog *self = find_open_dialog (parent);
  g_autoptr (MmDeckItem) draft = NULL;

  if (self != NULL)
    return self;

  self = g_object_new (MM_TYPE_DECKS_DIALOG, NULL);
  self->player = g_object_ref (player);
  self->library = mm_player_get_library (player);
  mm_shelving_tidy (self->library, g_get_real_time ());
  mm_deck_list_set_up (self->decks, player);
  g_object_bind_property (mm_library_get_shelf (self->library, MM_SHELF_BIN), "n-items", self->bin,
                          "visible", G_BINDING_SYNC_CREATE);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);

  draft = g_list_model_get_item (mm_library_get_shelf (self->library, MM_SHELF_DRAFTS), 0);
  if (draft != NULL || mm_library_is_own_id (current))
    mm_deck_list_focus (self->decks, draft != NULL ? mm_deck_item_get_id (draft) : current);

  return self;
}

void
mm_decks_dialog_import (GtkWindow *parent, MmPlayer *player, GFile **files, guint n_files)
{
  MmDecksDialog *self = mm_decks_dialog_present (parent, player);
  g_autoptr (GListStore) store = g_list_store_new (G_TYPE_FILE);
  g_auto (GStrv) paths = NULL;

  g_list_store_splice (store, 0, 0, (gpointer *) files, n_files);
  paths = mm_get_paths (GTK_WIDGET (self), G_LIST_MODEL (store));
  if (paths != NULL)
    take_files (self, (const char *const *) paths);
}
