/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-history.h"

G_BEGIN_DECLS

/* How the slips have gone in the latest games that count. A day is a Julian day of GDate's. */

#define MM_MOST_BARS 16

typedef enum
{
  MM_PERIOD_GAME,
  MM_PERIOD_DAY,
  MM_PERIOD_WEEK,
  MM_PERIOD_MONTH,
} MmPeriod;

/* Some games, added up. */
typedef struct
{
  guint day; /* of the first */
  guint n_games;
  guint64 n_pairs;
  guint64 slips;
} MmBar;

typedef enum
{
  MM_TREND_NO_GAMES,
  MM_TREND_TOO_FEW_GAMES,
  MM_TREND_UNCLEAR,
  MM_TREND_FEWER_SLIPS,
  MM_TREND_MORE_SLIPS,
} MmTrendKind;

typedef struct
{
  MmPeriod period;
  MmBar bars[MM_MOST_BARS]; /* one a period, up to the last game's; its day is the period's first */
  guint n_bars;

  /* Of the games in those bars, and of their two halves. */
  MmTrendKind kind;
  MmBar all;
  MmBar earlier;
  MmBar later;
} MmTrend;

MmTrend mm_trend_measure (const GArray *records);

/* Slips per ten pairs, to one decimal place. */
double mm_bar_get_rate (MmBar bar);

/* In the local time zone. */
guint mm_day_from_time (gint64 unix_time);

G_END_DECLS
