/* SPDX-License-Identifier: MIT */

#include "library/mm-own-decks.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "deck/mm-builtin-decks.h"
#include "deck/mm-limits.h"
#include "formats/mm-deck-file.h"
#include "formats/mm-files.h"

#define ID_PREFIX "deck-"

/* A folder whose name has one of these before the id is not part of the library. */
#define UNFINISHED ".new-"
#define DELETED ".deleted-"

static char *
get_folder (const char *state, const char *id)
{
  g_autofree char *name = g_strconcat (state, id, NULL);

  return g_build_filename (g_get_user_data_dir (), "memory-match", "decks", name, NULL);
}

gboolean
mm_own_decks_contain (const char *id)
{
  g_autofree char *folder = get_folder ("", id);

  return g_str_has_prefix (id, ID_PREFIX) &&
         id[strspn (id, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0' &&
         g_file_test (folder, G_FILE_TEST_IS_DIR);
}

GStrv
mm_own_decks_list (void)
{
  g_autofree char *library = get_folder ("", "");
  g_auto (GStrv) names = mm_files_list (library, NULL);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (mm_own_decks_contain (names[i]))
      g_strv_builder_add (ids, names[i]);

  return g_strv_builder_end (ids);
}

MmDeck *
mm_own_decks_load (const char *id, GError **error)
{
  g_autofree char *folder = get_folder ("", id);
  g_autofree char *path = g_build_filename (folder, MM_DECK_FILE_NAME, NULL);
  g_autoptr (GBytes) bytes = NULL;

  if (!mm_own_decks_contain (id) || !g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("The deck’s files have gone."));
      return NULL;
    }

  bytes = mm_files_read (path, MM_MAX_TEXT_BYTES, error);

  return bytes != NULL ? mm_deck_file_parse (bytes, id, folder, error) : NULL;
}

static gboolean
bring_media (const char *source, const char *folder, GError **error)
{
  g_autofree char *name = mm_deck_file_get_media_name (source);
  g_autofree char *target = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = NULL;

  /* A link costs no time and no space, but does not cross file systems. */
  if (g_str_equal (source, target) || g_file_test (target, G_FILE_TEST_EXISTS) ||
      link (source, target) == 0)
    return TRUE;

  bytes = mm_files_read (source, MM_MAX_MEDIA_BYTES, error);

  return bytes != NULL && mm_files_write (target, bytes, error);
}

/* The list of cards comes last, so it never names a file that is not there yet. */
static gboolean
write_folder (const MmDeck *deck, const char *folder, GError **error)
{
  g_autofree char *media_folder = g_build_filename (folder, MM_DECK_MEDIA_FOLDER, NULL);
  g_autofree char *path = g_build_filename (folder, MM_DECK_FILE_NAME, NULL);
  g_autoptr (GPtrArray) media = mm_deck_file_list_media (deck);
  g_autoptr (GBytes) bytes = mm_deck_file_print (deck);

  if (!mm_limits_check_pairs (mm_deck_get_n_pairs (deck), error) ||
      !mm_limits_check_file ((gint64) g_bytes_get_size (bytes), MM_MAX_TEXT_BYTES, error))
    return FALSE;
  if (g_mkdir_with_parents (media_folder, 0700) != 0)
    return mm_files_fail (error);

  for (guint i = 0; i < media->len; i++)
    if (!bring_media (media->pdata[i], folder, error))
      return FALSE;

  return mm_files_write (path, bytes, error);
}

static gboolean
move (const char *id, const char *from_state, const char *to_state, GError **error)
{
  g_autofree char *from = get_folder (from_state, id);
  g_autofree char *to = get_folder (to_state, id);

  return g_rename (from, to) == 0 || mm_files_fail (error);
}

MmDeck *
mm_own_decks_add (const MmDeck *deck, GError **error)
{
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *id = g_strdup_printf (ID_PREFIX "%.8s", uuid);
  g_autofree char *folder = get_folder (UNFINISHED, id);

  if (!write_folder (deck, folder, error) || !move (id, UNFINISHED, "", error))
    {
      mm_files_remove (folder);
      return NULL;
    }

  return mm_own_decks_load (id, error);
}

gboolean
mm_own_decks_save (const MmDeck *deck, GError **error)
{
  g_autofree char *folder = get_folder ("", mm_deck_get_id (deck));
  /* What cannot be read, such as a newer version's deck, is never written over. */
  g_autoptr (MmDeck) stored = mm_own_decks_load (mm_deck_get_id (deck), error);

  return stored != NULL && write_folder (deck, folder, error);
}

char *
mm_own_decks_make_title_unique (const char *title, const char *id)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *stem =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MM_MAX_SIDE_CHARS - 10));
  g_auto (GStrv) ids = mm_own_decks_list ();

  for (guint i = 0; mm_builtin_decks_get_id (i) != NULL; i++)
    {
      g_autoptr (MmDeck) deck = mm_builtin_decks_open (mm_builtin_decks_get_id (i));

      g_hash_table_add (taken, g_strdup (mm_deck_get_id (deck)));
      g_hash_table_add (taken, g_utf8_casefold (mm_deck_get_title (deck), -1));
    }

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (MmDeck) deck = g_str_equal (ids[i], id) ? NULL : mm_own_decks_load (ids[i], NULL);

      if (deck != NULL)
        g_hash_table_add (taken, g_utf8_casefold (mm_deck_get_title (deck), -1));
    }

  for (guint number = 1;; number++)
    {
      g_autofree char *candidate =
          number == 1 ? g_strdup (title) : g_strdup_printf ("%s %u", stem, number);
      g_autofree char *folded = g_utf8_casefold (candidate, -1);

      if (!g_hash_table_contains (taken, folded))
        return g_steal_pointer (&candidate);
    }
}

gboolean
mm_own_decks_delete (const char *id, GError **error)
{
  return move (id, "", DELETED, error);
}

gboolean
mm_own_decks_restore (const char *id, GError **error)
{
  return move (id, DELETED, "", error);
}

void
mm_own_decks_purge (void)
{
  g_autofree char *library = get_folder ("", "");
  g_auto (GStrv) names = mm_files_list (library, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (g_str_has_prefix (names[i], DELETED) || g_str_has_prefix (names[i], UNFINISHED))
      {
        g_autofree char *folder = get_folder ("", names[i]);

        mm_files_remove (folder);
      }
}

void
mm_own_decks_prune (const char *id)
{
  g_autoptr (MmDeck) deck = mm_own_decks_load (id, NULL);
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *folder = get_folder ("", id);
  g_autofree char *media_folder = g_build_filename (folder, MM_DECK_MEDIA_FOLDER, NULL);
  g_autoptr (GPtrArray) media = NULL;
  g_auto (GStrv) names = NULL;

  if (deck == NULL)
    return;

  media = mm_deck_file_list_media (deck);
  for (guint i = 0; i < media->len; i++)
    g_hash_table_add (used, media->pdata[i]);

  names = mm_files_list (media_folder, NULL);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (media_folder, names[i], NULL);

      if (!g_hash_table_contains (used, path))
        g_unlink (path);
    }
}
