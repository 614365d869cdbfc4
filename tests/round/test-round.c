/* SPDX-License-Identifier: MIT */

#include "support.h"

static guint
n_choices (MmRound *round)
{
  return mm_game_get_choices (mm_round_get_game (round))->len;
}

static MmRound *
round_after_a_miss (MmRules rules, const char *players, double pace)
{
  MmSetup setup = setup_for_deal (1);
  MmRound *round;

  setup.rules = rules;
  mm_setup_set_players (&setup, players);
  round = round_from (&setup, "symbols");
  mm_round_set_timing (round, 0, pace);
  mm_round_choose (round, 0);
  mm_round_choose (round, 1);

  return round;
}

static void
test_the_clock_starts_at_the_first_flip_and_stops_at_the_win (void)
{
  MmSetup setup = setup_for_deal (1);
  g_autoptr (MmRound) round = round_from (&setup, "symbols");

  mm_round_pause (round);
  g_assert_false (mm_round_is_waiting (round));
  g_assert_false (mm_round_clock_runs (round));
  match_card (round, 0);
  g_assert_true (mm_round_clock_runs (round));
  win_round (round);
  g_assert_false (mm_round_clock_runs (round));
}

static void
test_a_card_resumes_and_does_not_turn (void)
{
  g_autoptr (MmRound) round = round_after_a_miss (MM_RULES_QUICK, "1", 0);

  mm_round_pause (round);
  g_assert_false (mm_round_clock_runs (round));
  g_assert_false (mm_round_is_busy (round));

  mm_round_choose (round, 5);
  g_assert_true (mm_round_clock_runs (round));
  g_assert_cmpstr (states_of (mm_round_get_game (round)), ==, "xx..........");
}

static void
test_aids_show_faces_and_set_no_record (void)
{
  for (MmAid aid = MM_AID_PREVIEW; aid <= MM_AID_PRACTICE; aid++)
    {
      MmSetup setup = setup_for_deal (1);
      g_autoptr (MmRound) round = NULL;

      setup.aid = aid;
      round = round_from (&setup, "symbols");
      g_assert_false (mm_setup_sets_records (&setup));
      g_assert_true (mm_round_shows_face (round, 5));

      mm_round_choose (round, 0);
      g_assert_cmpint (mm_round_shows_face (round, 5), ==, aid == MM_AID_PRACTICE);
      g_assert_cmpuint (n_choices (round), ==, aid == MM_AID_PRACTICE);
    }
}

static void
test_the_computer_lets_a_miss_be_seen (void)
{
  for (MmRules rules = MM_RULES_WAIT; rules <= MM_RULES_HOLD; rules++)
    {
      g_autoptr (MmRound) round = round_after_a_miss (rules, "perfect", 0.01);
      MmEvent last = mm_round_choose (round, 5);
      guint steps = 0;

      g_assert_cmpint (last.choice, ==, MM_CHOICE_REFUSED_OUT_OF_TURN);

      for (; n_choices (round) == 2; steps++)
        last = mm_round_update (round, 0.05);
      g_assert_cmpuint (steps, >=, 17);
      g_assert_true (last.by_computer);
      g_assert_null (strchr (states_of (mm_round_get_game (round)), 'x'));
    }
}

static void
test_the_computer_pauses_with_the_game (void)
{
  g_autoptr (MmRound) round = round_after_a_miss (MM_RULES_HOLD, "average", 1);

  mm_round_pause (round);
  mm_round_update (round, 100);
  g_assert_cmpuint (n_choices (round), ==, 2);
}

static void
test_the_computer_can_wait_for_a_key_before_each_move (void)
{
  g_autoptr (MmRound) round = round_after_a_miss (MM_RULES_HOLD, "average", 0);

  mm_round_update (round, 100);
  g_assert_cmpuint (n_choices (round), ==, 2);
  g_assert_false (mm_round_is_busy (round));

  mm_round_choose (round, 0);
  for (guint i = 0; i < 10; i++)
    mm_round_update (round, 100);
  g_assert_cmpuint (n_choices (round), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/round/the-clock-starts-at-the-first-flip-and-stops-at-the-win",
                   test_the_clock_starts_at_the_first_flip_and_stops_at_the_win);
  g_test_add_func ("/round/a-card-resumes-and-does-not-turn",
                   test_a_card_resumes_and_does_not_turn);
  g_test_add_func ("/round/aids-show-faces-and-set-no-record",
                   test_aids_show_faces_and_set_no_record);
  g_test_add_func ("/round/the-computer-lets-a-miss-be-seen",
                   test_the_computer_lets_a_miss_be_seen);
  g_test_add_func ("/round/the-computer-pauses-with-the-game",
                   test_the_computer_pauses_with_the_game);
  g_test_add_func ("/round/the-computer-can-wait-for-a-key-before-each-move",
                   test_the_computer_can_wait_for_a_key_before_each_move);

  return g_test_run ();
}
