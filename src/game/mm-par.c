/* SPDX-License-Identifier: MIT */

#include "game/mm-par.h"

#include "game/mm-difficulty.h"

double
mm_par (guint n_pairs)
{
  /* The moves still to come with N pairs left, of which K have one card known. */
  double moves[MM_MAX_PAIRS + 1][MM_MAX_PAIRS + 3] = { 0 };

  g_assert (n_pairs <= MM_MAX_PAIRS);

  for (int n = 1; n <= (int) n_pairs; n++)
    {
      moves[n][n] = n;

      for (int k = n - 1; k >= 0; k--)
        {
          double unseen = 2 * n - k;
          /* The first card's partner is known. */
          double recalled = k > 0 ? 1 + moves[n - 1][k - 1] : 0;
          /* Or else the second card is its partner, another card's partner, or new. */
          double guessed = ((1 + moves[n - 1][k]) + k * (2 + moves[n - 1][k]) +
                            (unseen - k - 2) * (1 + moves[n][k + 2])) /
                           (unseen - 1);

          moves[n][k] = (k * recalled + (unseen - k) * guessed) / unseen;
        }
    }

  return moves[n_pairs][0];
}
