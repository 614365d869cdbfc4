/* SPDX-License-Identifier: MIT */

#include "person.h"
#include "suites.h"

#define DEAL "'deal': <'1'>"
#define ONE "'brief': <true>, 'scanning': <'one'>, 'scan-time': <1.0>"
#define TWO "'brief': <true>, 'scanning': <'two'>"
#define DWELL_MS 1000
#define PATIENCE_MS 60000

static gboolean
is_lit (Person *person, guint card)
{
  return person->scan.first <= card && card <= person->scan.last;
}

static void
wait_for_highlight (Person *person, guint card)
{
  for (int waited = 0; !is_lit (person, card); waited += 10)
    {
      g_assert_cmpint (waited, <, PATIENCE_MS);
      pass (person, 10);
    }
}

/* With one switch: once for the card's row, if that is what is highlighted, and once for it. */
static void
pick (Person *person, guint card)
{
  gboolean row;

  do
    {
      wait_for_highlight (person, card);
      row = person->scan.first != person->scan.last;
      pass (person, 450);
      play_fast (person, "space", 0);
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
      g_autoptr (Person) person = person_new (games[i], ONE);
      const MmGame *game = person_game (person);

      for (guint card = mm_game_get_shape (game).n_cards; card-- > 0;)
        if (mm_game_get_state (game, card) != MM_CARD_MATCHED)
          {
            pick (person, card);
            pick (person, mm_game_get_partner (game, card));
          }

      g_assert_true (mm_game_is_won (game));
      g_assert_cmpuint (mm_game_get_moves (game), ==, mm_game_get_n_pairs (game));
    }
}

static void
test_the_highlight_is_spoken_and_read_aloud (void)
{
  g_autoptr (Person) person = person_new (DEAL, ONE ", 'read-aloud': <true>");

  assert_heard (person, "A1 / 4 by 3. Your switch chooses what is highlighted");
  wait_for_highlight (person, 2);
  assert_heard (person, "A1 / B1 / C1");
  assert_read (person, "4 by 3. Your switch chooses what is highlighted / A1 / B1 / C1");
}

static void
test_more_than_sixteen_cards_go_by_row (void)
{
  g_autoptr (Person) person = person_new (DEAL ", 'pairs': <'9'>", TWO);

  forget (person);
  play (person, "space Return space");
  assert_heard (person, "Row 2 / A2 / B2");
}

static void
test_matched_cards_are_skipped (void)
{
  g_autoptr (Person) person = person_new (DEAL, ONE);

  pick (person, 11);
  pick (person, 0);
  wait_for_highlight (person, 10);
  forget (person);
  pass (person, 2 * DWELL_MS);
  assert_heard (person, "Menu / B1");
}

static void
test_the_scan_waits_for_a_miss (void)
{
  g_autoptr (Person) person = person_new (DEAL, ONE ", 'miss-time': <5.0>");

  pick (person, 0);
  pick (person, 1);
  pass (person, 4900);
  g_assert_cmpuint (person->scan.first, ==, MM_NO_STOP);
  pass (person, 500);
  g_assert_cmpuint (person->scan.first, ==, 2);
}

static void
test_the_scan_goes_on_under_hold (void)
{
  g_autoptr (Person) person = person_new (DEAL ", 'rules': <'hold'>", ONE);

  pick (person, 0);
  pick (person, 1);
  wait_for_highlight (person, 2);
  g_assert_cmpint (mm_game_get_state (person_game (person), 1), ==, MM_CARD_MISSED);
}

static void
test_a_switch_releases_the_computer (void)
{
  g_autoptr (Person) person =
      person_new (DEAL ", 'computer': <'perfect'>", ONE ", 'computer-pace': <0.0>");

  pick (person, 0);
  pick (person, 1);
  pass (person, 10000);
  g_assert_cmpuint (mm_game_get_moves (person_game (person)), ==, 1);
  g_assert_cmpuint (person->scan.first, ==, MM_NO_STOP);

  play (person, "space");
  pass (person, 5000);
  g_assert_cmpuint (mm_game_get_moves (person_game (person)), ==, 2);
}

static void
test_the_scan_rests_after_three_passes (void)
{
  g_autoptr (Person) person = person_new (DEAL, ONE);

  /* Twelve cards and the menu, of which the first stays half as long again. */
  wait_for_highlight (person, 0);
  pass (person, 3 * (13 * DWELL_MS + DWELL_MS / 2) - 100);
  g_assert_cmpstr (person->highlighted, ==, "Menu");
  forget (person);
  pass (person, 500);
  g_assert_true (person->update.resting);
  assert_heard (person, "Resting. Press your switch to go on");
  g_assert_false (person_has_timer (person));

  play (person, "Return");
  g_assert_cmpuint (person->scan.first, ==, 0);
  g_assert_false (person->update.resting);
  g_assert_false (mm_game_is_under_way (person_game (person)));
}

static void
test_a_bouncing_switch_is_one_choice (void)
{
  g_autoptr (Person) person = person_new (DEAL ", 'difficulty': <'medium'>", ONE);

  wait_for_highlight (person, 0);
  play_fast (person, "space space space", 50);
  g_assert_cmpuint (person->scan.last, ==, 0);
  g_assert_false (mm_game_is_under_way (person_game (person)));
}

