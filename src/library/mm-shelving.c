/* SPDX-License-Identifier: MIT */

#include "library/mm-shelving.h"

#include <glib/gstdio.h>

#include "base/mm-bin.h"
#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "formats/mm-deck-file.h"
#include "library/mm-deck-folder.h"

static char *
number_title (const char *title, guint number)
{
  g_autofree char *stem =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MM_MAX_SIDE_CHARS - 10));

  return number == 1 ? g_strdup (title) : g_strdup_printf ("%s %u", stem, number);
}

char *
mm_shelving_make_title (MmLibrary *library, const char *title, const char *id)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *candidate = number_title (title, number);
      MmDeckItem *holder = mm_library_lookup_title (library, candidate);

      if (holder == NULL || g_str_equal (mm_deck_item_get_id (holder), id))
        return g_steal_pointer (&candidate);
    }
}

static gboolean
is_on_shelf (MmLibrary *library, MmShelf shelf, const char *id)
{
  g_autofree char *folder = mm_library_get_folder (library, shelf, id);

  return g_file_test (folder, G_FILE_TEST_EXISTS);
}

char *
mm_shelving_make_id (MmLibrary *library, const char *wanted)
{
  if (mm_library_is_own_id (wanted) && !is_on_shelf (library, MM_SHELF_OWN, wanted) &&
      !is_on_shelf (library, MM_SHELF_DRAFTS, wanted))
    return g_strdup (wanted);

  return mm_library_make_id ();
}

static gboolean
shelve (MmLibrary *library, const char *folder, const char *id, GError **error)
{
  g_autofree char *target = mm_library_get_folder (library, MM_SHELF_OWN, id);
  g_autofree char *shelf = g_path_get_dirname (target);
  g_autofree char *above = g_path_get_dirname (shelf);
  /* With the first deck, the library's own folder is new too. */
  gboolean moved = mm_files_sync (above, error) && mm_files_move (folder, target, error);

  mm_library_refresh (library);

  return moved;
}

gboolean
mm_shelving_keep (MmLibrary *library, const char *id, GError **error)
{
  g_autofree char *folder = mm_library_get_folder (library, MM_SHELF_DRAFTS, id);

  return mm_deck_folder_sync (folder, error) && shelve (library, folder, id, error);
}

gboolean
mm_shelving_delete (MmLibrary *library, MmDeckItem *item, GError **error)
{
  g_autofree char *bin = mm_library_get_folder (library, MM_SHELF_BIN, NULL);
  g_autofree char *path =
      mm_bin_put (bin, mm_deck_item_get_folder (item), g_get_real_time (), error);

  mm_library_refresh (library);

  return path != NULL;
}

/* A deck that cannot be read comes back as it is. */
static gboolean
retitle (MmLibrary *library, MmDeckItem *item, const char *id, GError **error)
{
  g_autofree char *title = mm_shelving_make_title (library, mm_deck_item_get_title (item), "");
  g_autoptr (MmDeck) deck =
      g_str_equal (title, mm_deck_item_get_title (item)) ? NULL : mm_deck_item_read (item, NULL);

  if (deck == NULL)
    return TRUE;

  mm_deck_set_id (deck, id);
  mm_deck_set_title (deck, title);

  return mm_deck_folder_write (deck, mm_deck_item_get_folder (item), TRUE, error);
}

MmDeckItem *
mm_shelving_restore (MmLibrary *library, MmDeckItem *binned, GError **error)
{
  g_autofree char *id = mm_shelving_make_id (library, mm_deck_item_get_id (binned));

  if (!retitle (library, binned, id, error) ||
      !shelve (library, mm_deck_item_get_folder (binned), id, error))
    return NULL;

  return mm_library_lookup (library, MM_SHELF_OWN, id);
}

