/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-daily.h"
#include "game/mm-difficulty.h"
#include "round/mm-round.h"

G_BEGIN_DECLS

/* All zeroes until a game has set a record. */
typedef struct
{
  gint64 time_ms;
  guint moves;
  guint stars;
} MmBest;

/* All that is told of a won round, beyond the round itself. */
typedef struct
{
  guint stars; /* 1 to 3; 0 for a game that was aided or shared, and in simple mode */
  MmBest best; /* from before this game */
  gboolean is_best_time;
  guint next_pairs; /* after three stars, those of the next larger size; else 0 */
  gboolean has_hard_pairs;
  MmDays days; /* up to the day of the round, if it was today's deal */

  /* The games in a row that these players have shared, this one included. A tie is nobody's. */
  guint n_games;
  guint tally[MM_MAX_PLAYERS];
  MmSetup party;
} MmResult;

/* Turns the result of the last game into that of ROUND, but for what only the history can tell: the
 * hard pairs and the days. DECK is the whole deck that it was dealt from, or NULL if that has gone.
 */
void mm_result_update (MmResult *self, MmRound *round, const MmDeck *deck, MmBest before);

G_END_DECLS
