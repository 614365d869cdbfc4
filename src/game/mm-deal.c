/* SPDX-License-Identifier: MIT */

#include "game/mm-deal.h"

/* Fisher–Yates. */
static void
shuffle (GArray *cards, GRand *rand)
{
  for (guint n = cards->len; n > 1; n--)
    {
      MmCard *last = &g_array_index (cards, MmCard, n - 1);
      MmCard *drawn = &g_array_index (cards, MmCard, g_rand_int_range (rand, 0, (gint32) n));
      MmCard card = *drawn;

      *drawn = *last;
      *last = card;
    }
}

static gboolean
clashes_with_any (const GArray *cards, guint pair, MmClashFunc clash, gconstpointer deck)
{
  for (guint i = 0; clash != NULL && i < cards->len; i += 2)
    if (clash (deck, pair, g_array_index (cards, MmCard, i).pair))
      return TRUE;

  return FALSE;
}

GArray *
mm_deal (GRand *rand, guint n_pairs, guint n_deck_pairs, MmClashFunc clash, gconstpointer deck)
{
  g_autoptr (GArray) stock = g_array_sized_new (FALSE, FALSE, sizeof (MmCard), n_deck_pairs);
  GArray *cards = g_array_sized_new (FALSE, FALSE, sizeof (MmCard), 2 * n_pairs);

  for (guint pair = 0; pair < n_deck_pairs; pair++)
    g_array_append_vals (stock, &(MmCard){ .pair = pair }, 1);
  shuffle (stock, rand);

  /* A first pair that clashes with all the others would make a board of one. */
  for (guint first = 0; first < stock->len && cards->len <= 2; first++)
    {
      g_array_set_size (cards, 0);
      for (guint i = first; i < stock->len && cards->len < 2 * n_pairs; i++)
        {
          guint pair = g_array_index (stock, MmCard, i).pair;
          MmCard both[] = { { pair, 0 }, { pair, 1 } };

          if (!clashes_with_any (cards, pair, clash, deck))
            g_array_append_vals (cards, both, 2);
        }
    }
  shuffle (cards, rand);

  return cards;
}

static int
compare_sides (gconstpointer a, gconstpointer b)
{
  return (int) ((const MmCard *) a)->side - (int) ((const MmCard *) b)->side;
}

void
mm_deal_sides_apart (GArray *cards)
{
  /* It is a stable sort. */
  g_array_sort (cards, compare_sides);
}
