/* SPDX-License-Identifier: MIT */

#include "speech/mm-moves.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-phrases.h"

static guint
card_of (const MmGame *game, guint move, guint which)
{
  return (guint) g_array_index (mm_game_get_choices (game), int, 2 * move + which);
}

static gboolean
is_match (const MmGame *game, guint move)
{
  return mm_game_get_partner (game, card_of (game, move, 0)) == card_of (game, move, 1);
}

static void
add_move (GString *text, MmRound *round, guint move)
{
  const MmGame *game = mm_round_get_game (round);
  guint first = card_of (game, move, 0);
  guint second = card_of (game, move, 1);

  mm_add_sentence (text, mm_phrase_seen_card (round, first));
  if (first == second)
    {
      mm_add_sentence (text, g_strdup (_ ("Taken back")));
      return;
    }

  mm_add_sentence (text, mm_phrase_seen_card (round, second));
  mm_add_sentence (text, g_strdup (is_match (game, move) ? _ ("Match") : _ ("No match")));
}

gboolean
mm_moves_get_last (const MmGame *game, guint cards[2])
{
  guint n_moves = mm_game_get_moves (game);

  for (guint i = 0; n_moves > 0 && i < 2; i++)
    cards[i] = card_of (game, n_moves - 1, i);

  return n_moves > 0;
}

char *
mm_moves_tell_last (MmRound *round)
{
  guint n_moves = mm_game_get_moves (mm_round_get_game (round));
  GString *text = g_string_new (NULL);

  if (n_moves > 0)
    add_move (text, round, n_moves - 1);
  mm_add_sentence (text, mm_phrase_open_card (round));

  return g_string_free (text, FALSE);
}

char *
mm_moves_tell_others (MmRound *round)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);
  guint listener = setup->computer != MM_LEVEL_NONE ? 0 : mm_game_get_turn (game);
  GString *text = g_string_new (NULL);
  guint since = 0;

  for (guint move = 0, player = 0; move < mm_game_get_moves (game); move++)
    {
      if (player == listener)
        since = move + 1;
      player = (player + !is_match (game, move)) % setup->n_players;
    }

  for (guint move = 0, player = 0; move < mm_game_get_moves (game); move++)
    {
      if (move >= since)
        {
          g_autofree char *name = mm_phrase_player (setup, player);
          g_autoptr (GString) cards = g_string_new (NULL);

          add_move (cards, round, move);
          /* Translators: a player's name, and a move that they made. */
          mm_add_sentence (text, g_strdup_printf (C_ ("move made", "%s: %s"), name, cards->str));
        }
      player = (player + !is_match (game, move)) % setup->n_players;
    }

  if (text->len == 0)
    g_string_assign (text, _ ("No move since yours"));

  return g_string_free (text, FALSE);
}
