/* SPDX-License-Identifier: MIT */

#include "player.h"
#include "round/mm-keys.h"
#include "suites.h"

#define DEAL "'deal': <'1'>"
#define QUICK DEAL ", 'rules': <'quick'>"

static void
click (Player *player, guint card, int wait)
{
  player_run (player, (MmCommand){ MM_VERB_CHOOSE_CARD, .card = card });
  pass (player, wait);
}

static gboolean
tab (Player *player, int step)
{
  gboolean stayed = mm_session_run (player->session, (MmCommand){ MM_VERB_TAB, .step = step });

  pass (player, 500);
  return stayed;
}

static void
change_key (Player *player, const char *nick, const char *key)
{
  g_autoptr (GVariant) before = g_settings_get_value (player->settings, "keys");
  const MmKey *displaced;

  g_settings_set_value (player->settings, "keys", mm_keys_change (before, nick, key, &displaced));
}

static void
test_choices_act_in_the_order_they_were_made (void)
{
  g_autoptr (Player) player = player_new (DEAL, "");

  mm_dealer_deal_again (player->dealer);
  play_fast (player, "space Right space", 0);
  g_assert_cmpstr (player->caption, ==, "B1, snowflake. No match");
}

static void
test_a_double_click_is_one_choice (void)
{
  g_autoptr (Player) player = player_new (QUICK, "");

  mm_session_set_double_click_time (player->session, 300);
  click (player, 2, 290);
  click (player, 2, 20);
  g_assert_cmpuint (mm_game_get_open_card (player_game (player)), ==, 2);
  g_assert_cmpuint (mm_game_get_moves (player_game (player)), ==, 0);

  click (player, 2, 0);
  g_assert_cmpuint (mm_game_get_moves (player_game (player)), ==, 1);
}

static void
test_two_cards_in_quick_succession_are_two_choices (void)
{
  g_autoptr (Player) player = player_new (QUICK, "");

  click (player, 0, 10);
  click (player, 11, 10);
  g_assert_cmpuint (mm_game_get_pairs_found (player_game (player)), ==, 1);
}

static void
test_tab_passes_matched_cards_and_leaves_the_board (void)
{
  g_autoptr (Player) player = player_new (DEAL, "");

  turn (player, 0);
  turn (player, 11);
  play (player, "Left");
  g_assert_false (tab (player, 1));

  g_settings_set_boolean (player->settings, "tab-wraps", TRUE);
  forget (player);
  g_assert_true (tab (player, 1));
  g_assert_true (tab (player, -1));
  assert_heard (player, "B1, face down / C3, face down");
}

static void
test_a_changed_key_acts_and_is_named (void)
{
  g_autoptr (Player) player = player_new (DEAL, "");

  change_key (player, "turn", "x");
  forget (player);
  play (player, "space");
  assert_heard (player, "");
  play (player, "x question");
  assert_heard (player, "A1, anchor / Arrows move. X: turn. G: go to. S: status. R: row. "
                        "C: column. B: cards left. F: found. Full stop: last move. L: listen. "
                        "V: brief");
}

static void
test_a_key_that_is_taken_is_swapped (void)
{
  g_autoptr (Player) player = player_new (DEAL, "");

  change_key (player, "right", "r");
  forget (player);
  play (player, "r Right");
  assert_heard (player, "B1, face down / Row 1. A1 to D1 face down");
}

static void
test_a_key_of_the_window_cannot_be_taken (void)
{
  g_autoptr (GVariant) none = g_variant_ref_sink (g_variant_new ("a{ss}", NULL));
  const MmKey *displaced;

  g_assert_null (mm_keys_change (none, "turn", "F6", &displaced));
  g_assert_null (mm_keys_change (none, "turn", "Tab", &displaced));
}

void
add_hands_tests (void)
{
  g_test_add_func ("/hands/choices-act-in-the-order-they-were-made",
                   test_choices_act_in_the_order_they_were_made);
  g_test_add_func ("/hands/a-double-click-is-one-choice", test_a_double_click_is_one_choice);
  g_test_add_func ("/hands/two-cards-in-quick-succession-are-two-choices",
                   test_two_cards_in_quick_succession_are_two_choices);
  g_test_add_func ("/hands/tab-passes-matched-cards-and-leaves-the-board",
                   test_tab_passes_matched_cards_and_leaves_the_board);
  g_test_add_func ("/hands/a-changed-key-acts-and-is-named", test_a_changed_key_acts_and_is_named);
  g_test_add_func ("/hands/a-key-that-is-taken-is-swapped", test_a_key_that_is_taken_is_swapped);
  g_test_add_func ("/hands/a-key-of-the-window-cannot-be-taken",
                   test_a_key_of_the_window_cannot_be_taken);
}
