/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-round.h"

G_BEGIN_DECLS

/* Answers to the player's questions: what a sighted player can see, and no more. */

char *mm_answer_status (MmRound *round, gboolean with_time, gboolean brief);
char *mm_answer_row (MmRound *round, guint index, gboolean brief);
char *mm_answer_column (MmRound *round, guint index, gboolean brief);
char *mm_answer_whole_board (MmRound *round);
char *mm_answer_cards_left (const MmGame *game);
char *mm_answer_found (MmRound *round);

/* Why there is no card one step from INDEX, in the direction of DX and DY. */
const char *mm_answer_edge (MmShape shape, guint index, int dx, int dy, gboolean brief);

/* The card at a typed place, such as "b3", or MM_NO_CARD. */
guint mm_answer_place (MmShape shape, const char *typed);

/* Why there is none. */
char *mm_answer_no_place (MmShape shape, const char *typed);

G_END_DECLS
