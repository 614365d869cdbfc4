/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-round.h"

#define SQUARE_CARDS ((MmProportions){ 1, 1 })

/* A game whose cards are the letters of CARDS, in reading order. */
MmGame *game_from (const char *cards, MmRules rules, guint n_players);

/* One character a card: "." face down, "o" open, "x" missed, "m" matched. Valid until the next
 * call. */
const char *states_of (const MmGame *game);

/* One person, Symbols, six pairs. */
MmSetup setup_for_deal (guint deal);
MmRound *round_from (const MmSetup *setup, const char *deck_id);

/* A card that is face down and not the partner of INDEX. */
guint stranger_to (MmRound *round, guint index);

void match_card (MmRound *round, guint index);
void win_round (MmRound *round);

#define assert_text(actual, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text_ = (actual);                                                             \
    g_assert_cmpstr (text_, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END
