/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-deck-item.h"
#include "round/mm-update.h"

G_BEGIN_DECLS

/* The start page's pictures, and the buttons that a switch can reach, in words. */

/* The spoken name of the control that runs COMMAND, on the screen of UPDATE. */
char *mm_describe_control (const MmUpdate *update, MmCommand command);

/* The name of the row that holds it. Not to be freed. */
const char *mm_describe_row (MmVerb verb);

/* "Animals", or "Melodies, needs hearing". */
char *mm_describe_cover (MmDeckItem *deck);

/* "Animals, 2 of 6 pairs". */
char *mm_describe_saved_game (MmRound *round);

/* "Playing as Ada". */
char *mm_describe_player (const MmStart *start);

/* The title of a board: "Starter", "12 pairs" or "Today’s Deal". */
char *mm_describe_occasion (MmRound *round);

G_END_DECLS
