/* SPDX-License-Identifier: MIT */

#include "library/mm-deck-folder.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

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
bring_file (const char *source, const char *folder, gboolean durable, GError **error)
{
  g_autofree char *name = mm_deck_file_get_media_name (source);
  g_autofree char *target = g_build_filename (folder, name, NULL);

  if (g_str_equal (source, target) || g_file_test (target, G_FILE_TEST_EXISTS))
    return TRUE;

  /* A link costs no time and no space, but does not cross file systems. */
  if (link (source, target) != 0)
    {
      g_autoptr (GBytes) bytes = mm_files_read (source, MM_MAX_MEDIA_BYTES, error);

      if (bytes == NULL || !mm_files_write (target, bytes, error))
        return FALSE;
    }

  return !durable || mm_files_sync (target, error);
}

gboolean
mm_deck_folder_bring_media (const MmDeck *deck,
                            const char *folder,
                            gboolean durable,
                            GError **error)
{
  g_autofree char *media_folder = g_build_filename (folder, MM_DECK_MEDIA_FOLDER, NULL);
  g_autoptr (GPtrArray) media = mm_deck_file_list_media (deck);

  if (g_mkdir_with_parents (media_folder, 0700) != 0)
    return mm_files_fail (error);

  for (guint i = 0; i < media->len; i++)
    if (!bring_file (media->pdata[i], folder, durable, error))
      return FALSE;

  return !durable || media->len == 0 || mm_files_sync (media_folder, error);
}

/* The list of cards comes last, so it never names a file that is not there yet. */
GBytes *
mm_deck_folder_store (const MmDeck *deck, const char *folder, gboolean durable, GError **error)
{
  g_autofree char *path = g_build_filename (folder, MM_DECK_FILE_NAME, NULL);
  g_autoptr (GBytes) bytes = mm_deck_file_print (deck);

  if (!mm_limits_check_pairs (mm_deck_get_n_pairs (deck), error) ||
      !mm_files_check_size ((gint64) g_bytes_get_size (bytes), MM_MAX_TEXT_BYTES, error) ||
      !mm_deck_folder_bring_media (deck, folder, durable, error) ||
      !mm_files_write (path, bytes, error) ||
      (durable && !(mm_files_sync (path, error) && mm_files_sync (folder, error))))
    return NULL;

  return g_steal_pointer (&bytes);
}

gboolean
mm_deck_folder_write (const MmDeck *deck, const char *folder, gboolean durable, GError **error)
{
  g_autoptr (GBytes) bytes = mm_deck_folder_store (deck, folder, durable, error);

  return bytes != NULL;
}

static gboolean
sync_entries (const char *folder, GError **error)
{
  g_auto (GStrv) names = mm_files_list (folder, error);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      if (!mm_files_sync (path, error))
        return FALSE;
    }

  return names != NULL;
}

gboolean
mm_deck_folder_sync (const char *folder, GError **error)
{
  g_autofree char *media_folder = g_build_filename (folder, MM_DECK_MEDIA_FOLDER, NULL);

  return sync_entries (media_folder, error) && sync_entries (folder, error) &&
         mm_files_sync (folder, error);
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
mm_deck_folder_prune (const char *folder)
{
  g_autofree char *media_folder = g_build_filename (folder, MM_DECK_MEDIA_FOLDER, NULL);
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) names = mm_files_list (media_folder, NULL);
  /* A deck of words, however long, need not be read. */
  g_autoptr (MmDeck) deck = names != NULL && names[0] != NULL
                                ? mm_deck_folder_read (folder, "", NULL)
                                : mm_deck_folder_read_start (folder, "", 0);
  g_autoptr (GPtrArray) media = NULL;

  if (deck == NULL)
    return;

  media = mm_deck_file_list_media (deck);
  for (guint i = 0; i < media->len; i++)
    g_hash_table_add (used, media->pdata[i]);

  remove_files (media_folder, "*", used);
  remove_files (folder, MM_DECK_FILE_NAME ".??????", used);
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
