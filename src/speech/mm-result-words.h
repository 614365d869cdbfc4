/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-preferences.h"
#include "round/mm-result.h"

G_BEGIN_DECLS

/* What is said of finished games. */

/* "You won", "Ada won" or "It is a tie". */
char *mm_describe_winner (MmRound *round);

/* The line under the headline: a word of praise or, after a rematch, the tally. May be empty. */
char *mm_describe_result (MmRound *round, const MmResult *result, MmFigures figures);

/* Titles and their values, by turns. A remark is a title whose value is NULL. */
GPtrArray *mm_list_result_details (MmRound *round, const MmResult *result, MmFigures figures);

/* For today's deal: "Sunday 31 January. 3 days in a row". */
char *mm_describe_day (guint date, const MmDays *days);

/* One line about today's deal, which tells nothing of its cards. */
char *mm_describe_result_to_share (MmRound *round, const MmResult *result, MmFigures figures);

/* The whole announcement of the win. */
char *mm_narrate_win (MmRound *round, const MmResult *result, MmFigures figures, gboolean brief);

/* NULL for none. */
char *mm_phrase_stars (guint stars);

char *mm_phrase_slips (guint slips);

/* It never counts the days that were not won. NULL for none. */
char *mm_phrase_days_won (const MmDays *days);

G_END_DECLS
