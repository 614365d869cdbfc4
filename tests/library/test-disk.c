/* SPDX-License-Identifier: MIT */

/* What reaches the disk, and what happens when nothing can. */

#include "shelf.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "formats/mm-export.h"

static GHashTable *synced; /* inode numbers */
static gboolean disk_is_full;

/* Takes the place of the C library's, for GLib too. */
int
fsync (int fd)
{
  struct stat info;

  g_assert_no_errno (fstat (fd, &info));
  g_hash_table_add (synced, GSIZE_TO_POINTER (info.st_ino));
  errno = ENOSPC;

  return disk_is_full ? -1 : 0;
}

/* Its name is in a folder, which is in another, and so on up to the library's. */
static void
assert_outlasts_a_power_cut (const char *file)
{
  g_autofree char *path = g_strdup (file);

  for (; g_str_has_prefix (path, g_get_user_data_dir ()); *strrchr (path, '/') = '\0')
    {
      GStatBuf info;

      g_assert_no_errno (g_stat (path, &info));
      if (!g_hash_table_contains (synced, GSIZE_TO_POINTER (info.st_ino)))
        g_error ("%s was never synced", path);
    }
}

static void
test_new_deck_is_synced (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) item = NULL;
  g_autoptr (MmDeck) deck = NULL;
  g_autofree char *cards = NULL;

  g_hash_table_remove_all (synced);
  item = keep_farm (library);
  deck = mm_deck_item_read (item, NULL);
  cards = g_build_filename (mm_deck_item_get_folder (item), "deck.json", NULL);

  assert_outlasts_a_power_cut (cards);
  assert_outlasts_a_power_cut (mm_deck_get_side (deck, 2, 0)->picture);
  assert_outlasts_a_power_cut (mm_deck_get_side (deck, 2, 1)->sound);
}

static void
remove_pair (MmDeckEdit *edit, MmPairId id)
{
  g_assert_true (mm_deck_edit_put_pair (edit, id, 0, NULL, NULL, FALSE, NULL));
}

static void
test_change_waits_for_room (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) item = keep_farm (library);
  const char *id = mm_deck_item_get_id (item);
  g_autoptr (MmDeckEdit) edit = mm_deck_edit_open (library, id, NULL);

  disk_is_full = TRUE;
  remove_pair (edit, 1);
  g_assert_cmpstr (settle (), ==, "The deck could not be saved. The disk is full.");
  remove_pair (edit, 2);
  g_assert_cmpstr (settle (), ==, "");
  disk_is_full = FALSE;
  assert_stored (id, "hen|3 plus 4=7|dog=bark");
  g_assert_cmpuint (count_files (mm_deck_item_get_folder (item)), ==, 2);

  /* Even when its page has gone. */
  g_clear_object (&edit);
  mm_deck_edit_store (mm_deck_edit_find_failed (library));
  assert_stored (id, "dog=bark");
  g_assert_null (mm_deck_edit_find_failed (library));
}

static void
test_failed_import_leaves_nothing (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckImport) import = mm_deck_import_new (library, NULL);
  g_autofree char *incoming = g_build_filename (mm_library_get_folder (library), "drafts", NULL);

  disk_is_full = TRUE;
  mm_deck_import_open_files (import,
                             (const char *const[]){ get_stored_sample ("deck-1.mmdeck"), NULL });
  assert_holds (settle (), "The disk is full.");
  disk_is_full = FALSE;
  g_assert_cmpuint (count_files (incoming), ==, 0);
  assert_shelf (library, MM_SHELF_OWN, "");
}

static void
test_export_to_a_full_disk_leaves_no_file (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) item = keep_farm (library);
  g_autoptr (MmDeck) deck = mm_deck_item_read (item, NULL);
  g_autoptr (GError) error = NULL;

  disk_is_full = TRUE;
  g_assert_false (mm_export_deck (deck, "farm.mmdeck", NULL, &error));
  disk_is_full = FALSE;
  g_assert_cmpstr (error->message, ==, "The disk is full.");
  g_assert_cmpuint (count_files ("."), ==, 0);
}

int
main (int argc, char **argv)
{
  synced = g_hash_table_new (NULL, NULL);
  fixtures_init (&argc, &argv);
  fixtures_add ("/disk/new-deck-is-synced", test_new_deck_is_synced);
  fixtures_add ("/disk/change-waits-for-room", test_change_waits_for_room);
  fixtures_add ("/disk/failed-import-leaves-nothing", test_failed_import_leaves_nothing);
  fixtures_add ("/disk/export-to-a-full-disk-leaves-no-file",
                test_export_to_a_full_disk_leaves_no_file);

  return fixtures_run ();
}
