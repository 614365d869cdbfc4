/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-progress.h"

G_BEGIN_DECLS

/* What Progress shows and says. All are the caller's to free. Days are those of mm-trend.h. */

/* "Today", "Yesterday", "Sunday", "12 October" or "12 October 2025". */
char *mm_phrase_day (guint day, guint today);

/* What stands under a bar of the chart, and what the bars are. The last is not to be freed. */
char *mm_phrase_bar (const MmTrend *trend, guint bar, guint today);
const char *mm_describe_chart (const MmTrend *trend);

/* One sentence. */
char *mm_describe_trend (const MmTrend *trend, guint today);

/* "34 of 52". */
char *mm_phrase_share (guint part, guint whole);

/* "23 days played, 61 games, 118 stars, 34 of 52 pairs known". */
char *mm_describe_totals (const MmProgress *progress);

/* When the player last played, and whether their slips have clearly changed. */
char *mm_describe_activity (const MmProgress *progress, guint today);

/* "Unit 3, 8 pairs, Practice"; the one figure that tells most about it; and all its figures. */
char *mm_describe_game (const MmLatestGame *game);
char *mm_phrase_game_result (const MmRecord *record);
char *mm_describe_game_figures (const MmRecord *record);

/* "Easy, Wait", and the figures of that best with its par. */
char *mm_phrase_best_size (const MmSizeBest *size);
char *mm_describe_best (const MmSizeBest *size);

/* The hard pair at this POSITION, and how it has gone. */
char *mm_describe_hard_pair (const MmDeckProgress *deck, guint position);

G_END_DECLS
