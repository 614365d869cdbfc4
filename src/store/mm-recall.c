/* SPDX-License-Identifier: MIT */

#include "store/mm-recall.h"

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
      MmRecall *recall = g_hash_table_lookup (by_id, &id);

      if (recall == NULL)
        continue;

      recall->dealt++;
      recall->missed += misses;
      recall->trouble = recall->trouble / 2 + MIN (misses, MOST_TROUBLE_A_GAME);
      recall->last = number;
    }
}

static int
compare_trouble (gconstpointer a, gconstpointer b)
{
  const MmRecall *one = a;
  const MmRecall *other = b;

  return (one->trouble < other->trouble) - (one->trouble > other->trouble);
}

GArray *
mm_recall_measure (const GArray *records, const MmDeck *deck)
{
  guint n_pairs = mm_deck_get_n_pairs (deck);
  const char *interned = g_intern_string (mm_deck_get_id (deck));
  GArray *recalls = g_array_new (FALSE, TRUE, sizeof (MmRecall));
  g_autofree MmPairId *ids = g_new (MmPairId, n_pairs);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int64_hash, g_int64_equal);

  g_array_set_size (recalls, n_pairs);
  for (guint pair = 0; pair < n_pairs; pair++)
    {
      ids[pair] = mm_deck_get_pair_id (deck, pair);
      g_array_index (recalls, MmRecall, pair).pair = pair;
      g_hash_table_insert (by_id, &ids[pair], &g_array_index (recalls, MmRecall, pair));
    }

  for (guint i = 0; i < records->len; i++)
    {
      const MmRecord *record = &g_array_index (records, MmRecord, i);

      if (record->deck == interned && !record->replay)
        add_game (by_id, record, i + 1);
    }

  g_array_sort (recalls, compare_trouble);
  return recalls;
}

gboolean
mm_recall_is_hard (const MmRecall *self)
{
  return self->trouble >= LEAST_HARD;
}

static gboolean
is_unseen (const MmRecall *self)
{
  return self->dealt == 0;
}

MmKnowledge
mm_recall_count (const GArray *recalls)
{
  MmKnowledge knowledge = { 0 };

  for (guint i = 0; i < recalls->len; i++)
    {
      const MmRecall *recall = &g_array_index (recalls, MmRecall, i);

      knowledge.seen += !is_unseen (recall);
      knowledge.known += !is_unseen (recall) && !mm_recall_is_hard (recall);
    }

  return knowledge;
}

static int
compare_last (gconstpointer a, gconstpointer b)
{
  return (int) ((const MmRecall *) a)->last - (int) ((const MmRecall *) b)->last;
}

/* Adds to PICKED, until it has N_PAIRS, the pairs that are WANTED, or any. */
static void
fill (GArray *picked,
      guint n_pairs,
      const MmDeck *deck,
      const GArray *recalls,
      gboolean (*wanted) (const MmRecall *))
{
  for (guint i = 0; i < recalls->len && picked->len < n_pairs; i++)
    {
      const MmRecall *recall = &g_array_index (recalls, MmRecall, i);
      gboolean fits = wanted == NULL || wanted (recall);

      for (guint j = 0; fits && j < picked->len; j++)
        fits = g_array_index (picked, guint, j) != recall->pair &&
               !mm_deck_pairs_clash (deck, g_array_index (picked, guint, j), recall->pair);
      if (fits)
        g_array_append_val (picked, recall->pair);
    }
}

MmDeck *
mm_recall_pick (const GArray *records, const MmDeck *deck, guint n_pairs)
{
  g_autoptr (GArray) recalls = mm_recall_measure (records, deck);
  g_autoptr (GArray) picked = g_array_new (FALSE, FALSE, sizeof (guint));
  MmDeck *hand = mm_deck_new_like (deck);

  fill (picked, MAX (1, n_pairs / 4), deck, recalls, is_unseen);
  fill (picked, n_pairs, deck, recalls, mm_recall_is_hard);
  g_array_sort (recalls, compare_last);
  fill (picked, n_pairs, deck, recalls, NULL);

  for (guint i = 0; i < picked->len; i++)
    mm_deck_copy_pair (hand, deck, g_array_index (picked, guint, i));

  return hand;
}
