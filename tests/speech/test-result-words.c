/* SPDX-License-Identifier: MIT */

#include "speech/mm-result-words.h"
#include "support.h"

/* Seven moves with one miss and no slip, in a little over ten minutes. */
static MmRound *
won_round (MmSetup setup)
{
  MmRound *round = round_from (&setup, "symbols");

  g_assert_true (mm_round_replay (round, (int[]){ 0, 1 }, 2, FALSE, 600000));
  mm_round_go_on (round);
  win_round (round);

  return round;
}

/* Takes TEXT. */
static void
assert_like (char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
  g_free (text);
}

static char *
list_details (MmRound *round, const MmResult *outcome, MmFigures figures)
{
  g_autoptr (GPtrArray) details = mm_list_result_details (round, outcome, figures);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < details->len; i++)
    if (details->pdata[i] != NULL)
      g_string_append_printf (text, "%s|", (char *) details->pdata[i]);

  return g_string_free (text, FALSE);
}

static void
test_the_win_gives_moves_then_time_then_stars (void)
{
  g_autoptr (MmRound) round = won_round (setup_for_deal (1));
  MmResult outcome = { .stars = 3, .is_best_time = TRUE };

  assert_like (mm_narrate_win (round, &outcome, MM_FIGURES_ALL, FALSE),
               "You won. 7 moves, 10 minutes*, 0 slips. 3 stars. New best time!");
  assert_like (mm_narrate_win (round, &outcome, MM_FIGURES_ALL, TRUE),
               "You won. 7 moves, 10:0?. 3 stars. New best time!");
  assert_like (mm_describe_result (round, &outcome, MM_FIGURES_ALL),
               "You never forgot a card.\n7 moves in 10 minutes*, a new best time.");

  outcome = (MmResult){ .stars = 2, .best.time_ms = 42000 };
  assert_like (list_details (round, &outcome, MM_FIGURES_ALL),
               "Moves|7|Time|10:0?|Best time|0:42|Misses|1|Slips|0|Par|9.2|Deal|1|");
}

static void
test_a_hidden_clock_hides_every_time (void)
{
  g_autoptr (MmRound) round = won_round (setup_for_deal (1));
  MmResult outcome = { .stars = 3, .is_best_time = TRUE };

  assert_text (mm_narrate_win (round, &outcome, MM_FIGURES_NO_TIME, FALSE),
               "You won. 7 moves, 0 slips. 3 stars");
  assert_text (mm_describe_result (round, &outcome, MM_FIGURES_NO_TIME),
               "You never forgot a card.\nIt took 7 moves.");

  outcome = (MmResult){ .stars = 2, .best.time_ms = 42000 };
  assert_text (list_details (round, &outcome, MM_FIGURES_NO_TIME),
               "Moves|7|Misses|1|Slips|0|Par|9.2|Deal|1|");
}

static void
test_simple_mode_has_no_figures (void)
{
  g_autoptr (MmRound) round = won_round (setup_for_deal (1));
  MmResult outcome = { .stars = 1, .is_best_time = TRUE };

  assert_text (mm_narrate_win (round, &outcome, MM_FIGURES_NONE, FALSE), "You won. 1 star");
  assert_text (mm_describe_result (round, &outcome, MM_FIGURES_NONE), "You found every pair.");
}

static void
test_hard_pairs_have_no_deal_number (void)
{
  MmSetup setup = setup_for_deal (1);
  g_autoptr (MmRound) round = NULL;

  setup.hard_pairs = TRUE;
  round = won_round (setup);
  assert_like (list_details (round, &(MmResult){ .stars = 3 }, MM_FIGURES_ALL),
               "*|Par|9.2|Practising hard pairs sets no record|");
}

static void
test_a_rematch_gives_the_tally (void)
{
  MmSetup setup = setup_for_deal (1);
  MmResult outcome = { .n_games = 3, .tally = { 1, 2 } };
  g_autoptr (MmRound) round = NULL;

  mm_setup_set_players (&setup, "2");
  mm_setup_set_names (&setup, (const char *[]){ "Ada", "Bea", NULL });
  round = won_round (setup);

  assert_text (mm_narrate_win (round, &outcome, MM_FIGURES_NO_TIME, FALSE),
               "Bea won. Ada: 0, Bea: 6. 7 moves. After 3 games: 1 win for Ada, 2 wins for Bea.");
  assert_text (mm_describe_result (round, &outcome, MM_FIGURES_ALL),
               "After 3 games: 1 win for Ada, 2 wins for Bea.");

  outcome.n_games = 1;
  assert_text (mm_describe_result (round, &outcome, MM_FIGURES_NO_TIME), "It took 7 moves.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/result-words/the-win-gives-moves-then-time-then-stars",
                   test_the_win_gives_moves_then_time_then_stars);
  g_test_add_func ("/result-words/a-hidden-clock-hides-every-time",
                   test_a_hidden_clock_hides_every_time);
  g_test_add_func ("/result-words/simple-mode-has-no-figures", test_simple_mode_has_no_figures);
  g_test_add_func ("/result-words/hard-pairs-have-no-deal-number",
                   test_hard_pairs_have_no_deal_number);
  g_test_add_func ("/result-words/a-rematch-gives-the-tally", test_a_rematch_gives_the_tally);

  return g_test_run ();
}
