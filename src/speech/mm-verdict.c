/* SPDX-License-Identifier: MIT */

#include "speech/mm-verdict.h"

#include <glib/gi18n.h>
#include <math.h>

#include "game/mm-par.h"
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

static gboolean
is_new_best (MmRound *round, MmBest best)
{
  return mm_setup_sets_records (mm_round_get_setup (round)) &&
         (best.time_ms == 0 || mm_round_get_time_ms (round) < best.time_ms);
}

char *
mm_verdict_record (MmRound *round, MmBest best)
{
  const MmSetup *setup = mm_round_get_setup (round);
  g_autofree char *time = mm_phrase_duration (best.time_ms);

  if (setup->n_players > 1)
    return NULL;
  if (setup->aid != MM_AID_NONE)
    return g_strdup (_ ("A game with an aid sets no record"));
  if (setup->deal_chosen)
    return g_strdup (_ ("A chosen deal sets no record"));
  if (is_new_best (round, best))
    return g_strdup (_ ("New best time!"));

  /* Translators: %s is a time, such as "1 minute 5 seconds". */
  return g_strdup_printf (_ ("Best to beat: %s"), time);
}

char *
mm_verdict_slips (guint slips)
{
  /* Translators: a slip is a miss that a perfect memory would have avoided. */
  return g_strdup_printf (ngettext ("%u slip", "%u slips", slips), slips);
}

char *
mm_verdict_announce (MmRound *round, MmBest best, gboolean brief)
{
  const MmGame *game = mm_round_get_game (round);
  gint64 time_ms = mm_round_get_time_ms (round);
  guint misses = mm_game_get_misses (game);
  GString *text = g_string_new (NULL);

  mm_add_sentence (text, mm_verdict_headline (round));
  if (mm_game_get_n_players (game) > 1)
    mm_add_sentence (text, mm_phrase_scores (round));
  mm_add_sentence (text, mm_phrase_moves (mm_game_get_moves (game)));
  mm_add_item (text, ", ", brief ? mm_phrase_clock (time_ms) : mm_phrase_duration (time_ms));

  if (!brief && mm_game_get_n_players (game) == 1)
    {
      mm_add_item (text, ", ", g_strdup_printf (ngettext ("%u miss", "%u misses", misses), misses));
      mm_add_item (text, ", ", mm_verdict_slips (mm_game_get_slips (game)));
      /* Translators: par is the number of moves that a perfect memory needs on average. */
      mm_add_sentence (text,
                       g_strdup_printf (_ ("Par is %.1f"), mm_par (mm_game_get_n_pairs (game))));
    }
  if (!brief || is_new_best (round, best))
    mm_add_sentence (text, mm_verdict_record (round, best));

  return g_string_free (text, FALSE);
}

char *
mm_verdict_best (MmBest best, gboolean spoken)
{
  g_autofree char *time =
      spoken ? mm_phrase_duration (best.time_ms) : mm_phrase_clock (best.time_ms);

  if (best.time_ms == 0)
    return g_strdup (_ ("No best time"));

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
