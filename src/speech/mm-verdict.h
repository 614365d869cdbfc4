/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-trend.h"

G_BEGIN_DECLS

/* What is said of finished games. BEST is the best from before the round. */

/* "You won", "Ada won" or "It is a tie". */
char *mm_verdict_headline (MmRound *round);

/* "New best time!", the best to beat, or why the game sets no record; NULL for a party. */
char *mm_verdict_record (MmRound *round, MmBest best);

/* The whole announcement of the win. */
char *mm_verdict_announce (MmRound *round, MmBest best, gboolean brief);

/* The best time and the fewest moves, or "No best time". */
char *mm_verdict_best (MmBest best, gboolean spoken);

char *mm_verdict_slips (guint slips);

/* One sentence on how GAMES, from mm_trend_select(), have gone. */
char *mm_verdict_trend (const GArray *games, guint n_pairs);

G_END_DECLS
