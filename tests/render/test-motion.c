/* SPDX-License-Identifier: MIT */

#include "render/mm-motion.h"
#include "suites.h"
#include "support.h"

#define FRAME (1 / 60.0)

static MmRound *
deal (MmMotion *motion, MmLayout *layout)
{
  MmSetup setup = setup_for_deal (1);
  MmRound *round = round_from (&setup, "symbols");

  *layout =
      mm_layout_new (mm_game_get_shape (mm_round_get_game (round)), SQUARE_CARDS, 640, 480, 20, 0);
  motion->hover = MM_NO_CARD;
  mm_motion_start (motion, round);

  return round;
}

/* The seconds until all is at rest, where it must be what the game has. */
static double
run (MmMotion *motion, MmRound *round, const MmLayout *layout)
{
  double seconds = 0;

  for (gboolean moving = mm_motion_step (motion, round, 0); moving;)
    {
      g_assert_cmpfloat (seconds, <, 2);
      seconds += FRAME;
      moving = mm_motion_step (motion, round, FRAME);
    }

  for (guint i = 0; i < layout->shape.n_cards; i++)
    {
      MmPose pose = mm_motion_get_pose (motion, layout, i);

      g_assert_cmpint (pose.face_up, ==, mm_round_shows_face (round, i));
      g_assert_cmpfloat (pose.settled, ==,
                         mm_game_get_state (mm_round_get_game (round), i) == MM_CARD_MATCHED);
      g_assert_cmpfloat (pose.width, ==, 1);
      g_assert_cmpfloat (pose.height, ==, 1);
      g_assert_true (pose.burst == 0 || pose.burst == 1);
      g_assert_cmpint (pose.rect.x, ==, mm_card_rect (layout, i).x);
      g_assert_true (pose.rect.y == mm_card_rect (layout, i).y || i == motion->hover);
    }

  return seconds;
}

static void
test_a_new_game_is_dealt_from_a_pile_and_a_continued_one_is_not (void)
{
  MmMotion motion = { 0 };
  MmLayout layout;
  g_autoptr (MmRound) round = deal (&motion, &layout);

  g_assert_cmpint (mm_motion_get_pose (&motion, &layout, 0).rect.x, ==,
                   mm_motion_get_pose (&motion, &layout, 11).rect.x);
  g_assert_cmpfloat_with_epsilon (run (&motion, round, &layout), 0.5, 2 * FRAME);

  match_card (round, 0);
  mm_motion_start (&motion, round);
  g_assert_cmpfloat (run (&motion, round, &layout), ==, 0);
}

static void
test_a_match_turns_then_bursts_then_settles (void)
{
  MmMotion motion = { 0 };
  MmLayout layout;
  g_autoptr (MmRound) round = deal (&motion, &layout);
  g_autoptr (GString) seen = g_string_new (".");

  run (&motion, round, &layout);
  match_card (round, 0);
  while (mm_motion_step (&motion, round, FRAME))
    {
      MmPose pose = mm_motion_get_pose (&motion, &layout, 0);
      const char *stage = pose.settled > 0 ? "s" : pose.burst > 0 ? "b" : pose.face_up ? "u" : "d";

      if (!g_str_has_suffix (seen->str, stage))
        g_string_append (seen, stage);
    }

  g_assert_cmpstr (seen->str, ==, ".dubs");
}

static void
test_a_card_lifts_under_the_pointer (void)
{
  MmMotion motion = { 0 };
  MmLayout layout;
  g_autoptr (MmRound) round = deal (&motion, &layout);

  motion.hover = 3;
  run (&motion, round, &layout);
  g_assert_cmpint (mm_motion_get_pose (&motion, &layout, 3).rect.y, <, layout.y);

  match_card (round, 3);
  run (&motion, round, &layout);
  g_assert_cmpint (mm_motion_get_pose (&motion, &layout, 3).rect.y, ==, layout.y);
}

static void
test_nothing_moves_when_motion_is_reduced (void)
{
  MmMotion motion = { .still = TRUE };
  MmLayout layout;
  g_autoptr (MmRound) round = deal (&motion, &layout);

  motion.hover = 1;
  g_assert_cmpfloat (run (&motion, round, &layout), ==, 0);
  g_assert_cmpint (mm_motion_get_pose (&motion, &layout, 1).rect.y, ==, layout.y);
  match_card (round, 0);
  g_assert_cmpfloat (run (&motion, round, &layout), ==, 0);

  /* A pair that is to leave is seen first, and then goes at once. */
  motion.remove_found = TRUE;
  match_card (round, 1);
  mm_motion_step (&motion, round, 0.5);
  g_assert_true (mm_motion_get_pose (&motion, &layout, 1).face_up);
  g_assert_cmpfloat (mm_motion_get_pose (&motion, &layout, 1).settled, ==, 0);
  run (&motion, round, &layout);
}

static void
test_any_play_comes_to_rest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint game = 0; game < 200; game++)
    {
      MmMotion motion = { .remove_found = game % 2 == 1 };
      MmLayout layout;
      g_autoptr (MmRound) round = deal (&motion, &layout);

      for (guint choice = 0; choice < game; choice++)
        {
          double gap = g_rand_double_range (rand, 0, 0.4);

          motion.hover = g_rand_int_range (rand, 0, 12);
          motion.still = g_rand_int_range (rand, 0, 10) == 0;
          mm_round_choose (round, motion.hover);
          mm_round_update (round, gap);
          mm_motion_step (&motion, round, gap);
        }
      run (&motion, round, &layout);
    }
}

void
add_motion_tests (void)
{
  g_test_add_func ("/motion/a-new-game-is-dealt-from-a-pile-and-a-continued-one-is-not",
                   test_a_new_game_is_dealt_from_a_pile_and_a_continued_one_is_not);
  g_test_add_func ("/motion/a-match-turns-then-bursts-then-settles",
                   test_a_match_turns_then_bursts_then_settles);
  g_test_add_func ("/motion/a-card-lifts-under-the-pointer", test_a_card_lifts_under_the_pointer);
  g_test_add_func ("/motion/nothing-moves-when-motion-is-reduced",
                   test_nothing_moves_when_motion_is_reduced);
  g_test_add_func ("/motion/any-play-comes-to-rest", test_any_play_comes_to_rest);
}
