/* SPDX-License-Identifier: MIT */

#include "game/mm-difficulty.h"
#include "support.h"

static MmGame *
game_after_a_miss (MmRules rules)
{
  MmGame *game = game_from ("ABCABC", rules, 1);

  g_assert_cmpint (mm_game_choose (game, 0), ==, MM_CHOICE_OPENED);
  g_assert_cmpint (mm_game_choose (game, 1), ==, MM_CHOICE_MISSED);
  g_assert_cmpstr (states_of (game), ==, "xx....");
  g_assert_cmpuint (mm_game_get_moves (game), ==, 1);
  g_assert_cmpuint (mm_game_get_misses (game), ==, 1);

  return game;
}

static void
assert_miss_lasts (MmGame *game, double seconds)
{
  g_assert_false (mm_game_update (game, seconds - 0.01));
  g_assert_cmpstr (states_of (game), ==, "xx....");
  g_assert_true (mm_game_update (game, 0.02));
  g_assert_cmpstr (states_of (game), ==, "......");
}

static void
test_the_last_pair_wins (void)
{
  g_autoptr (MmGame) game = game_from ("ABAB", MM_RULES_WAIT, 1);

  g_assert_false (mm_game_is_under_way (game));
  mm_game_choose (game, 0);
  g_assert_true (mm_game_is_under_way (game));
  g_assert_cmpuint (mm_game_get_moves (game), ==, 0);
  g_assert_cmpint (mm_game_choose (game, 2), ==, MM_CHOICE_MATCHED);
  g_assert_cmpint (mm_game_choose (game, 2), ==, MM_CHOICE_REFUSED_MATCHED);
  g_assert_cmpint (mm_game_choose (game, 4), ==, MM_CHOICE_REFUSED_NO_CARD);
  mm_game_choose (game, 1);
  g_assert_cmpint (mm_game_choose (game, 3), ==, MM_CHOICE_WON);
  g_assert_cmpint (mm_game_choose (game, 0), ==, MM_CHOICE_REFUSED_FINISHED);
  g_assert_cmpuint (mm_game_get_moves (game), ==, 2);
  g_assert_false (mm_game_is_under_way (game));
}

static void
test_wait_refuses_a_third_card_until_the_miss_ends (void)
{
  g_autoptr (MmGame) game = game_after_a_miss (MM_RULES_WAIT);

  g_assert_cmpint (mm_game_choose (game, 2), ==, MM_CHOICE_REFUSED_WAITING);
  g_assert_cmpint (mm_game_choose (game, 0), ==, MM_CHOICE_REFUSED_WAITING);
  assert_miss_lasts (game, 0.85);
  g_assert_cmpint (mm_game_choose (game, 2), ==, MM_CHOICE_OPENED);
}

static void
test_wait_and_hold_refuse_the_same_card_twice (void)
{
  for (MmRules rules = MM_RULES_WAIT; rules <= MM_RULES_HOLD; rules += 2)
    {
      g_autoptr (MmGame) game = game_from ("ABAB", rules, 1);

      mm_game_choose (game, 0);
      g_assert_cmpint (mm_game_choose (game, 0), ==, MM_CHOICE_REFUSED_OPEN);
      g_assert_cmpstr (states_of (game), ==, "o...");
      g_assert_cmpuint (mm_game_get_moves (game), ==, 0);
    }
}

static void
test_quick_counts_each_miss_down_by_itself (void)
{
  g_autoptr (MmGame) game = game_after_a_miss (MM_RULES_QUICK);

  mm_game_update (game, 0.4);
  mm_game_choose (game, 2);
  g_assert_cmpint (mm_game_choose (game, 3), ==, MM_CHOICE_MISSED);
  mm_game_update (game, 0.29);
  g_assert_cmpstr (states_of (game), ==, "xxxx..");
  mm_game_update (game, 0.02);
  g_assert_cmpstr (states_of (game), ==, "..xx..");
  mm_game_update (game, 0.4);
  g_assert_cmpstr (states_of (game), ==, "......");
}

static void
test_quick_takes_a_missed_card_as_if_face_down (void)
{
  g_autoptr (MmGame) game = game_after_a_miss (MM_RULES_QUICK);

  g_assert_cmpint (mm_game_choose (game, 0), ==, MM_CHOICE_OPENED);
  mm_game_update (game, 1);
  g_assert_cmpstr (states_of (game), ==, "o.....");
}

