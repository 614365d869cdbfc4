/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-preferences.h"
#include "round/mm-round.h"

G_BEGIN_DECLS

/* What the game says by itself. */

/* The board as it comes into view: its size if it is new, or how far the game has come. */
char *mm_narrate_board (MmRound *round, const MmPreferences *preferences);

/* That the deck gave a new board fewer pairs than were asked for; else NULL. */
char *mm_narrate_small_deck (MmRound *round);

/* How to move and turn, for someone who has not won yet. */
char *mm_narrate_first_steps (const MmPreferences *preferences);

/* How to get back the game that this one replaced; NULL if that is not to be said. */
char *mm_narrate_undo (const MmPreferences *preferences);

char *mm_narrate_keys (MmRound *round, const MmPreferences *preferences);

/* For the scan: the row of card INDEX, and that it has come to rest. */
char *mm_narrate_row (MmRound *round, guint index);
const char *mm_narrate_rest (void);

/* The echo of a PLACE that is being typed. */
char *mm_narrate_typing (const char *place, const MmPreferences *preferences);

/* The outcome, which follows the chosen card's name; NULL if the name says it all.
 * For the win, see mm-result-words.h. */
char *mm_narrate_event (MmRound *round, const MmEvent *event, const MmPreferences *preferences);

/* The OUTCOME of the move that EVENT finished, for when it no longer follows that card's name. */
char *mm_narrate_late (MmRound *round, const MmEvent *event, const char *outcome);

G_END_DECLS
