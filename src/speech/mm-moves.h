/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-round.h"

G_BEGIN_DECLS

/* Past moves in words. They come from the game's choices, so a continued game has them too. */

/* Both cards and the outcome of the last finished move, and then the open card. */
char *mm_moves_tell_last (MmRound *round);

/* Every move since the last of the person who is to play, with who made it. */
char *mm_moves_tell_others (MmRound *round);

/* The two cards of the last finished move. FALSE if there is none. */
gboolean mm_moves_get_last (const MmGame *game, guint cards[2]);

G_END_DECLS
