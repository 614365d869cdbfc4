/* SPDX-License-Identifier: MIT */

#include "speech/mm-result-words.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "game/mm-par.h"
#include "game/mm-stars.h"
#include "speech/mm-phrases.h"

char *
mm_describe_winner (MmRound *round)
{
  const MmSetup *setup = mm_round_get_setup (round);
  g_autoptr (GString) leaders = g_string_new (NULL);
  guint n_leaders = 0;

  for (guint player = 0; player < setup->n_players; player++)
    if (mm_game_is_leading (mm_round_get_game (round), player))
      {
        mm_add_item (leaders, ", ", mm_phrase_player (setup, player));
        n_leaders++;
      }

  if (n_leaders > 1 && n_leaders == setup->n_players)
    return g_strdup (_ ("It is a tie"));
  if (n_leaders > 1)
    /* Translators: %s is a list of the players who share first place. */
    return g_strdup_printf (_ ("It is a tie: %s"), leaders->str);
  if (setup->n_players > 1 && setup->computer == MM_LEVEL_NONE)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s won"), leaders->str);

  return g_strdup (mm_game_is_leading (mm_round_get_game (round), 0) ? _ ("You won")
                                                                     : _ ("The computer won"));
}

char *
mm_phrase_slips (guint slips)
{
  /* Translators: a slip is a miss that a perfect memory would have avoided. */
  return g_strdup_printf (ngettext ("%u slip", "%u slips", slips), slips);
}

char *
mm_phrase_stars (guint stars)
{
  return stars > 0 ? g_strdup_printf (ngettext ("%u star", "%u stars", stars), stars) : NULL;
}

char *
mm_phrase_days_won (const MmDays *days)
{
  guint n_won = 0;

  for (guint i = 0; i < MM_DAYS_SHOWN; i++)
    n_won += days->won[i];
  if (n_won == 0)
    return NULL;

  return g_strdup_printf (
      ngettext ("%u day won in the last week", "%u days won in the last week", n_won), n_won);
}

static char *
praise (const MmResult *result)
{
  if (result->stars == MM_MAX_STARS)
    return g_strdup (_ ("You never forgot a card."));
  if (result->stars == MM_MAX_STARS - 1)
    return g_strdup (_ ("You remembered most of the cards."));

  return g_strdup (_ ("You found every pair."));
}

/* NULL until there has been a rematch. */
static char *
tally (const MmSetup *setup, const MmResult *result)
{
  g_autoptr (GString) wins = g_string_new (NULL);

  if (result->n_games < 2)
    return NULL;

  for (guint player = 0; player < setup->n_players; player++)
    {
      g_autofree char *name = mm_phrase_player (setup, player);

      /* Translators: %s is a player's name. */
      mm_add_item (
          wins, ", ",
          g_strdup_printf (ngettext ("%u win for %s", "%u wins for %s", result->tally[player]),
                           result->tally[player], name));
    }

  /* Translators: %s is a list such as "2 wins for Ada, 1 win for Ben". */
  return g_strdup_printf (ngettext ("After %u game: %s.", "After %u games: %s.", result->n_games),
                          result->n_games, wins->str);
}

static char *
effort (MmRound *round, const MmResult *result, MmFigures figures)
{
  guint moves = mm_game_get_moves (mm_round_get_game (round));
  g_autofree char *time = mm_phrase_duration (mm_round_get_time_ms (round));

  if (figures == MM_FIGURES_NONE)
    return NULL;
  if (figures == MM_FIGURES_NO_TIME)
    return g_strdup_printf (ngettext ("It took %u move.", "It took %u moves.", moves), moves);
  if (result->is_best_time)
    /* Translators: %s is a time, such as "1 minute 5 seconds". */
    return g_strdup_printf (
        ngettext ("%u move in %s, a new best time.", "%u moves in %s, a new best time.", moves),
        moves, time);

  /* Translators: %s is a time, such as "1 minute 5 seconds". */
  return g_strdup_printf (ngettext ("%u move in %s.", "%u moves in %s.", moves), moves, time);
}

char *
mm_describe_result (MmRound *round, const MmResult *result, MmFigures figures)
{
  const MmSetup *setup = mm_round_get_setup (round);
  GString *text = g_string_new (NULL);

  if (setup->n_players == 1)
    mm_add_item (text, " ", praise (result));
  else if (figures != MM_FIGURES_NONE)
    mm_add_item (text, " ", tally (setup, result));
  if (setup->n_players == 1 || text->len == 0)
    mm_add_item (text, "\n", effort (round, result, figures));

  return g_string_free (text, FALSE);
}

static char *
format_date (guint date, const char *format)
{
  g_autoptr (GDateTime) time = g_date_time_new_local ((int) date / 10000, (int) date / 100 % 100,
                                                      (int) date % 100, 12, 0, 0);

  return time != NULL ? g_date_time_format (time, format) : g_strdup ("");
}

/* A run is told from its second day on, and never that one has ended. */
static char *
describe_run (const MmDays *days)
{
  if (days->run < 2)
    return NULL;

  return g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", days->run), days->run);
}

