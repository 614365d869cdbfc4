/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-store.h"

G_BEGIN_DECLS

/* One player's rounds: the one in play, and those that were replaced while under way. It sees that
 * none is lost by accident, and that the two latest are in the store. */
typedef struct
{
  MmStore *store;
  MmRound *round;  /* in play or waiting to be continued, or NULL */
  GQueue replaced; /* the next to come back first */
  MmRound *latest; /* the one of those that was played last */

  /* Whether the head of `replaced` has just been replaced, and the new board is untouched. */
  gboolean just_replaced;
} MmRounds;

void mm_rounds_clear (MmRounds *self);

/* Takes up the saved games. */
gboolean mm_rounds_load (MmRounds *self, MmLibrary *library, GError **error);

/* Takes ROUND. */
void mm_rounds_put_in_play (MmRounds *self, MmRound *round);

/* Saves what EVENT did to the round in play. */
void mm_rounds_note (MmRounds *self, const MmEvent *event);

/* Puts the next replaced round in play. FALSE if there is none. */
gboolean mm_rounds_bring_back (MmRounds *self);

/* Puts the round under way with this day's deal in play. FALSE if there is none. */
gboolean mm_rounds_bring_back_daily (MmRounds *self, guint date);

/* A round under way is paused and kept, and any other is let go. A board that was only looked at
 * gives way to the game that it replaced. */
void mm_rounds_leave (MmRounds *self);

G_END_DECLS
