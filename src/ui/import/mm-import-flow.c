/* SPDX-License-Identifier: MIT */

#include "ui/import/mm-import-flow.h"

#include <glib/gi18n.h>

#include "formats/mm-word-list.h"
#include "ui/import/mm-import-dialog.h"
#include "ui/import/mm-sheet-dialog.h"

static void
start (MmDialog *owner,
       const char *const *paths,
       guint columns,
       guint rows,
       MmImportedFunc imported)
{
  g_signal_connect_object (mm_import_dialog_start (GTK_WINDOW (owner), paths, columns, rows),
                           "imported", G_CALLBACK (imported), owner, G_CONNECT_SWAPPED);
}

static void
cut_cb (MmDialog *owner, const char *path, guint columns, guint rows, GObject *dialog)
{
  start (owner, (const char *const[]){ path, NULL }, columns, rows,
         (MmImportedFunc) g_object_get_data (dialog, "imported"));
}

void
mm_import_flow_start_sheet (MmDialog *owner, const char *path, MmImportedFunc imported)
{
  MmSheetDialog *dialog = mm_sheet_dialog_present (GTK_WINDOW (owner), path);

  g_object_set_data (G_OBJECT (dialog), "imported", (gpointer) imported);
  g_signal_connect_object (dialog, "cut", G_CALLBACK (cut_cb), owner, G_CONNECT_SWAPPED);
}

void
mm_import_flow_start_files (MmDialog *owner, const char *const *paths, MmImportedFunc imported)
{
  /* One picture alone makes a deck only as a sheet. */
  if (paths[1] == NULL && mm_media_guess_kind (paths[0]) == MM_MEDIA_PICTURE &&
      !g_file_test (paths[0], G_FILE_TEST_IS_DIR))
    mm_import_flow_start_sheet (owner, paths[0], imported);
  else
    start (owner, paths, 0, 0, imported);
}

void
mm_import_flow_start_text (MmDialog *owner, const char *text, MmImportedFunc imported)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MmMedia) media = mm_media_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = mm_word_list_parse (bytes, _ ("My Cards"), notes, &error);

  if (deck != NULL)
    imported (owner, deck, media, notes);
  else
    mm_message_bar_show (mm_dialog_get_messages (owner), error->message, NULL, NULL, NULL);
}
