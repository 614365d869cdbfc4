/* SPDX-License-Identifier: MIT */

#include "person.h"
#include "suites.h"

/* A1 and D3 are anchors, and B1 is a snowflake. */
#define TOGETHER "'deal': <'1'>, 'players': <'2'>"
#define NAMES "'player-names': <['Ana', 'Bo']>"

static void
click_card (Person *person, guint card, int wait)
{
  click (person, (MmCommand){ MM_VERB_CLICK_CARD, card }, FALSE);
  pass (person, wait);
}

static void
test_a_game_by_pointer_shows_no_guides_until_a_key (void)
{
  g_autoptr (Person) person = person_new ("'deal': <'1'>", "");

  click (person, (MmCommand){ MM_VERB_NEW_GAME }, FALSE);
  pass (person, 500);
  g_assert_cmpstr (person->caption, ==, "");
  forget (person);

  click_card (person, 1, 500);
  click_card (person, 2, 300);
  g_assert_false (person->update.shows_focus || person->update.shows_places);
  g_assert_cmpstr (person->caption, ==, "");
  assert_heard (person, "B1, snowflake / C1, cloud / No match");

  click_card (person, 3, 0);
  g_assert_cmpstr (person->caption, ==, "Wait for the cards to turn back");
  pass (person, 1000);
  g_assert_cmpstr (person->caption, ==, "");

  person_run (person, (MmCommand){ MM_VERB_WINDOW, MM_WINDOW_FULL_SCREEN });
  g_assert_true (person->update.shows_places && !person->update.shows_focus);
  person_run (person, (MmCommand){ MM_VERB_WINDOW });

  play (person, "Left");
  click_card (person, 0, 500);
  g_assert_true (person->update.shows_focus && person->update.shows_places);
  g_assert_cmpstr (person->caption, ==, "A1");
}

static void
test_a_shared_game_shows_places_and_whose_turn_it_is (void)
{
  g_autoptr (Person) person = person_new (TOGETHER, NAMES);

  click (person, (MmCommand){ MM_VERB_NEW_GAME }, FALSE);
  pass (person, 500);
  g_assert_true (person->update.shows_places && !person->update.shows_focus);
  g_assert_cmpstr (person->caption, ==, "Ana’s turn");

  click_card (person, 1, 500);
  click_card (person, 2, 1500);
  g_assert_cmpstr (person->caption, ==, "Bo’s turn");
}

static void
test_a_double_click_on_play_turns_no_card (void)
{
  g_autoptr (Person) person = person_new ("", "");

  click (person, (MmCommand){ MM_VERB_NEW_GAME }, FALSE);
  pass (person, 150);
  click_card (person, 5, 300);
  g_assert_false (mm_game_is_under_way (person_game (person)));

  click_card (person, 5, 0);
  g_assert_true (mm_game_is_under_way (person_game (person)));
}

static void
test_anothers_clicks_are_narrated_and_move_no_focus (void)
{
  g_autoptr (Person) person = person_new (TOGETHER, NAMES);

  play (person, "space Right space");
  pass (person, 1000);
  play (person, "Down");
  forget (person);

  click_card (person, 2, 1500);
  click_card (person, 0, 5000);
  assert_heard (person, "C1, cloud / A1, anchor. No match. Ana’s turn");

  play (person, "Right");
  assert_heard (person, "C2, face down");
}

static void
test_each_seat_keeps_its_own_cursor (void)
{
  g_autoptr (Person) person = person_new (TOGETHER, NAMES);

  turn (person, 0);
  turn (person, 1);
  pass (person, 1000);
  turn (person, 10);
  forget (person);
  turn (person, 11);
  pass (person, 6000);
  assert_heard (person, "D3, anchor / No match. Ana’s turn / B1, face down");

  /* A key that comes sooner turns no card at the other's cursor. */
  play (person, "space Right space");
  pass (person, 400);
  play (person, "space");
  g_assert_cmpuint (person->update.cursor, ==, 11);
  g_assert_cmpuint (mm_game_get_open_card (person_game (person)), ==, MM_NO_CARD);
}

static void
test_a_cover_goes_on_without_a_pause (void)
{
  g_autoptr (Person) person = person_new ("", "'simple': <true>");

  click (person, (MmCommand){ MM_VERB_OPEN_COVER, 1 }, FALSE);
  pass (person, 500);
  click_card (person, 0, 500);
  person_relaunch (person, "");

  click (person, (MmCommand){ MM_VERB_OPEN_COVER, 1 }, FALSE);
  pass (person, 500);
  click_card (person, 1, 0);
  g_assert_cmpuint (mm_game_get_moves (person_game (person)), ==, 1);

  person_run (person, (MmCommand){ MM_VERB_AWAY });
  g_assert_true (mm_game_is_paused (person_game (person)));
}

void
add_pointer_tests (void)
{
  g_test_add_func ("/pointer/a-game-by-pointer-shows-no-guides-until-a-key",
                   test_a_game_by_pointer_shows_no_guides_until_a_key);
  g_test_add_func ("/pointer/a-shared-game-shows-places-and-whose-turn-it-is",
                   test_a_shared_game_shows_places_and_whose_turn_it_is);
  g_test_add_func ("/pointer/a-double-click-on-play-turns-no-card",
                   test_a_double_click_on_play_turns_no_card);
  g_test_add_func ("/pointer/anothers-clicks-are-narrated-and-move-no-focus",
                   test_anothers_clicks_are_narrated_and_move_no_focus);
  g_test_add_func ("/pointer/each-seat-keeps-its-own-cursor", test_each_seat_keeps_its_own_cursor);
  g_test_add_func ("/pointer/a-cover-goes-on-without-a-pause",
                   test_a_cover_goes_on_without_a_pause);
}
