/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-round.h"

G_BEGIN_DECLS

/* What the game says by itself. BRIEF asks for the fewest words. */

/* The board as it comes into view: its size if it is new, or how far the game has come. */
char *mm_narrate_board (MmRound *round, gboolean brief);

/* The outcome, which follows the chosen card's name; NULL if the name says it all.
 * For the win, see mm-verdict.h. */
char *mm_narrate_event (MmRound *round, const MmEvent *event, gboolean brief);

/* Both cards of the move that EVENT finished, or the one that it opened. */
char *mm_narrate_move (MmRound *round, const MmEvent *event);

G_END_DECLS
