/* SPDX-License-Identifier: MIT */

#include "game/mm-opponent.h"

#include <glib/gi18n.h>

#include "game/mm-difficulty.h"
#include "game/mm-layout.h"

const MmOption mm_levels[] = {
  [MM_LEVEL_FORGETFUL] = { "forgetful", N_ ("Forgetful Computer"), NULL, 0.9 },
  [MM_LEVEL_AVERAGE] = { "average", N_ ("Average Computer"), NULL, 0.25 },
  [MM_LEVEL_PERFECT] = { "perfect", N_ ("Perfect Computer"), NULL, 0 },
  { 0 },
};

/* What it can remember of a card, other than its pair. */
#define UNKNOWN G_MAXUINT
#define TAKEN (G_MAXUINT - 1)

struct _MmOpponent
{
  guint memory[MM_MAX_CARDS];
  MmShape shape;
  guint open;
  double forgetting;
  GRand *rand;
};

MmOpponent *
mm_opponent_new (double forgetting, MmShape shape, guint32 seed)
{
  MmOpponent *self = g_new0 (MmOpponent, 1);

  self->shape = shape;
  self->open = MM_NO_CARD;
  self->forgetting = forgetting;
  self->rand = g_rand_new_with_seed (seed);
  for (guint i = 0; i < shape.n_cards; i++)
    self->memory[i] = UNKNOWN;

  return self;
}

void
mm_opponent_free (MmOpponent *self)
{
  g_rand_free (self->rand);
  g_free (self);
}

void
mm_opponent_watch (MmOpponent *self, guint index, guint pair)
{
  self->memory[index] = pair;

  if (self->open == MM_NO_CARD)
    {
      self->open = index;
      return;
    }

  if (index != self->open && self->memory[self->open] == pair)
    self->memory[index] = self->memory[self->open] = TAKEN;
  self->open = MM_NO_CARD;

  for (guint i = 0; i < self->shape.n_cards; i++)
    if (self->memory[i] != TAKEN && g_rand_double (self->rand) < self->forgetting)
      self->memory[i] = UNKNOWN;
}

static guint
recall_partner (const MmOpponent *self, guint index)
{
  if (self->memory[index] == UNKNOWN || self->memory[index] == TAKEN)
    return MM_NO_CARD;

  for (guint i = 0; i < self->shape.n_cards; i++)
    if (i != index && self->memory[i] == self->memory[index])
      return i;

  return MM_NO_CARD;
}

static gboolean
could_match (const MmOpponent *self, guint index)
{
  return self->open == MM_NO_CARD || self->shape.halves == MM_HALVES_NONE ||
         mm_shape_find_half (self->shape, index) != mm_shape_find_half (self->shape, self->open);
}

/* With no partner in mind, some card must be unknown: the partner itself. */
static guint
guess (MmOpponent *self)
{
  guint unknown[MM_MAX_CARDS] = { 0 };
  gint32 n_unknown = 0;

  for (guint i = 0; i < self->shape.n_cards; i++)
    if (self->memory[i] == UNKNOWN && could_match (self, i))
      unknown[n_unknown++] = i;

  return unknown[g_rand_int_range (self->rand, 0, n_unknown)];
}

guint
mm_opponent_pick (MmOpponent *self)
{
  if (self->open != MM_NO_CARD)
    {
      guint partner = recall_partner (self, self->open);

      return partner != MM_NO_CARD ? partner : guess (self);
    }

  for (guint i = 0; i < self->shape.n_cards; i++)
    if (recall_partner (self, i) != MM_NO_CARD)
      return i;

  return guess (self);
}
