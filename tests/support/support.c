/* SPDX-License-Identifier: MIT */

#include "support.h"

#include "deck/mm-builtin-decks.h"
#include "game/mm-difficulty.h"

MmGame *
game_from (const char *cards, MmRules rules, guint n_players)
{
  MmCard dealt[MM_MAX_CARDS];
  guint n_cards = (guint) strlen (cards);

  for (guint i = 0; i < n_cards; i++)
    dealt[i] = (MmCard){ (guint) cards[i], strchr (cards, cards[i]) != cards + i };

  return mm_game_new (dealt, n_cards, rules, n_players);
}

const char *
states_of (const MmGame *game)
{
  static char text[MM_MAX_CARDS + 1];
  guint n_cards = mm_game_get_shape (game).n_cards;

  for (guint i = 0; i < n_cards; i++)
    text[i] = ".oxm"[mm_game_get_state (game, i)];
  text[n_cards] = '\0';

  return text;
}

MmSetup
setup_for_deal (guint deal)
{
  MmSetup setup = MM_SETUP_INIT;

  setup.n_pairs = 6;
  setup.deal = deal;

  return setup;
}

MmRound *
round_from (const MmSetup *setup, const char *deck_id)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open (deck_id);

  return mm_round_new (setup, deck);
}

guint
stranger_to (MmRound *round, guint index)
{
  const MmGame *game = mm_round_get_game (round);
  guint other = 0;

  while (other == index || other == mm_game_get_partner (game, index) ||
         mm_game_get_state (game, other) != MM_CARD_FACE_DOWN)
    other++;

  return other;
}

void
match_card (MmRound *round, guint index)
{
  mm_round_choose (round, index);
  mm_round_choose (round, mm_game_get_partner (mm_round_get_game (round), index));
}

void
win_round (MmRound *round)
{
  const MmGame *game = mm_round_get_game (round);

  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    if (mm_game_get_state (game, i) != MM_CARD_MATCHED)
      match_card (round, i);

  g_assert_true (mm_game_is_won (game));
}
