/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "session/mm-outcome.h"
#include "store/mm-trend.h"

G_BEGIN_DECLS

/* What is said of finished games. */

/* How much a player wants to be told in numbers. */
typedef enum
{
  MM_FIGURES_ALL,
  MM_FIGURES_NO_TIME, /* the clock is hidden */
  MM_FIGURES_NONE,    /* simple mode */
} MmFigures;

MmFigures mm_figures_from_settings (GSettings *settings);

/* "You won", "Ada won" or "It is a tie". */
char *mm_verdict_headline (MmRound *round);

/* The line under the headline: a word of praise or, after a rematch, the tally. May be empty. */
char *mm_verdict_sentence (MmRound *round, const MmOutcome *outcome, MmFigures figures);

/* Titles and their values, by turns. A remark is a title whose value is NULL. */
GPtrArray *mm_verdict_details (MmRound *round, const MmOutcome *outcome, MmFigures figures);

/* The whole announcement of the win. */
char *
mm_verdict_announce (MmRound *round, const MmOutcome *outcome, MmFigures figures, gboolean brief);

/* NULL for none. */
char *mm_verdict_stars (guint stars);

/* The best time and the fewest moves. */
char *mm_verdict_best (MmBest best);

char *mm_verdict_slips (guint slips);

/* One sentence on how GAMES, from mm_trend_select(), have gone. */
char *mm_verdict_trend (const GArray *games, guint n_pairs);

G_END_DECLS
