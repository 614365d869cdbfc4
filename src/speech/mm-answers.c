/* SPDX-License-Identifier: MIT */

#include "speech/mm-answers.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-phrases.h"

char *
mm_answer_status (MmRound *round, gboolean with_time, gboolean brief)
{
  const MmGame *game = mm_round_get_game (round);
  gint64 time_ms = mm_round_get_time_ms (round);
  GString *text = g_string_new (NULL);

  mm_add_item (text, ", ", mm_phrase_pairs_found (game));
  mm_add_item (text, ", ", mm_phrase_moves (mm_game_get_moves (game)));
  if (with_time)
    mm_add_item (text, ", ", brief ? mm_phrase_clock (time_ms) : mm_phrase_duration (time_ms));

  mm_add_sentence (text, mm_phrase_open_card (round));
  if (mm_game_get_n_players (game) > 1)
    mm_add_sentence (text, mm_phrase_scores (round));
  mm_add_sentence (text, mm_phrase_turn (round));
  if (mm_game_is_paused (game))
    mm_add_sentence (text, g_strdup (_ ("Paused")));

  return g_string_free (text, FALSE);
}

static gboolean
is_face_down (MmRound *round, guint index)
{
  return index != MM_NO_CARD && !mm_round_shows_face (round, index);
}

/* The cards from COLUMN and ROW to the edge, with runs of face-down ones said as one. */
static void
add_line (GString *text, MmRound *round, int column, int row, int dx, int dy)
{
  MmShape shape = mm_game_get_shape (mm_round_get_game (round));

  for (; column < (int) shape.columns && row < (int) shape.rows; column += dx, row += dy)
    {
      guint start = mm_shape_card_at (shape, column, row);
      guint end;

      while (is_face_down (round, start) &&
             is_face_down (round, mm_shape_card_at (shape, column + dx, row + dy)))
        column += dx, row += dy;
      end = mm_shape_card_at (shape, column, row);

      if (start != end)
        /* Translators: two places, such as "A1 to D1 face down". */
        mm_add_sentence (text, g_strdup_printf (_ ("%s to %s face down"),
                                                mm_shape_place (shape, start).text,
                                                mm_shape_place (shape, end).text));
      else if (start != MM_NO_CARD)
        mm_add_sentence (text, mm_phrase_card (round, start));
    }
}

char *
mm_answer_row (MmRound *round, guint index, gboolean brief)
{
  guint row = mm_shape_cell (mm_game_get_shape (mm_round_get_game (round)), index).row;
  GString *text = g_string_new (NULL);

  if (!brief)
    g_string_printf (text, _ ("Row %u"), row + 1);
  add_line (text, round, 0, (int) row, 1, 0);

  return g_string_free (text, FALSE);
}

char *
mm_answer_column (MmRound *round, guint index, gboolean brief)
{
  guint column = mm_shape_cell (mm_game_get_shape (mm_round_get_game (round)), index).column;
  GString *text = g_string_new (NULL);

  if (!brief)
    g_string_printf (text, _ ("Column %c"), (int) ('A' + column));
  add_line (text, round, (int) column, 0, 0, 1);

  return g_string_free (text, FALSE);
}

char *
mm_answer_whole_board (MmRound *round)
{
  MmShape shape = mm_game_get_shape (mm_round_get_game (round));
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < shape.rows; row++)
    add_line (text, round, 0, (int) row, 1, 0);

  return g_string_free (text, FALSE);
}

char *
mm_answer_cards_left (const MmGame *game)
{
  MmShape shape = mm_game_get_shape (game);
  GString *text = g_string_new (mm_game_is_won (game) ? _ ("No cards left") : NULL);

  /* Row by row, and one half after the other. */
  for (guint first = 0, end = 0; first < shape.n_cards; first = end)
    {
      g_autoptr (GString) runs = g_string_new (NULL);

      while (end < shape.n_cards && mm_shape_get_row_start (shape, end) == first)
        end++;

      for (guint i = first; i < end; i++)
        {
          guint start = i;

          if (mm_game_get_state (game, i) == MM_CARD_MATCHED)
            continue;
          while (i + 1 < end && mm_game_get_state (game, i + 1) != MM_CARD_MATCHED)
            i++;

          if (i == start)
            mm_add_item (runs, ", ", g_strdup (mm_shape_place (shape, i).text));
          else
            /* Translators: a run of cards, such as "A1 to D1". */
            mm_add_item (runs, ", ",
                         g_strdup_printf (_ ("%s to %s"), mm_shape_place (shape, start).text,
                                          mm_shape_place (shape, i).text));
        }

      mm_add_sentence (text, runs->len > 0 ? g_strdup (runs->str) : NULL);
    }

  return g_string_free (text, FALSE);
}

