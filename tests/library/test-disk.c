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
test_kept_deck_is_synced (void)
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
test_change_waits_for_room (void)
{
  g_autoptr (MmLibrary) library = open_library ();
  g_autoptr (MmDeckItem) item = keep_farm (library);
  g_autoptr (MmDeckEdit) edit = mm_deck_edit_new (library, item, NULL);
  g_autoptr (GString) told = g_string_new (NULL);

  g_signal_connect_swapped (edit, "told", G_CALLBACK (g_string_append), told);
  disk_is_full = TRUE;
  mm_deck_edit_remove_pair (edit, 0);
  disk_is_full = FALSE;
  g_assert_cmpstr (told->str, ==, "The deck could not be saved. The disk is full.");
  assert_stored (MM_SHELF_OWN, mm_deck_item_get_id (item), "hen|3 plus 4=7|dog=bark");
  g_assert_cmpuint (count_files (mm_deck_item_get_folder (item)), ==, 2);

  g_assert_true (mm_deck_edit_save (edit));
  assert_stored (MM_SHELF_OWN, mm_deck_item_get_id (item), "3 plus 4=7|dog=bark");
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
  fixtures_add ("/disk/kept-deck-is-synced", test_kept_deck_is_synced);
  fixtures_add ("/disk/change-waits-for-room", test_change_waits_for_room);
  fixtures_add ("/disk/export-to-a-full-disk-leaves-no-file",
                test_export_to_a_full_disk_leaves_no_file);

  return fixtures_run ();
}
