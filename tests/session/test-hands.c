/* SPDX-License-Identifier: MIT */

#include "person.h"
#include "round/mm-keys.h"
#include "suites.h"

#define DEAL "'deal': <'1'>"
#define QUICK DEAL ", 'rules': <'quick'>"

static void
click_card (Person *person, guint card, int wait)
{
  person_run (person, (MmCommand){ MM_VERB_CLICK_CARD, card });
  pass (person, wait);
}

static gboolean
tab (Person *person, int step)
{
  gboolean stayed = mm_session_run (person->session, (MmCommand){ MM_VERB_TAB, step });

  pass (person, 500);
  return stayed;
}

static void
change_key (Person *person, const char *nick, const char *key)
{
  g_autoptr (GVariant) before = g_settings_get_value (person->settings, "keys");
  const MmKey *displaced;

  g_settings_set_value (person->settings, "keys", mm_keys_change (before, nick, key, &displaced));
}

static void
test_choices_act_in_the_order_they_were_made (void)
{
  g_autoptr (Person) person = person_new (DEAL, "");

  person_run (person, (MmCommand){ MM_VERB_SAME_DEAL });
  play_fast (person, "space Right space", 0);
  g_assert_cmpstr (person->caption, ==, "B1. No match");
}

static void
test_a_double_click_is_one_choice (void)
{
  g_autoptr (Person) person = person_new (QUICK, "");

  mm_session_set_double_click_time (person->session, 300);
  click_card (person, 2, 290);
  click_card (person, 2, 20);
  g_assert_cmpuint (mm_game_get_open_card (person_game (person)), ==, 2);
  g_assert_cmpuint (mm_game_get_moves (person_game (person)), ==, 0);

  click_card (person, 2, 0);
  g_assert_cmpuint (mm_game_get_moves (person_game (person)), ==, 1);
}

static void
test_two_cards_in_quick_succession_are_two_choices (void)
{
  g_autoptr (Person) person = person_new (QUICK, "");

  click_card (person, 0, 10);
  click_card (person, 11, 10);
  g_assert_cmpuint (mm_game_get_pairs_found (person_game (person)), ==, 1);
}

static void
test_tab_passes_matched_cards_and_leaves_the_board (void)
{
  g_autoptr (Person) person = person_new (DEAL, "");

  turn (person, 0);
  turn (person, 11);
  play (person, "Left");
  g_assert_false (tab (person, 1));

  g_settings_set_boolean (person->settings, "tab-wraps", TRUE);
  forget (person);
  g_assert_true (tab (person, 1));
  g_assert_true (tab (person, -1));
  assert_heard (person, "B1, face down / C3, face down");
}

static void
test_a_changed_key_acts_and_is_named (void)
{
  g_autoptr (Person) person = person_new (DEAL, "");

  change_key (person, "turn", "x");
  forget (person);
  play (person, "space");
  assert_heard (person, "");
  play (person, "x question");
  assert_heard (person,
                "A1, anchor / Arrows move. X: turn. G: go to. S: status. R: row. "
                "C: column. A: all. B: cards left. F: found. Full stop: last move. L: listen. "
                "V: brief");
}

static void
test_a_key_that_is_taken_is_swapped (void)
{
  g_autoptr (Person) person = person_new (DEAL, "");

  change_key (person, "right", "r");
  forget (person);
  play (person, "r Right");
  assert_heard (person, "B1, face down / Row 1. A1 to D1 face down");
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
