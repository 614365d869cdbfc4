/* SPDX-License-Identifier: MIT */

#include "library/mm-deck-folder.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/mm-bin.h"
#include "base/mm-files.h"
#include "base/mm-text.h"
#include "deck/mm-limits.h"
#include "formats/mm-deck-file.h"

#define START_BYTES 4096

gboolean
mm_deck_folder_exists (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, MM_DECK_FILE_NAME, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

GBytes *
mm_deck_folder_read_cards (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, MM_DECK_FILE_NAME, NULL);

  if (mm_deck_folder_exists (folder))
    return mm_files_read (path, MM_MAX_TEXT_BYTES, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The deck’s files have gone."));
  return NULL;
}

MmDeck *
mm_deck_folder_read (const char *folder, const char *id, GError **error)
{
  g_autoptr (GBytes) bytes = mm_deck_folder_read_cards (folder, error);

  return bytes != NULL ? mm_deck_file_parse (bytes, id, folder, error) : NULL;
}

MmDeck *
mm_deck_folder_read_start (const char *folder, const char *id, guint n_pairs)
{
  g_autofree char *path = g_build_filename (folder, MM_DECK_FILE_NAME, NULL);
  int fd = g_open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  char start[START_BYTES];
  gssize size = fd >= 0 ? read (fd, start, sizeof start) : 0;
  g_autoptr (GBytes) bytes = g_bytes_new_static (start, MAX (size, 0));
  MmDeck *deck = mm_deck_file_parse_start (bytes, n_pairs, id, folder);

  if (fd >= 0)
    g_close (fd, NULL);

  return deck != NULL ? deck : mm_deck_folder_read (folder, id, NULL);
}

static gboolean
copy_file (const char *source, const char *target, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return mm_files_fail (error);

  /* A link costs no time and no space, but does not cross file systems. */
  if (link (source, target) != 0)
    {
      g_autoptr (GBytes) bytes = mm_files_read (source, MM_MAX_MEDIA_BYTES, error);

      if (bytes == NULL || !mm_files_write (target, bytes, error))
        return FALSE;
    }

  return mm_files_sync (target, error);
}

char *
mm_deck_folder_take_file (const char *folder, const char *source, GError **error)
{
  g_autofree char *name = mm_deck_file_get_media_name (source);
  g_autofree char *target = g_build_filename (folder, name, NULL);

  if (g_str_equal (source, target) || g_file_test (target, G_FILE_TEST_EXISTS) ||
      copy_file (source, target, error))
    return g_steal_pointer (&target);

  return NULL;
}

static gboolean
take_files (const char *folder, const MmDeck *deck, GError **error)
{
  g_autoptr (GPtrArray) media = mm_deck_file_list_media (deck);

  for (guint i = 0; i < media->len; i++)
    {
      g_autofree char *copy = mm_deck_folder_take_file (folder, media->pdata[i], error);

      if (copy == NULL)
        return FALSE;
    }

  return TRUE;
}

MmDeck *
mm_deck_folder_take_media (const char *folder, const MmDeck *deck, GError **error)
{
  g_autoptr (GBytes) cards = mm_deck_file_print (deck);

  return take_files (folder, deck, error) ? mm_deck_file_parse (cards, "", folder, error) : NULL;
}

/* The list of cards comes last, so it never names a file that is not there yet. */
GBytes *
mm_deck_folder_write (const char *folder, const MmDeck *deck, GError **error)
{
  g_autofree char *path = g_build_filename (folder, MM_DECK_FILE_NAME, NULL);
  g_autofree char *media = g_build_filename (folder, MM_DECK_MEDIA_FOLDER, NULL);
  g_autoptr (GBytes) cards = mm_deck_file_print (deck);

  if (mm_limits_check_pairs (mm_deck_get_n_pairs (deck), error) &&
      mm_files_check_size ((gint64) g_bytes_get_size (cards), MM_MAX_TEXT_BYTES, error) &&
      take_files (folder, deck, error) &&
      (!g_file_test (media, G_FILE_TEST_EXISTS) || mm_files_sync (media, error)) &&
      mm_files_write (path, cards, error) && mm_files_sync (path, error) &&
      mm_files_sync (folder, error))
    return g_steal_pointer (&cards);

  return NULL;
}

/* Removes the files in FOLDER whose names match PATTERN, except those in KEPT. */
static void
remove_files (const char *folder, const char *pattern, GHashTable *kept)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_pattern_match_simple (pattern, name) && !g_hash_table_contains (kept, path))
        g_unlink (path);
    }
}