/* "Farm" may have been stored as "Farm 2". */
static gboolean
has_title (MmDeckItem *item, const char *title)
{
  const char *space = strrchr (mm_deck_item_get_title (item), ' ');
  g_autofree char *numbered =
      number_title (title, space != NULL ? (guint) g_ascii_strtoull (space, NULL, 10) : 1);

  return g_str_equal (mm_deck_item_get_title (item), title) ||
         g_str_equal (mm_deck_item_get_title (item), numbered);
}

static gboolean
has_cards (MmDeckItem *item, const MmDeck *deck)
{
  g_autoptr (MmDeck) stored = mm_deck_item_read (item, NULL);
  g_autofree char *one = stored != NULL ? mm_deck_compute_fingerprint (stored) : NULL;
  g_autofree char *other = mm_deck_compute_fingerprint (deck);

  for (guint side = 0; side < 2; side++)
    if (stored != NULL && mm_deck_get_language (deck, side) != NULL &&
        g_strcmp0 (mm_deck_get_language (deck, side), mm_deck_get_language (stored, side)) != 0)
      return FALSE;

  /* A deck that has lost a file is mended by its export. */
  return g_strcmp0 (one, other) == 0 && mm_deck_check (stored, NULL);
}

MmDeckItem *
mm_shelving_find_twin (MmLibrary *library, const MmDeck *deck, gboolean *differs)
{
  MmDeckItem *other;

  *differs = FALSE;
  mm_library_refresh (library);
  for (MmShelf shelf = MM_SHELF_OWN; shelf <= MM_SHELF_DRAFTS; shelf++)
    for (guint i = 0; i < g_list_model_get_n_items (mm_library_get_shelf (library, shelf)); i++)
      {
        g_autoptr (MmDeckItem) item =
            g_list_model_get_item (mm_library_get_shelf (library, shelf), i);

        if (has_title (item, mm_deck_get_title (deck)) && has_cards (item, deck))
          return item;
      }

  other = g_str_equal (mm_deck_get_id (deck), MM_DECK_FILE_NO_ID)
              ? mm_library_lookup_title (library, mm_deck_get_title (deck))
              : mm_library_lookup (library, MM_SHELF_OWN, mm_deck_get_id (deck));
  *differs = other != NULL && mm_deck_item_get_shelf (other) == MM_SHELF_OWN;

  return *differs ? other : NULL;
}

/* Between the two moves the new deck is a draft, so a kill loses neither. */
gboolean
mm_shelving_replace (MmLibrary *library, MmDeckItem *old, MmDeck *deck, GError **error)
{
  g_autofree char *id = g_strdup (mm_deck_item_get_id (old));
  g_autofree char *title = mm_shelving_make_title (library, mm_deck_get_title (deck), id);
  g_autofree char *spare_id = mm_library_make_id ();
  g_autofree char *folder = mm_library_get_folder (library, MM_SHELF_DRAFTS, spare_id);

  mm_deck_set_id (deck, id);
  mm_deck_set_title (deck, title);
  if (mm_deck_folder_write (deck, folder, TRUE, error) && mm_shelving_delete (library, old, error))
    return shelve (library, folder, id, error);

  mm_files_remove (folder);
  mm_library_refresh (library);

  return FALSE;
}

void
mm_shelving_tidy (MmLibrary *library, gint64 now)
{
  g_autofree char *bin = mm_library_get_folder (library, MM_SHELF_BIN, NULL);
  g_autofree char *drafts = mm_library_get_folder (library, MM_SHELF_DRAFTS, NULL);
  g_auto (GStrv) names = mm_files_list (drafts, NULL);

  mm_bin_expire (bin, now);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *folder = g_build_filename (drafts, names[i], NULL);
      GStatBuf info;

      /* Another copy of the game may be writing a young one. */
      if (!mm_deck_folder_exists (folder) && g_stat (folder, &info) == 0 &&
          now - info.st_mtime * G_TIME_SPAN_SECOND > G_TIME_SPAN_HOUR)
        mm_files_remove (folder);
    }
  mm_library_refresh (library);
}
