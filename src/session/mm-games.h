/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-store.h"

G_BEGIN_DECLS

/* One player's rounds: the one in play, and those that were replaced while under way. It sees that
 * none is lost by accident, and that the two latest are in the store. */
typedef struct
{
  MmStore *store;
  MmRound *round;         /* in play or waiting to be continued, or NULL */
  GQueue replaced;        /* the next to come back first */
  gboolean just_replaced; /* by the round in play, in which no card has been turned since */
} MmGames;

void mm_games_clear (MmGames *self);

/* Takes up the saved games. */
gboolean mm_games_load (MmGames *self, MmLibrary *library, GError **error);

/* Takes ROUND. */
void mm_games_put_in_play (MmGames *self, MmRound *round);

/* Saves what EVENT did to the round in play. */
void mm_games_note (MmGames *self, const MmEvent *event);

/* Puts the next replaced round in play. */
void mm_games_bring_back (MmGames *self);
/* Puts the round under way with this day's deal in play. FALSE if there is none. */
gboolean mm_games_bring_back_day (MmGames *self, guint day);

/* A round under way is paused and kept, and any other is let go. */
void mm_games_leave (MmGames *self);

/* Whether a round is in play in which no card has been turned. */
gboolean mm_games_is_untouched (const MmGames *self);

G_END_DECLS