void
mm_deck_folder_prune (const char *folder, const MmDeck *deck)
{
  g_autofree char *media_folder = g_build_filename (folder, MM_DECK_MEDIA_FOLDER, NULL);
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) media = mm_deck_file_list_media (deck);

  for (guint i = 0; i < media->len; i++)
    g_hash_table_add (used, media->pdata[i]);

  remove_files (media_folder, "*", used);
  remove_files (folder, MM_DECK_FILE_NAME ".??????", used);
}

/* A deck that cannot be read keeps its title. */
static gboolean
retitle (const char *folder, const char *id, const char *title, GError **error)
{
  g_autoptr (MmDeck) deck = mm_deck_folder_read (folder, id, NULL);
  g_autoptr (GBytes) cards = NULL;

  if (deck == NULL)
    return TRUE;

  mm_deck_set_title (deck, title);
  cards = mm_deck_folder_write (folder, deck, error);

  return cards != NULL;
}

gboolean
mm_deck_folder_move_in (const char *root,
                        const char *folder,
                        const char *id,
                        const char *title,
                        GError **error)
{
  g_autofree char *target = g_build_filename (root, id, NULL);
  g_autofree char *above = g_path_get_dirname (root);

  /* With the first deck, the library's own folder is new too. */
  return (title == NULL || retitle (folder, id, title, error)) && mm_files_sync (above, error) &&
         mm_files_move (folder, target, error);
}

/* The new deck is whole before the old one goes. After a kill in between, the library finds it
 * among the incoming ones. */
gboolean
mm_deck_folder_add (const char *root, const MmDeck *deck, gboolean replaces, GError **error)
{
  const char *id = mm_deck_get_id (deck);
  g_autofree char *folder = g_build_filename (root, MM_INCOMING_FOLDER, id, NULL);
  g_autofree char *old = g_build_filename (root, id, NULL);
  g_autofree char *bin = g_build_filename (root, MM_BIN_FOLDER, NULL);
  g_autoptr (GBytes) cards = mm_deck_folder_write (folder, deck, error);
  g_autofree char *binned =
      cards != NULL && replaces ? mm_bin_put (bin, old, g_get_real_time (), error) : NULL;

  if (cards != NULL && (!replaces || binned != NULL) &&
      mm_deck_folder_move_in (root, folder, id, NULL, error))
    return TRUE;

  if (binned == NULL)
    mm_files_remove (folder);

  return FALSE;
}

MmFolderLock
mm_folder_lock (const char *folder, int operation)
{
  int fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (fd >= 0 && flock (fd, operation) != 0)
    {
      g_close (fd, NULL);
      return MM_NO_LOCK;
    }

  return fd;
}

void
mm_folder_unlock (MmFolderLock lock)
{
  if (lock != MM_NO_LOCK)
    g_close (lock, NULL);
}

MmFolderLock
mm_folder_lock_root (const char *root)
{
  return g_mkdir_with_parents (root, 0700) == 0 ? mm_folder_lock (root, LOCK_EX) : MM_NO_LOCK;
}

gboolean
mm_deck_check (const MmDeck *deck, GError **error)
{
  g_autoptr (GPtrArray) media = mm_deck_file_list_media (deck);
  g_autofree char *title = mm_isolate (mm_deck_get_title (deck));

  for (guint i = 0; i < media->len; i++)
    if (!g_file_test (media->pdata[i], G_FILE_TEST_IS_REGULAR))
      return mm_refuse (error, _ ("Some pictures or sounds of the deck “%s” have gone."), title);

  if (!mm_deck_is_playable (deck))
    return mm_refuse (error, _ ("The deck “%s” needs at least two different pairs."), title);

  return TRUE;
}
