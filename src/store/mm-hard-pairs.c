/* SPDX-License-Identifier: MIT */

#include "store/mm-hard-pairs.h"

/* One bad game must not keep a pair hard for long. */
#define MOST_TROUBLE_A_GAME 1.5
#define LEAST_HARD 0.5

static void
add_game (GHashTable *by_id, const MmRecord *record, guint number)
{
  MmPairId id;
  guint misses;

  for (const char *pairs = record->pairs; mm_record_next_pair (&pairs, &id, &misses);)
    {
      MmPairScore *score = g_hash_table_lookup (by_id, &id);

      if (score == NULL)
        continue;

      score->dealt++;
      score->missed += misses;
      score->trouble = score->trouble / 2 + MIN (misses, MOST_TROUBLE_A_GAME);
      score->last = number;
    }
}

static int
compare_trouble (gconstpointer a, gconstpointer b)
{
  const MmPairScore *one = a;
  const MmPairScore *other = b;

  return (one->trouble < other->trouble) - (one->trouble > other->trouble);
}

GArray *
mm_hard_pairs_rank (const GArray *records, const MmDeck *deck)
{
  guint n_pairs = mm_deck_get_n_pairs (deck);
  const char *interned = g_intern_string (mm_deck_get_id (deck));
  GArray *ranked = g_array_new (FALSE, TRUE, sizeof (MmPairScore));
  g_autofree MmPairId *ids = g_new (MmPairId, n_pairs);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int64_hash, g_int64_equal);

  g_array_set_size (ranked, n_pairs);
  for (guint pair = 0; pair < n_pairs; pair++)
    {
      ids[pair] = mm_deck_get_pair_id (deck, pair);
      g_array_index (ranked, MmPairScore, pair).pair = pair;
      g_hash_table_insert (by_id, &ids[pair], &g_array_index (ranked, MmPairScore, pair));
    }

  for (guint i = 0; i < records->len; i++)
    {
      const MmRecord *record = &g_array_index (records, MmRecord, i);

      if (record->deck == interned && !record->replay)
        add_game (by_id, record, i + 1);
    }

  g_array_sort (ranked, compare_trouble);
  return ranked;
}

gboolean
mm_pair_score_is_hard (const MmPairScore *self)
{
  return self->trouble >= LEAST_HARD;
}

static gboolean
is_unseen (const MmPairScore *self)
{
  return self->dealt == 0;
}

MmKnowledge
mm_hard_pairs_count_known (const GArray *ranked)
{
  MmKnowledge knowledge = { 0 };

  for (guint i = 0; i < ranked->len; i++)
    {
      const MmPairScore *score = &g_array_index (ranked, MmPairScore, i);

      knowledge.seen += !is_unseen (score);
      knowledge.known += !is_unseen (score) && !mm_pair_score_is_hard (score);
    }

  return knowledge;
}

static int
compare_last (gconstpointer a, gconstpointer b)
{
  return (int) ((const MmPairScore *) a)->last - (int) ((const MmPairScore *) b)->last;
}

/* Adds to PICKED, until it has N_PAIRS, the pairs that are WANTED, or any. */
static void
fill (GArray *picked,
      guint n_pairs,
      const MmDeck *deck,
      const GArray *ranked,
      gboolean (*wanted) (const MmPairScore *))
{
  for (guint i = 0; i < ranked->len && picked->len < n_pairs; i++)
    {
      const MmPairScore *score = &g_array_index (ranked, MmPairScore, i);
      gboolean fits = wanted == NULL || wanted (score);

      for (guint j = 0; fits && j < picked->len; j++)
        fits = g_array_index (picked, guint, j) != score->pair &&
               !mm_deck_pairs_clash (deck, g_array_index (picked, guint, j), score->pair);
      if (fits)
        g_array_append_val (picked, score->pair);
    }
}

MmDeck *
mm_hard_pairs_pick (const GArray *records, const MmDeck *deck, guint n_pairs)
{
  g_autoptr (GArray) ranked = mm_hard_pairs_rank (records, deck);
  g_autoptr (GArray) picked = g_array_new (FALSE, FALSE, sizeof (guint));
  MmDeck *practice = mm_deck_new_like (deck);

  fill (picked, MAX (1, n_pairs / 4), deck, ranked, is_unseen);
  fill (picked, n_pairs, deck, ranked, mm_pair_score_is_hard);
  g_array_sort (ranked, compare_last);
  fill (picked, n_pairs, deck, ranked, NULL);

  for (guint i = 0; i < picked->len; i++)
    mm_deck_copy_pair (practice, deck, g_array_index (picked, guint, i));

  return practice;
}