static char *
describe_pair (MmRound *round, guint one, guint other)
{
  MmShape shape = mm_game_get_shape (mm_round_get_game (round));
  g_autofree char *face = mm_isolate (mm_phrase_face (round, one));
  g_autofree char *other_face = mm_isolate (mm_phrase_face (round, other));

  if (g_str_equal (face, other_face))
    /* Translators: a face and two places, such as "star at A1 and B3". */
    return g_strdup_printf (_ ("%s at %s and %s"), face, mm_shape_place (shape, one).text,
                            mm_shape_place (shape, other).text);

  /* Translators: two faces with their places, such as "3 plus 4 at A1 and 7 at B3". */
  return g_strdup_printf (_ ("%s at %s and %s at %s"), face, mm_shape_place (shape, one).text,
                          other_face, mm_shape_place (shape, other).text);
}

char *
mm_answer_found (MmRound *round)
{
  const MmGame *game = mm_round_get_game (round);
  GString *text = g_string_new (mm_game_get_pairs_found (game) == 0 ? _ ("No pairs yet") : NULL);

  for (guint player = 0; player < mm_game_get_n_players (game); player++)
    {
      g_autoptr (GString) pairs = g_string_new (NULL);
      g_autofree char *name = mm_phrase_player (mm_round_get_setup (round), player);

      for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
        if (mm_game_get_state (game, i) == MM_CARD_MATCHED &&
            mm_game_get_owner (game, i) == player && mm_game_get_partner (game, i) > i)
          mm_add_item (pairs, "; ", describe_pair (round, i, mm_game_get_partner (game, i)));

      if (pairs->len > 0 && mm_game_get_n_players (game) > 1)
        /* Translators: a player's name, and the pairs that they took. */
        mm_add_sentence (text, g_strdup_printf (C_ ("pairs taken", "%s: %s"), name, pairs->str));
      else
        g_string_append (text, pairs->str);
    }

  return g_string_free (text, FALSE);
}

const char *
mm_answer_edge (MmShape shape, guint index, int dx, int dy, gboolean brief)
{
  int column = (int) mm_shape_cell (shape, index).column + dx;
  int row = (int) mm_shape_cell (shape, index).row + dy;

  if (column >= 0 && column < (int) shape.columns && row >= 0 && row < (int) shape.rows)
    return brief ? _ ("Empty") : _ ("No card there");
  if (brief)
    return _ ("Edge");
  if (dx != 0)
    return dx < 0 ? _ ("Left edge") : _ ("Right edge");

  return dy < 0 ? _ ("Top edge") : _ ("Bottom edge");
}

guint
mm_answer_place (MmShape shape, const char *typed)
{
  for (guint i = 0; i < shape.n_cards; i++)
    if (g_ascii_strcasecmp (mm_shape_place (shape, i).text, typed) == 0)
      return i;

  return MM_NO_CARD;
}

char *
mm_answer_no_place (MmShape shape, const char *typed)
{
  MmShape full = { shape.columns * shape.rows, shape.columns, shape.rows };

  if (mm_answer_place (full, typed) != MM_NO_CARD && shape.halves != MM_HALVES_NONE)
    /* Translators: %s is a place, such as "D4". */
    return g_strdup_printf (_ ("%s is empty"), typed);
  if (mm_answer_place (full, typed) != MM_NO_CARD)
    /* Translators: two places, such as "D4" and "B4". */
    return g_strdup_printf (_ ("%s is empty. The last row ends at %s"), typed,
                            mm_shape_place (shape, shape.n_cards - 1).text);

  return g_strdup_printf (_ ("No card there. Columns run from A to %c, and rows from 1 to %u"),
                          (int) ('A' + shape.columns - 1), shape.rows);
}
