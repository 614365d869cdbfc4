/* SPDX-License-Identifier: MIT */

#include "speech/mm-verdict.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/mm-text.h"
#include "game/mm-par.h"
#include "game/mm-stars.h"
#include "speech/mm-phrases.h"

/* Averages closer than this many moves count as level. */
#define LEVEL 0.5

char *
mm_verdict_headline (MmRound *round)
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
mm_verdict_slips (guint slips)
{
  /* Translators: a slip is a miss that a perfect memory would have avoided. */
  return g_strdup_printf (ngettext ("%u slip", "%u slips", slips), slips);
}

char *
mm_verdict_stars (guint stars)
{
  return stars > 0 ? g_strdup_printf (ngettext ("%u star", "%u stars", stars), stars) : NULL;
}

static char *
praise (const MmOutcome *outcome)
{
  if (outcome->stars == MM_MAX_STARS)
    return g_strdup (_ ("You never forgot a card."));
  if (outcome->stars == MM_MAX_STARS - 1)
    return g_strdup (_ ("You remembered most of the cards."));

  return g_strdup (_ ("You found every pair."));
}

/* NULL until there has been a rematch. */
static char *
tally (const MmSetup *setup, const MmOutcome *outcome)
{
  g_autoptr (GString) wins = g_string_new (NULL);

  if (outcome->n_games < 2)
    return NULL;

  for (guint player = 0; player < setup->n_players; player++)
    {
      g_autofree char *name = mm_phrase_player (setup, player);

      /* Translators: %s is a player's name. */
      mm_add_item (
          wins, ", ",
          g_strdup_printf (ngettext ("%u win for %s", "%u wins for %s", outcome->tally[player]),
                           outcome->tally[player], name));
    }

  /* Translators: %s is a list such as "2 wins for Ada, 1 win for Ben". */
  return g_strdup_printf (ngettext ("After %u game: %s.", "After %u games: %s.", outcome->n_games),
                          outcome->n_games, wins->str);
}

static char *
effort (MmRound *round, const MmOutcome *outcome, MmFigures figures)
{
  guint moves = mm_game_get_moves (mm_round_get_game (round));
  g_autofree char *time = mm_phrase_duration (mm_round_get_time_ms (round));

  if (figures == MM_FIGURES_NONE)
    return NULL;
  if (figures == MM_FIGURES_NO_TIME)
    return g_strdup_printf (ngettext ("It took %u move.", "It took %u moves.", moves), moves);
  if (outcome->new_best)
    /* Translators: %s is a time, such as "1 minute 5 seconds". */
    return g_strdup_printf (
        ngettext ("%u move in %s, a new best time.", "%u moves in %s, a new best time.", moves),
        moves, time);

  /* Translators: %s is a time, such as "1 minute 5 seconds". */
  return g_strdup_printf (ngettext ("%u move in %s.", "%u moves in %s.", moves), moves, time);
}

char *
mm_verdict_sentence (MmRound *round, const MmOutcome *outcome, MmFigures figures)
{
  const MmSetup *setup = mm_round_get_setup (round);
  GString *text = g_string_new (NULL);

  if (setup->n_players == 1)
    mm_add_item (text, " ", praise (outcome));
  else if (figures != MM_FIGURES_NONE)
    mm_add_item (text, " ", tally (setup, outcome));
  if (setup->n_players == 1 || text->len == 0)
    mm_add_item (text, "\n", effort (round, outcome, figures));

  return g_string_free (text, FALSE);
}

