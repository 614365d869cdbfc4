/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-round.h"
#include "speech/mm-manner.h"

G_BEGIN_DECLS

/* What the game says by itself. */

/* The board as it comes into view: its size if it is new, or how far the game has come. */
char *mm_narrate_board (MmRound *round, const MmManner *manner);

/* How to move and turn, for someone who has not won yet. */
char *mm_narrate_first_steps (const MmManner *manner);

/* How to get back the game that this one replaced; NULL if that is not to be said. */
char *mm_narrate_undo (const MmManner *manner);

char *mm_narrate_keys (MmRound *round, const MmManner *manner);

/* The echo of a PLACE that is being typed. */
char *mm_narrate_typing (const char *place, const MmManner *manner);

/* The outcome, which follows the chosen card's name; NULL if the name says it all.
 * For the win, see mm-verdict.h. */
char *mm_narrate_event (MmRound *round, const MmEvent *event, const MmManner *manner);

/* The OUTCOME of the move that EVENT finished, for when it no longer follows that card's name. */
char *mm_narrate_late (MmRound *round, const MmEvent *event, const char *outcome);

G_END_DECLS
