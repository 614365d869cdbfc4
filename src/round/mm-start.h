/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-result.h"
#include "round/mm-round.h"
#include "round/mm-scan.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_pairs;
  gboolean fits; /* whether the chosen deck can fill it */
  MmBest best;   /* with no time if the clock is hidden */
} MmStartSize;

/* What the start page offers. */
typedef struct
{
  /* Until the window's first frame there are no stars, bests or days won, and the player's own
   * decks are listed only if one of them may be needed. */
  gboolean complete;

  GPtrArray *decks; /* of MmDeckItem, the player's own first; never empty */
  guint chosen_deck;
  MmSpan decks_in_view;

  MmStartSize sizes[MM_N_DIFFICULTIES];
  MmDifficulty chosen_size;
  gboolean offers_sides_apart;

  MmRound *saved; /* the game to continue, or NULL */

  /* Whether Continue is the main button; true until the player picks a deck or a size. */
  gboolean prefers_continuing;

  MmDays days;
  gboolean has_won;

  GPtrArray *profiles; /* of MmProfile */
  guint current_profile;
} MmStart;

G_END_DECLS