char *
mm_verdict_announce (MmRound *round, const MmOutcome *outcome, MmFigures figures, gboolean brief)
{
  const MmGame *game = mm_round_get_game (round);
  gboolean alone = mm_game_get_n_players (game) == 1;
  gint64 time_ms = mm_round_get_time_ms (round);
  GString *text = g_string_new (NULL);

  mm_add_sentence (text, mm_verdict_headline (round));
  if (!alone)
    mm_add_sentence (text, mm_phrase_scores (round));

  if (figures != MM_FIGURES_NONE)
    mm_add_sentence (text, mm_phrase_moves (mm_game_get_moves (game)));
  if (figures == MM_FIGURES_ALL)
    mm_add_item (text, ", ", brief ? mm_phrase_clock (time_ms) : mm_phrase_duration (time_ms));
  if (figures != MM_FIGURES_NONE && alone && !brief)
    mm_add_item (text, ", ", mm_verdict_slips (mm_game_get_slips (game)));

  mm_add_sentence (text, mm_verdict_stars (outcome->stars));
  if (figures == MM_FIGURES_ALL && outcome->new_best)
    mm_add_sentence (text, g_strdup (_ ("New best time!")));
  if (figures != MM_FIGURES_NONE)
    mm_add_sentence (text, tally (mm_round_get_setup (round), outcome));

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
  if (setup->aid != MM_AID_NONE)
    return _ ("A game with an aid sets no record");

  return setup->hard_pairs ? _ ("Practising hard pairs sets no record")
                           : _ ("A chosen or repeated deal sets no record");
}

GPtrArray *
mm_verdict_details (MmRound *round, const MmOutcome *outcome, MmFigures figures)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);
  GPtrArray *details = g_ptr_array_new_with_free_func (g_free);

  add_count (details, _ ("Moves"), mm_game_get_moves (game));
  if (figures == MM_FIGURES_ALL)
    add_detail (details, _ ("Time"), mm_phrase_clock (mm_round_get_time_ms (round)));
  if (figures == MM_FIGURES_ALL && mm_setup_sets_records (setup) && !outcome->new_best)
    add_detail (details, _ ("Best time"), mm_phrase_clock (outcome->best.time_ms));

  if (setup->n_players == 1)
    {
      add_count (details, _ ("Misses"), mm_game_get_misses (game));
      add_count (details, _ ("Slips"), mm_game_get_slips (game));
      /* Translators: the number of moves that a perfect memory needs on average. */
      add_detail (details, _ ("Par"),
                  g_strdup_printf ("%.1f", mm_par (mm_game_get_n_pairs (game))));
    }

  if (!setup->hard_pairs)
    /* Translators: the number that identifies a board. */
    add_count (details, _ ("Deal"), setup->deal);
  if (explain_no_record (setup) != NULL)
    add_detail (details, explain_no_record (setup), NULL);

  return details;
}

MmFigures
mm_figures_from_settings (GSettings *settings)
{
  if (g_settings_get_boolean (settings, "simple"))
    return MM_FIGURES_NONE;

  return g_settings_get_boolean (settings, "show-clock") ? MM_FIGURES_ALL : MM_FIGURES_NO_TIME;
}

char *
mm_verdict_best (MmBest best)
{
  g_autofree char *time = mm_phrase_duration (best.time_ms);

  return g_strdup_printf (_ ("Best time %s, fewest moves %u"), time, best.moves);
}

char *
mm_verdict_trend (const GArray *games, guint n_pairs)
{
  MmTrend trend = mm_trend_measure (games);
  double par = mm_par (n_pairs);

  if (trend.n_games == 0)
    return g_strdup_printf (_ ("Par is %.1f moves, and a trend shows after four games."), par);

  if (fabs (trend.moves_now - trend.moves_before) < LEVEL)
    return g_strdup_printf (_ ("You are steady at %.1f moves against a par of %.1f, and slips went "
                               "from %.1f to %.1f a game."),
                            trend.moves_now, par, trend.slips_before, trend.slips_now);

  if (trend.moves_now < trend.moves_before)
    return g_strdup_printf (_ ("You are improving: moves fell from %.1f to %.1f against a par of "
                               "%.1f, and slips went from %.1f to %.1f a game."),
                            trend.moves_before, trend.moves_now, par, trend.slips_before,
                            trend.slips_now);

  return g_strdup_printf (_ ("Lately moves rose from %.1f to %.1f against a par of %.1f, and slips "
                             "went from %.1f to %.1f a game."),
                          trend.moves_before, trend.moves_now, par, trend.slips_before,
                          trend.slips_now);
}
