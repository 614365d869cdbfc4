/* SPDX-License-Identifier: MIT */

#include "app/mm-deck-commands.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/mm-paths.h"
#include "deck/mm-builtin-decks.h"
#include "formats/mm-import.h"
#include "formats/mm-sheet.h"

static MmDeck *
read_source (MmImport *import, const char *path, const char *sheet, GError **error)
{
  guint columns;
  guint rows;

  if (sheet == NULL)
    return mm_import_read (import, (const char *const[]){ path, NULL }, error);
  if (!mm_sheet_parse_grid (sheet, &columns, &rows, error))
    return NULL;

  return mm_import_read_sheet (import, path, columns, rows, error);
}

int
mm_deck_commands_check (const char *path, const char *sheet)
{
  g_autoptr (MmMedia) media = mm_media_new_dry ();
  g_autoptr (MmImport) import = mm_import_new (media, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = read_source (import, path, sheet, &error);
  GPtrArray *notes = mm_import_get_notes (import);

  for (guint i = 0; i < notes->len; i++)
    g_printerr ("%s\n", (const char *) notes->pdata[i]);

  if (deck == NULL)
    {
      g_autofree char *shown = g_filename_display_name (path);

      g_printerr ("%s: %s\n", shown, error->message);
      if (sheet == NULL && mm_media_guess_kind (path) == MM_MEDIA_PICTURE && notes->len == 0)
        g_printerr ("%s\n",
                    _ ("For a sprite sheet, give its columns and rows, as in --sheet=10x6."));

      return EXIT_FAILURE;
    }

  /* Not g_print(), which turns the names into question marks where the locale is not UTF-8. */
  for (guint i = 0; i < mm_deck_get_n_pairs (deck); i++)
    printf ("%s\t%s\n", mm_deck_get_side (deck, i, 0)->name, mm_deck_get_side (deck, i, 1)->name);

  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int
mm_deck_commands_list (void)
{
  g_autoptr (MmLibrary) library = mm_paths_open_library ();

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (G_LIST_MODEL (library), i);
      const char *id = mm_deck_item_get_id (item);

      if (mm_deck_item_get_problem (item) == NULL)
        printf ("%s\n", mm_builtin_decks_contain (id) ? id : mm_deck_item_get_title (item));
    }

  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
