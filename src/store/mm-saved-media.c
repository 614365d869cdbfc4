/* SPDX-License-Identifier: MIT */

#include "store/mm-saved-media.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* For a disk without hard links. */
static gboolean
copy (const char *path, const char *pinned)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);

  return file != NULL && g_file_set_contents (pinned, g_mapped_file_get_contents (file),
                                              (gssize) g_mapped_file_get_length (file), NULL);
}

static void
pin (const char *folder, char **path)
{
  g_autofree char *identity = NULL;
  g_autofree char *hash = NULL;
  g_autofree char *name = NULL;
  g_autofree char *pinned = NULL;
  GStatBuf status;

  if (*path == NULL || g_str_has_prefix (*path, folder) || g_stat (*path, &status) != 0)
    return;

  /* The same file gets the same name in every game, so its picture is decoded once. */
  identity = g_strdup_printf ("%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, *path,
                              (gint64) status.st_mtime, (gint64) status.st_size);
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, identity, -1);
  name = g_path_get_basename (*path);
  pinned = g_strdup_printf ("%s/%.16s-%s", folder, hash, name);

  g_mkdir_with_parents (folder, 0700);
  if (g_file_test (pinned, G_FILE_TEST_EXISTS) || link (*path, pinned) == 0 || copy (*path, pinned))
    {
      g_free (*path);
      *path = g_steal_pointer (&pinned);
    }
}

MmRound *
mm_saved_media_deal (const char *folder, const MmSetup *setup, MmDeck *deck)
{
  g_autoptr (MmRound) round = mm_round_new (setup, deck);
  const MmDeck *dealt = mm_round_get_deck (round);
  g_autoptr (MmDeck) pinned = mm_deck_new_like (dealt);

  for (guint pair = 0; pair < mm_deck_get_n_pairs (dealt); pair++)
    {
      MmSide sides[2];

      for (guint i = 0; i < 2; i++)
        {
          mm_side_init_copy (&sides[i], mm_deck_get_side (dealt, pair, i));
          pin (folder, &sides[i].picture);
          pin (folder, &sides[i].sound);
        }
      mm_deck_add_pair (pinned, &sides[0], &sides[1]);
      mm_deck_set_pair_id (pinned, pair, mm_deck_get_pair_id (dealt, pair));
      mm_side_clear (&sides[0]);
      mm_side_clear (&sides[1]);
    }

  return mm_round_new_with_cards (setup, pinned, mm_round_get_cards (round));
}

static gboolean
uses (gconstpointer dealt, gconstpointer path)
{
  for (guint i = 0; i < 2 * mm_deck_get_n_pairs (dealt); i++)
    {
      const MmSide *side = mm_deck_get_side (dealt, i / 2, i % 2);

      if (g_strcmp0 (side->picture, path) == 0 || g_strcmp0 (side->sound, path) == 0)
        return TRUE;
    }

  return FALSE;
}

void
mm_saved_media_sweep (const char *folder, GPtrArray *dealt_decks)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_ptr_array_find_with_equal_func (dealt_decks, path, uses, NULL))
        g_unlink (path);
    }
}
