/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-history.h"

G_BEGIN_DECLS

/* How many of the latest games Progress shows for a size. */
#define MM_TREND_GAMES 30

/* The average of the earlier and of the later half of some games. */
typedef struct
{
  guint n_games; /* in each half; 0 if there are too few to compare */
  double moves_before;
  double moves_now;
  double slips_before;
  double slips_now;
} MmTrend;

/* The latest games of this size that count, oldest first, as MmRecord. */
GArray *mm_trend_select (const GArray *records, guint n_pairs);

MmTrend mm_trend_measure (const GArray *games);

G_END_DECLS
