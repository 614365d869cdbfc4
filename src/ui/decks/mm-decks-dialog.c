/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-decks-dialog.h"

#include <glib/gi18n.h>

#include "ui/decks/mm-deck-editor.h"
#include "ui/decks/mm-deck-list.h"
#include "ui/import/mm-choose-files.h"
#include "ui/import/mm-import-dialog.h"
#include "ui/import/mm-sheet-dialog.h"

struct _MmDecksDialog
{
  MmDialog parent_instance;

  MmDeckList *own;
  GtkWidget *sources;
  MmDeckList *builtin;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (MmDecksDialog, mm_decks_dialog, MM_TYPE_DIALOG)

static void
play_cb (MmDecksDialog *self, const char *id)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autofree char *chosen = g_strdup (id);

  gtk_window_destroy (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.play-deck", "s", chosen);
}

static void
edited_cb (MmDecksDialog *self, const char *id)
{
  mm_deck_list_reload (self->own);
  mm_deck_list_focus (self->own, id);
}

static void
open_editor (MmDecksDialog *self, MmDeck *deck, MmMedia *media, GPtrArray *notes)
{
  MmDeckEditor *editor =
      mm_deck_editor_present (GTK_WINDOW (self), self->settings, deck, media, notes);

  mm_message_bar_dismiss (mm_dialog_get_messages (MM_DIALOG (self)));
  g_signal_connect_object (editor, "done", G_CALLBACK (edited_cb), self, G_CONNECT_SWAPPED);
}

static void
edit_cb (MmDecksDialog *self, MmDeck *deck)
{
  g_autoptr (MmMedia) media = mm_media_new ();

  open_editor (self, deck, media, NULL);
}

static void
start_import (MmDecksDialog *self, const char *const *paths, guint columns, guint rows)
{
  g_signal_connect_object (mm_import_dialog_start (GTK_WINDOW (self), paths, columns, rows),
                           "imported", G_CALLBACK (open_editor), self, G_CONNECT_SWAPPED);
}

static void
cut_cb (MmDecksDialog *self, const char *path, guint columns, guint rows)
{
  start_import (self, (const char *const[]){ path, NULL }, columns, rows);
}

static void
sheet_chosen_cb (gpointer self, const char *const *paths)
{
  g_signal_connect_object (mm_sheet_dialog_present (self, paths[0]), "cut", G_CALLBACK (cut_cb),
                           self, G_CONNECT_SWAPPED);
}

static void
files_chosen_cb (gpointer self, const char *const *paths)
{
  /* One picture alone makes a deck only as a sheet. */
  if (paths[1] == NULL && mm_media_guess_kind (paths[0]) == MM_MEDIA_PICTURE &&
      !g_file_test (paths[0], G_FILE_TEST_IS_DIR))
    sheet_chosen_cb (self, paths);
  else
    start_import (self, paths, 0, 0);
}

static void
import_files (MmDecksDialog *self, GListStore *files)
{
  g_auto (GStrv) paths = mm_get_paths (GTK_WIDGET (self), G_LIST_MODEL (files));

  if (paths != NULL)
    files_chosen_cb (self, (const char *const *) paths);
}

static gboolean
drop_cb (MmDecksDialog *self, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_list_store_append (files, link->data);
  import_files (self, files);

  return TRUE;
}

static void
new_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmDeck) deck = mm_deck_new ("", _ ("My Cards"), MM_LETTERING_WORDS);

  edit_cb (MM_DECKS_DIALOG (widget), deck);
}

static void
import_files_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_choose_files (widget, MM_CHOOSE_CARDS, NULL, files_chosen_cb);
}

static void
import_folder_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_choose_files (widget, MM_CHOOSE_FOLDER, NULL, files_chosen_cb);
}

static void
import_sheet_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_choose_files (widget, MM_CHOOSE_SHEET, NULL, sheet_chosen_cb);
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_deck_list_undo (MM_DECKS_DIALOG (widget)->own);
}

static void
mm_decks_dialog_finalize (GObject *object)
{
  g_object_unref (MM_DECKS_DIALOG (object)->settings);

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
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "decks.new",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK,
                                       "decks.import-files", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "decks.undo",
                                       NULL);

  g_type_ensure (MM_TYPE_DECK_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-decks-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmDecksDialog, own);
  gtk_widget_class_bind_template_child (widget_class, MmDecksDialog, sources);
  gtk_widget_class_bind_template_child (widget_class, MmDecksDialog, builtin);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback (widget_class, edit_cb);
}

static void
mm_decks_dialog_init (MmDecksDialog *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  /* Long translations must wrap, and GTK 4.8 names a button only after a label of its own making.
   */
  for (GtkWidget *button = gtk_widget_get_first_child (self->sources); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                  GTK_JUSTIFY_CENTER, NULL);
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

static MmDecksDialog *
open_dialog (GtkWindow *parent, GSettings *settings)
{
  g_autofree char *current = g_settings_get_string (settings, "deck");
  MmDecksDialog *self = find_open_dialog (parent);

  if (self != NULL)
    return self;

  self = g_object_new (MM_TYPE_DECKS_DIALOG, NULL);
  self->settings = g_object_ref (settings);
  mm_deck_list_set_up (self->own, settings, TRUE);
  mm_deck_list_set_up (self->builtin, settings, FALSE);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);
  mm_deck_list_focus (self->own, current);

  return self;
}

void
mm_decks_dialog_present (GtkWindow *parent, GSettings *settings)
{
  open_dialog (parent, settings);
}

void
mm_decks_dialog_import (GtkWindow *parent, GSettings *settings, GFile **files, guint n_files)
{
  g_autoptr (GListStore) store = g_list_store_new (G_TYPE_FILE);

  g_list_store_splice (store, 0, 0, (gpointer *) files, n_files);
  import_files (open_dialog (parent, settings), store);
}
