/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-difficulty.h"
#include "round/mm-round.h"

G_BEGIN_DECLS

/* How far each card has come on its way to where the game has it. It only follows the game,
 * so no choice ever waits for it. */
typedef struct
{
  gboolean still;        /* motion is reduced: cards change at once */
  gboolean remove_found; /* found cards leave the board, until it is won */
  guint hover;           /* the card under the pointer, or MM_NO_CARD */

  guint n_cards;
  gboolean leaving;
  double dealt; /* seconds since the deal */
  struct
  {
    double turned; /* from 0, face down, to 1, face up */
    double lifted; /* from 0 to 1 */
    double found;  /* seconds since both cards of its pair lay face up */
  } cards[MM_MAX_CARDS];
} MmMotion;

/* A new game is dealt from a pile; one under way is at rest from the start. */
void mm_motion_start (MmMotion *self, MmRound *round);

/* Goes on by DT seconds, which may be 0. Says whether there is more to come. */
gboolean mm_motion_step (MmMotion *self, MmRound *round, double dt);

/* One card in one frame. */
typedef struct
{
  MmRect rect;
  gboolean face_up;
  double width; /* as shares of the rectangle's, about its middle */
  double height;
  double lift;    /* from 0 to 1 */
  double settled; /* from 0, bright, to 1, found */
  double burst;   /* there are sparks while it is between 0 and 1 */
} MmPose;

MmPose mm_motion_get_pose (const MmMotion *self, const MmLayout *layout, guint index);
gboolean mm_pose_equal (const MmPose *a, const MmPose *b);

G_END_DECLS
