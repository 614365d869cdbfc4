/* SPDX-License-Identifier: MIT */

#include "player.h"
#include "suites.h"

#define DEAL "'deal': <'1'>"
#define ONE "'brief': <true>, 'scanning': <'one'>, 'scan-time': <1.0>"
#define TWO "'brief': <true>, 'scanning': <'two'>"
#define DWELL_MS 1000
#define PATIENCE_MS 60000

static gboolean
is_lit (Player *player, guint card)
{
  return player->scan.first <= card && card <= player->scan.last;
}

static void
wait_for_highlight (Player *player, guint card)
{
  for (int waited = 0; !is_lit (player, card); waited += 10)
    {
      g_assert_cmpint (waited, <, PATIENCE_MS);
      pass (player, 10);
    }
}

/* With one switch: once for the card's row, if that is what is highlighted, and once for it. */
static void
pick (Player *player, guint card)
{
  gboolean row;

  do
    {
      wait_for_highlight (player, card);
      row = player->scan.first != player->scan.last;
      pass (player, 450);
      play_fast (player, "space", 0);
    }
  while (row);
}

static void
test_one_switch_wins (void)
{
  static const char *const games[] = { DEAL, DEAL ", 'difficulty': <'medium'>",
                                       DEAL ", 'deck': <'melodies'>" };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (Player) player = player_new (games[i], ONE);
      const MmGame *game = player_game (player);

      for (guint card = mm_game_get_shape (game).n_cards; card-- > 0;)
        if (mm_game_get_state (game, card) != MM_CARD_MATCHED)
          {
            pick (player, card);
            pick (player, mm_game_get_partner (game, card));
          }

      g_assert_true (mm_game_is_won (game));
      g_assert_cmpuint (mm_game_get_moves (game), ==, mm_game_get_n_pairs (game));
      g_assert_false (mm_session_takes_switches (player->session));
    }
}

static void
test_the_highlight_is_spoken_and_read_aloud (void)
{
  g_autoptr (Player) player = player_new (DEAL, ONE);

  assert_heard (player, "A1 / 4 by 3. Your switch chooses what is highlighted");
  wait_for_highlight (player, 2);
  assert_heard (player, "B1 / C1");
  assert_read (player, "A1 / B1 / C1");
}

static void
test_more_than_sixteen_cards_go_by_row (void)
{
  g_autoptr (Player) player = player_new (DEAL ", 'pairs': <'9'>", TWO);

  forget (player);
  play (player, "space Return space");
  assert_heard (player, "Row 2 / A2 / B2");
}

static void
test_matched_cards_are_skipped (void)
{
  g_autoptr (Player) player = player_new (DEAL, ONE);

  pick (player, 11);
  pick (player, 0);
  wait_for_highlight (player, 10);
  forget (player);
  pass (player, DWELL_MS);
  assert_heard (player, "B1");
}

static void
test_the_scan_waits_for_a_miss (void)
{
  g_autoptr (Player) player = player_new (DEAL, ONE ", 'miss-time': <5.0>");

  pick (player, 0);
  pick (player, 1);
  pass (player, 4900);
  g_assert_cmpuint (player->scan.first, ==, MM_NO_STOP);
  pass (player, 500);
  g_assert_cmpuint (player->scan.first, ==, 2);
}

static void
test_the_scan_goes_on_under_hold (void)
{
  g_autoptr (Player) player = player_new (DEAL ", 'rules': <'hold'>", ONE);

  pick (player, 0);
  pick (player, 1);
  wait_for_highlight (player, 2);
  g_assert_cmpint (mm_game_get_state (player_game (player), 1), ==, MM_CARD_MISSED);
}

static void
test_a_switch_releases_the_computer (void)
{
  g_autoptr (Player) player =
      player_new (DEAL ", 'computer': <'perfect'>", ONE ", 'computer-pace': <0.0>");

  pick (player, 0);
  pick (player, 1);
  pass (player, 10000);
  g_assert_cmpuint (mm_game_get_moves (player_game (player)), ==, 1);
  g_assert_cmpuint (player->scan.first, ==, MM_NO_STOP);

  play (player, "space");
  pass (player, 5000);
  g_assert_cmpuint (mm_game_get_moves (player_game (player)), ==, 2);
}

static void
test_the_scan_rests_after_three_rounds (void)
{
  g_autoptr (Player) player = player_new (DEAL, ONE);

  wait_for_highlight (player, 1);
  pass (player, (3 * 12 - 1) * DWELL_MS - 10);
  g_assert_cmpuint (player->scan.first, ==, 11);
  pass (player, 500);
  g_assert_cmpuint (player->scan.first, ==, MM_NO_STOP);
  g_assert_false (player_has_timer (player));

  play (player, "Return");
  g_assert_cmpuint (player->scan.first, ==, 0);
  g_assert_false (mm_game_is_under_way (player_game (player)));
}

static void
test_a_bouncing_switch_is_one_choice (void)
{
  g_autoptr (Player) player = player_new (DEAL ", 'difficulty': <'medium'>", ONE);

  play_fast (player, "space space space", 50);
  g_assert_cmpuint (player->scan.last, ==, 0);
  g_assert_false (mm_game_is_under_way (player_game (player)));
}

static void
test_a_switch_ends_a_pause_and_turns_nothing (void)
{
  g_autoptr (Player) player = player_new (DEAL, ONE);

  pick (player, 1);
  player_run (player, (MmCommand){ MM_VERB_PAUSE });
  pass (player, 5000);
  play (player, "space");
  g_assert_false (mm_game_is_paused (player_game (player)));
  g_assert_cmpuint (mm_game_get_moves (player_game (player)), ==, 0);
  wait_for_highlight (player, 2);
}

static void
test_a_helper_can_use_the_keyboard (void)
{
  g_autoptr (Player) player = player_new (DEAL, ONE);

  play (player, "Down Right");
  pass (player, 5000);
  play (player, "Return");
  g_assert_cmpuint (mm_game_get_open_card (player_game (player)), ==, 5);
}

void
add_scanning_tests (void)
{
  g_test_add_func ("/scanning/one-switch-wins", test_one_switch_wins);
  g_test_add_func ("/scanning/the-highlight-is-spoken-and-read-aloud",
                   test_the_highlight_is_spoken_and_read_aloud);
  g_test_add_func ("/scanning/more-than-sixteen-cards-go-by-row",
                   test_more_than_sixteen_cards_go_by_row);
  g_test_add_func ("/scanning/matched-cards-are-skipped", test_matched_cards_are_skipped);
  g_test_add_func ("/scanning/the-scan-waits-for-a-miss", test_the_scan_waits_for_a_miss);
  g_test_add_func ("/scanning/the-scan-goes-on-under-hold", test_the_scan_goes_on_under_hold);
  g_test_add_func ("/scanning/a-switch-releases-the-computer", test_a_switch_releases_the_computer);
  g_test_add_func ("/scanning/the-scan-rests-after-three-rounds",
                   test_the_scan_rests_after_three_rounds);
  g_test_add_func ("/scanning/a-bouncing-switch-is-one-choice",
                   test_a_bouncing_switch_is_one_choice);
  g_test_add_func ("/scanning/a-switch-ends-a-pause-and-turns-nothing",
                   test_a_switch_ends_a_pause_and_turns_nothing);
  g_test_add_func ("/scanning/a-helper-can-use-the-keyboard", test_a_helper_can_use_the_keyboard);
}