char *
mm_describe_day (guint date, const MmDays *days)
{
  GString *text = g_string_new (NULL);

  /* Translators: a date, as g_date_time_format() takes it, such as "Sunday 31 January". */
  mm_add_sentence (text, format_date (date, _ ("%A %-d %B")));
  mm_add_sentence (text, describe_run (days));

  return g_string_free (text, FALSE);
}

char *
mm_describe_result_to_share (MmRound *round, const MmResult *result, MmFigures figures)
{
  g_autofree char *printed = format_date (mm_round_get_setup (round)->date, "%F");
  GString *text = g_string_new (NULL);

  /* Translators: the start of a line to share; %s is a date. */
  g_string_printf (text, _ ("Memory Match, the deal of %s"), printed);
  mm_add_item (text, ": ", mm_phrase_moves (mm_game_get_moves (mm_round_get_game (round))));
  if (figures == MM_FIGURES_ALL)
    mm_add_item (text, ", ", mm_phrase_clock (mm_round_get_time_ms (round)));
  mm_add_item (text, ", ", mm_phrase_stars (result->stars));
  mm_add_item (text, ", ", describe_run (&result->days));

  return g_string_free (text, FALSE);
}

char *
mm_narrate_win (MmRound *round, const MmResult *result, MmFigures figures, gboolean brief)
{
  const MmGame *game = mm_round_get_game (round);
  gboolean alone = mm_game_get_n_players (game) == 1;
  gint64 time_ms = mm_round_get_time_ms (round);
  GString *text = g_string_new (NULL);

  mm_add_sentence (text, mm_describe_winner (round));
  if (!alone)
    mm_add_sentence (text, mm_phrase_scores (round));

  if (figures != MM_FIGURES_NONE)
    mm_add_sentence (text, mm_phrase_moves (mm_game_get_moves (game)));
  if (figures == MM_FIGURES_ALL)
    mm_add_item (text, ", ", brief ? mm_phrase_clock (time_ms) : mm_phrase_duration (time_ms));
  if (figures != MM_FIGURES_NONE && alone && !brief)
    mm_add_item (text, ", ", mm_phrase_slips (mm_game_get_slips (game)));

  mm_add_sentence (text, mm_phrase_stars (result->stars));
  if (figures == MM_FIGURES_ALL && result->is_best_time)
    mm_add_sentence (text, g_strdup (_ ("New best time!")));
  if (figures != MM_FIGURES_NONE)
    mm_add_sentence (text, tally (mm_round_get_setup (round), result));
  if (figures != MM_FIGURES_NONE && mm_round_get_setup (round)->date != 0 && !brief)
    {
      mm_add_sentence (text, mm_describe_day (mm_round_get_setup (round)->date, &result->days));
      mm_add_sentence (text, mm_phrase_days_won (&result->days));
    }

  return g_string_free (text, FALSE);
}

/* Takes VALUE. */
static void
add_detail (GPtrArray *details, const char *title, char *value)
{
  g_ptr_array_add (details, g_strdup (title));
  g_ptr_array_add (details, value);
}

static void
add_count (GPtrArray *details, const char *title, guint count)
{
  add_detail (details, title, g_strdup_printf ("%u", count));
}

static const char *
explain_no_record (const MmSetup *setup)
{
  if (setup->n_players > 1 || mm_setup_sets_records (setup))
    return NULL;
  if (setup->sides_apart)
    return _ ("A game with its sides apart sets no record");
  if (setup->aid != MM_AID_NONE)
    return _ ("A game with an aid sets no record");

  return setup->hard_pairs ? _ ("Practising hard pairs sets no record")
                           : _ ("A chosen or repeated deal sets no record");
}

GPtrArray *
mm_list_result_details (MmRound *round, const MmResult *result, MmFigures figures)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);
  GPtrArray *details = g_ptr_array_new_with_free_func (g_free);

  add_count (details, _ ("Moves"), mm_game_get_moves (game));
  if (figures == MM_FIGURES_ALL)
    add_detail (details, _ ("Time"), mm_phrase_clock (mm_round_get_time_ms (round)));
  if (figures == MM_FIGURES_ALL && mm_setup_sets_records (setup) && !result->is_best_time)
    add_detail (details, _ ("Best time"), mm_phrase_clock (result->best.time_ms));

  if (setup->n_players == 1)
    {
      add_count (details, _ ("Misses"), mm_game_get_misses (game));
      add_count (details, _ ("Slips"), mm_game_get_slips (game));
      /* Translators: the number of moves that a perfect memory needs on average. */
      add_detail (details, _ ("Par"),
                  g_strdup_printf ("%.1f", mm_par (mm_game_get_n_pairs (game))));
    }

  if (!setup->hard_pairs && !setup->sides_apart)
    /* Translators: the number that identifies a board. */
    add_count (details, _ ("Deal"), setup->deal);
  if (explain_no_record (setup) != NULL)
    add_detail (details, explain_no_record (setup), NULL);

  return details;
}
