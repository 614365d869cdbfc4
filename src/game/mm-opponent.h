/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-option.h"
#include "game/mm-shape.h"

G_BEGIN_DECLS

typedef enum
{
  MM_LEVEL_FORGETFUL,
  MM_LEVEL_AVERAGE,
  MM_LEVEL_PERFECT,
  MM_LEVEL_NONE,
} MmLevel;

/* The amount is the chance that a remembered card is forgotten in the course of one move. */
extern const MmOption mm_levels[];

/* A computer player. It has no way to the game or the deck: it knows what it is told. */
typedef struct _MmOpponent MmOpponent;

MmOpponent *mm_opponent_new (double forgetting, MmShape shape, guint32 seed);
void mm_opponent_free (MmOpponent *self);

/* Tells it of every accepted choice, whoever made it: the card, and the pair that it showed. */
void mm_opponent_watch (MmOpponent *self, guint index, guint pair);

/* The card it wants next. There always is one, until the game is won. */
guint mm_opponent_pick (MmOpponent *self);

G_END_DECLS
