/* SPDX-License-Identifier: MIT */

#include "store/mm-trend.h"

#define FEWEST_TO_COMPARE 4

GArray *
mm_trend_select (const GArray *records, guint n_pairs)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (MmRecord));

  for (guint i = records->len; i > 0 && games->len < MM_TREND_GAMES; i--)
    {
      const MmRecord *record = &g_array_index (records, MmRecord, i - 1);

      if (mm_record_counts (record) && record->n_pairs == n_pairs)
        g_array_prepend_vals (games, record, 1);
    }

  return games;
}

MmTrend
mm_trend_measure (const GArray *games)
{
  MmTrend trend = { .n_games = games->len >= FEWEST_TO_COMPARE ? games->len / 2 : 0 };

  for (guint i = 1; i <= trend.n_games; i++)
    {
      const MmRecord *before = &g_array_index (games, MmRecord, games->len - trend.n_games - i);
      const MmRecord *now = &g_array_index (games, MmRecord, games->len - i);

      trend.moves_before += (double) before->moves / trend.n_games;
      trend.moves_now += (double) now->moves / trend.n_games;
      trend.slips_before += (double) before->slips / trend.n_games;
      trend.slips_now += (double) now->slips / trend.n_games;
    }

  return trend;
}