static void
test_a_switch_ends_a_pause_and_turns_nothing (void)
{
  g_autoptr (Person) person = person_new (DEAL, ONE);

  pick (person, 1);
  person_run (person, (MmCommand){ MM_VERB_PAUSE });
  pass (person, 5000);
  play (person, "space");
  g_assert_false (mm_game_is_paused (person_game (person)));
  g_assert_cmpuint (mm_game_get_moves (person_game (person)), ==, 0);
  wait_for_highlight (person, 2);
}

static void
test_a_helper_can_use_the_keyboard (void)
{
  g_autoptr (Person) person = person_new (DEAL, ONE);

  play (person, "Down Right");
  pass (person, 5000);
  play (person, "Return");
  g_assert_cmpuint (mm_game_get_open_card (person_game (person)), ==, 5);
}

static int
time_until_highlight (Person *person)
{
  int waited = 0;

  for (; person->scan.first == MM_NO_STOP && person->highlighted == NULL; waited += 10)
    pass (person, 10);

  return waited;
}

static int
time_a_match (Person *person)
{
  pick (person, 0);
  pick (person, 11);

  return time_until_highlight (person);
}

#define WORDY                                                                                      \
  "'scanning': <'one'>, 'players': <'2'>, 'player-names': <['Anastasia', 'Bartholomew']>"

static void
test_the_scan_waits_for_a_screen_reader_and_only_for_that (void)
{
  const char *said = "D3, anchor, matched. Match. Anastasia: 1, Bartholomew: 0";
  g_autoptr (Person) listener = person_new (DEAL, WORDY);
  g_autoptr (Person) looker = NULL;

  /* At 15 letters a second. */
  g_assert_cmpint (time_a_match (listener), >, 1000 * strlen (said) / 15);

  looker = person_new_sighted (DEAL, WORDY);
  g_assert_cmpint (time_a_match (looker), <, 600);
}

static void
test_nothing_that_is_read_aloud_is_cut_off (void)
{
  g_autoptr (Person) person = person_new_sighted (
      DEAL, WORDY ", 'read-aloud': <true>, 'scan-time': <0.5>, 'aid': <'practice'>");

  time_a_match (person);
  pass (person, 20000);
  g_assert_nonnull (strstr (person->read->str,
                            "anchor / Match. Anastasia: 1, Bartholomew: 0 / Menu / B1, snowflake"));
  g_assert_cmpuint (person->n_cut, ==, 0);
}

static void
test_a_press_ends_the_wait_and_chooses_nothing (void)
{
  g_autoptr (Person) person = person_new (DEAL, WORDY);

  play (person, "space");
  g_assert_cmpuint (person->scan.first, ==, 0);
  play (person, "space");
  g_assert_cmpuint (person->scan.first, ==, MM_NO_STOP);
  play (person, "space");
  g_assert_cmpuint (person->scan.first, ==, 1);
  g_assert_cmpuint (mm_game_get_choices (person_game (person))->len, ==, 1);
}

static void
test_a_press_must_last_and_holds_the_highlight (void)
{
  g_autoptr (Person) person = person_new (DEAL, ONE ", 'switch-hold': <1.5>");

  wait_for_highlight (person, 1);
  person_run (person, (MmCommand){ MM_VERB_SWITCH_DOWN });
  pass (person, 300);
  person_run (person, (MmCommand){ MM_VERB_SWITCH_UP });
  wait_for_highlight (person, 2);
  g_assert_false (mm_game_is_under_way (person_game (person)));

  person_run (person, (MmCommand){ MM_VERB_SWITCH_DOWN });
  pass (person, 1490);
  g_assert_false (mm_game_is_under_way (person_game (person)));
  pass (person, 10000);
  g_assert_cmpuint (mm_game_get_open_card (person_game (person)), ==, 2);
}

static void
test_any_key_can_be_a_switch (void)
{
  g_autoptr (Person) person =
      person_new (DEAL, TWO ", 'keys': <{'step-switch': '1', 'choose-switch': 'F1'}>");

  play (person, "1 1 F1");
  g_assert_cmpuint (mm_game_get_open_card (person_game (person)), ==, 2);

  /* The mouse is then a pointer again. */
  click (person, (MmCommand){ MM_VERB_CLICK_CARD, 7 }, FALSE);
  g_assert_cmpint (mm_game_get_state (person_game (person), 7), !=, MM_CARD_FACE_DOWN);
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
  g_test_add_func ("/scanning/the-scan-rests-after-three-passes",
                   test_the_scan_rests_after_three_passes);
  g_test_add_func ("/scanning/a-bouncing-switch-is-one-choice",
                   test_a_bouncing_switch_is_one_choice);
  g_test_add_func ("/scanning/a-switch-ends-a-pause-and-turns-nothing",
                   test_a_switch_ends_a_pause_and_turns_nothing);
  g_test_add_func ("/scanning/a-helper-can-use-the-keyboard", test_a_helper_can_use_the_keyboard);
  g_test_add_func ("/scanning/the-scan-waits-for-a-screen-reader-and-only-for-that",
                   test_the_scan_waits_for_a_screen_reader_and_only_for_that);
  g_test_add_func ("/scanning/nothing-that-is-read-aloud-is-cut-off",
                   test_nothing_that_is_read_aloud_is_cut_off);
  g_test_add_func ("/scanning/a-press-ends-the-wait-and-chooses-nothing",
                   test_a_press_ends_the_wait_and_chooses_nothing);
  g_test_add_func ("/scanning/a-press-must-last-and-holds-the-highlight",
                   test_a_press_must_last_and_holds_the_highlight);
  g_test_add_func ("/scanning/any-key-can-be-a-switch", test_any_key_can_be_a_switch);
}
