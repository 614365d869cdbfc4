/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-history.h"

G_BEGIN_DECLS

/* All that the result of a won round needs, beyond the round. */
typedef struct
{
  guint stars;           /* 1 to 3; 0 for a game that was aided or shared */
  MmBest best;           /* from before this game */
  gboolean new_best;     /* time */
  const char *next_size; /* after three stars, the nick of a larger difficulty; else NULL */
  gboolean hard_pairs;   /* the deck has some to practise */

  /* Of the games in a row that these players have shared, this one included. A tie is nobody's. */
  guint n_games;
  guint tally[MM_MAX_PLAYERS];
  MmSetup party; /* who they are */
} MmOutcome;

/* Turns the outcome of the last game into that of ROUND. RECORDS is the history with ROUND at its
 * end, and DECK the whole deck that it was dealt from, or NULL if that has gone. */
void mm_outcome_update (MmOutcome *self,
                        MmRound *round,
                        MmBest before,
                        const GArray *records,
                        const MmDeck *deck);

G_END_DECLS
