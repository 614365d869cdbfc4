/* SPDX-License-Identifier: MIT */

#include "deck/mm-merge.h"

#define ABSENT G_MAXUINT

/* A deck whose pairs can be found by id. */
typedef struct
{
  const MmDeck *deck;
  GHashTable *positions;
} Version;

static Version
version_new (const MmDeck *deck)
{
  Version self = { deck, g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL) };

  for (guint i = 0; i < mm_deck_get_n_pairs (deck); i++)
    {
      MmPairId id = mm_deck_get_pair_id (deck, i);

      g_hash_table_insert (self.positions, g_memdup2 (&id, sizeof id), GUINT_TO_POINTER (i + 1));
    }

  return self;
}

static void
version_clear (Version *self)
{
  g_hash_table_unref (self->positions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Version, version_clear)

static guint
find (const Version *self, MmPairId id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->positions, &id)) - 1;
}

/* Whether both have the pair alike, or neither has it. */
static gboolean
agree (const Version *a, const Version *b, MmPairId id)
{
  guint i = find (a, id);
  guint j = find (b, id);

  if (i == ABSENT || j == ABSENT)
    return i == j;

  return mm_side_equal (mm_deck_get_side (a->deck, i, 0), mm_deck_get_side (b->deck, j, 0)) &&
         mm_side_equal (mm_deck_get_side (a->deck, i, 1), mm_deck_get_side (b->deck, j, 1));
}

static const char *
choose (const char *base, const char *mine, const char *theirs)
{
  return g_strcmp0 (base, mine) == 0 ? theirs : mine;
}

MmDeck *
mm_deck_merge (const MmDeck *base, const MmDeck *mine, const MmDeck *theirs)
{
  g_auto (Version) old = version_new (base);
  g_auto (Version) here = version_new (mine);
  g_auto (Version) there = version_new (theirs);
  MmDeck *merged = mm_deck_new_like (mine);

  mm_deck_set_title (merged, choose (mm_deck_get_title (base), mm_deck_get_title (mine),
                                     mm_deck_get_title (theirs)));
  for (guint side = 0; side < 2; side++)
    mm_deck_set_language (merged, side,
                          choose (mm_deck_get_language (base, side),
                                  mm_deck_get_language (mine, side),
                                  mm_deck_get_language (theirs, side)));

  for (guint i = 0; i < mm_deck_get_n_pairs (mine); i++)
    {
      MmPairId id = mm_deck_get_pair_id (mine, i);
      guint j = find (&there, id);

      if (!agree (&old, &here, id))
        {
          mm_deck_copy_pair (merged, mine, i);
          if (j != ABSENT && !agree (&old, &there, id) && !agree (&here, &there, id))
            mm_deck_add_pair (merged, mm_deck_get_side (theirs, j, 0),
                              mm_deck_get_side (theirs, j, 1));
        }
      else if (j != ABSENT)
        mm_deck_copy_pair (merged, theirs, j);
    }

  for (guint j = 0; j < mm_deck_get_n_pairs (theirs); j++)
    {
      MmPairId id = mm_deck_get_pair_id (theirs, j);

      if (find (&here, id) == ABSENT && !agree (&old, &there, id))
        mm_deck_copy_pair (merged, theirs, j);
    }

  return merged;
}