static void
test_quick_takes_the_open_card_back (void)
{
  g_autoptr (MmGame) game = game_from ("ABAB", MM_RULES_QUICK, 2);

  mm_game_choose (game, 0);
  g_assert_cmpint (mm_game_choose (game, 0), ==, MM_CHOICE_TAKEN_BACK);
  g_assert_cmpstr (states_of (game), ==, "....");
  g_assert_cmpuint (mm_game_get_moves (game), ==, 1);
  g_assert_cmpuint (mm_game_get_misses (game), ==, 0);
  g_assert_cmpuint (mm_game_get_turn (game), ==, 1);
}

static void
test_hold_keeps_a_miss_until_the_next_choice (void)
{
  g_autoptr (MmGame) game = game_after_a_miss (MM_RULES_HOLD);

  g_assert_false (mm_game_update (game, 1000));
  g_assert_cmpint (mm_game_choose (game, 2), ==, MM_CHOICE_OPENED);
  g_assert_cmpstr (states_of (game), ==, "..o...");
  mm_game_choose (game, 3);
  g_assert_cmpint (mm_game_choose (game, 3), ==, MM_CHOICE_OPENED);
  g_assert_cmpstr (states_of (game), ==, "...o..");
}

static void
test_a_set_time_replaces_that_of_wait_and_quick (void)
{
  for (MmRules rules = MM_RULES_WAIT; rules <= MM_RULES_HOLD; rules++)
    {
      g_autoptr (MmGame) game = game_from ("ABCABC", rules, 1);

      mm_game_set_miss_time (game, 10);
      mm_game_choose (game, 0);
      mm_game_choose (game, 1);
      if (rules == MM_RULES_HOLD)
        g_assert_false (mm_game_is_counting_down (game));
      else
        assert_miss_lasts (game, 10);
    }
}

static void
test_a_step_that_overshoots_leaves_no_debt (void)
{
  g_autoptr (MmGame) game = game_after_a_miss (MM_RULES_WAIT);

  g_assert_true (mm_game_update (game, 100));
  g_assert_false (mm_game_is_counting_down (game));
  mm_game_choose (game, 0);
  mm_game_choose (game, 1);
  assert_miss_lasts (game, 0.85);
}

static void
test_pause_freezes_the_countdown (void)
{
  g_autoptr (MmGame) game = game_after_a_miss (MM_RULES_QUICK);

  mm_game_set_paused (game, TRUE);
  g_assert_false (mm_game_update (game, 100));
  g_assert_cmpint (mm_game_choose (game, 2), ==, MM_CHOICE_REFUSED_PAUSED);
  mm_game_set_paused (game, FALSE);
  assert_miss_lasts (game, 0.7);
}

static void
test_a_match_keeps_the_turn_and_a_miss_passes_it (void)
{
  g_autoptr (MmGame) game = game_from ("ABCABC", MM_RULES_HOLD, 3);
  static const guint choices[] = { 0, 3, 1, 2, 1, 4, 2, 5 };
  static const guint turns[] = { 0, 0, 0, 1, 1, 1, 1, 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      mm_game_choose (game, choices[i]);
      g_assert_cmpuint (mm_game_get_turn (game), ==, turns[i]);
    }

  g_assert_cmpuint (mm_game_get_owner (game, 3), ==, 0);
  g_assert_cmpuint (mm_game_get_score (game, 1), ==, 2);
  g_assert_false (mm_game_is_leading (game, 0));
  g_assert_true (mm_game_is_leading (game, 1));
}

static void
test_a_slip_is_a_miss_that_memory_would_have_avoided (void)
{
  g_autoptr (MmGame) game = game_from ("ABCDEABCDE", MM_RULES_HOLD, 1);
  /* Two new cards; an old card and a new one; a known partner ignored; an old second card. */
  static const guint moves[][3] = { { 0, 1, 0 }, { 0, 2, 0 }, { 5, 3, 1 }, { 4, 1, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      mm_game_choose (game, moves[i][0]);
      g_assert_cmpint (mm_game_choose (game, moves[i][1]), ==, MM_CHOICE_MISSED);
      g_assert_cmpuint (mm_game_get_slips (game), ==, moves[i][2]);
    }
}

static char *
describe (const MmGame *game)
{
  return g_strdup_printf ("%s %u %u %u %u %u", states_of (game), mm_game_get_moves (game),
                          mm_game_get_misses (game), mm_game_get_slips (game),
                          mm_game_get_turn (game), mm_game_get_choices (game)->len);
}

static void
check_invariants (const MmGame *game, MmRules rules)
{
  guint counts[MM_CARD_MATCHED + 1] = { 0 };
  guint scores = 0;

  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    {
      MmCardState state = mm_game_get_state (game, i);

      counts[state]++;
      g_assert_cmpint (state == MM_CARD_OPEN, ==, i == mm_game_get_open_card (game));
      g_assert_cmpint (state == MM_CARD_MATCHED, ==,
                       mm_game_get_state (game, mm_game_get_partner (game, i)) == MM_CARD_MATCHED);
    }
  for (guint player = 0; player < mm_game_get_n_players (game); player++)
    scores += mm_game_get_score (game, player);

  g_assert_cmpuint (counts[MM_CARD_MATCHED] / 2, ==, mm_game_get_pairs_found (game));
  g_assert_cmpuint (scores, ==, mm_game_get_pairs_found (game));
  g_assert_cmpuint (mm_game_get_moves (game), ==, mm_game_get_choices (game)->len / 2);
  g_assert_cmpuint (mm_game_get_slips (game), <=, mm_game_get_misses (game));

  if (rules != MM_RULES_QUICK)
    {
      g_assert_cmpuint (mm_game_get_moves (game), ==, scores + mm_game_get_misses (game));
      g_assert_true (counts[MM_CARD_MISSED] == 0 ||
                     (counts[MM_CARD_MISSED] == 2 && counts[MM_CARD_OPEN] == 0));
    }
}

static void
test_random_play_keeps_the_invariants (void)
{
  for (guint seed = 0; seed < 300; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GArray) cards = mm_deal (rand, 2 + seed % 7, 20, NULL, NULL);
      g_autoptr (MmGame) game =
          mm_game_new (&g_array_index (cards, MmCard, 0), cards->len, seed % 3, 1 + seed % 4);

      while (!mm_game_is_won (game))
        {
          g_autofree char *before = describe (game);
          int dice = g_rand_int_range (rand, 0, 20);

          if (dice == 0)
            mm_game_set_paused (game, g_rand_int_range (rand, 0, 4) == 0);
          else if (dice < 8)
            mm_game_update (game, g_rand_double (rand));
          else if (MM_CHOICE_IS_REFUSED (
                       mm_game_choose (game, g_rand_int_range (rand, 0, (int) cards->len + 1))))
            assert_text (describe (game), before);

          check_invariants (game, seed % 3);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/the-last-pair-wins", test_the_last_pair_wins);
  g_test_add_func ("/rules/wait-refuses-a-third-card-until-the-miss-ends",
                   test_wait_refuses_a_third_card_until_the_miss_ends);
  g_test_add_func ("/rules/wait-and-hold-refuse-the-same-card-twice",
                   test_wait_and_hold_refuse_the_same_card_twice);
  g_test_add_func ("/rules/quick-counts-each-miss-down-by-itself",
                   test_quick_counts_each_miss_down_by_itself);
  g_test_add_func ("/rules/quick-takes-a-missed-card-as-if-face-down",
                   test_quick_takes_a_missed_card_as_if_face_down);
  g_test_add_func ("/rules/quick-takes-the-open-card-back", test_quick_takes_the_open_card_back);
  g_test_add_func ("/rules/hold-keeps-a-miss-until-the-next-choice",
                   test_hold_keeps_a_miss_until_the_next_choice);
  g_test_add_func ("/rules/a-set-time-replaces-that-of-wait-and-quick",
                   test_a_set_time_replaces_that_of_wait_and_quick);
  g_test_add_func ("/rules/a-step-that-overshoots-leaves-no-debt",
                   test_a_step_that_overshoots_leaves_no_debt);
  g_test_add_func ("/rules/pause-freezes-the-countdown", test_pause_freezes_the_countdown);
  g_test_add_func ("/rules/a-match-keeps-the-turn-and-a-miss-passes-it",
                   test_a_match_keeps_the_turn_and_a_miss_passes_it);
  g_test_add_func ("/rules/a-slip-is-a-miss-that-memory-would-have-avoided",
                   test_a_slip_is_a_miss_that_memory_would_have_avoided);
  g_test_add_func ("/rules/random-play-keeps-the-invariants",
                   test_random_play_keeps_the_invariants);

  return g_test_run ();
}
