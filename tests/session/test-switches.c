/* SPDX-License-Identifier: MIT */

#include "home.h"
#include "person.h"
#include "session/mm-input.h"
#include "suites.h"

#define TINY "'difficulty': <'tiny'>, 'scan-time': <0.5>"
#define ONE TINY ", 'scanning': <'one'>"
#define TWO TINY ", 'scanning': <'two'>"
#define PATIENCE_MS 120000

typedef enum
{
  ONE_KEY,
  TWO_KEYS,
  MOUSE,
} Hand;

static void
step (Person *person, Hand hand)
{
  if (hand == TWO_KEYS)
    play (person, "space");
  else
    pass (person, 10);
}

static void
press (Person *person, Hand hand)
{
  pass (person, 410);
  if (hand == MOUSE)
    click (person, (MmCommand){ MM_VERB_NONE }, FALSE);
  else
    play_fast (person, "Return", 0);
}

/* Waits for the control or the row whose name begins so. */
static void
reach (Person *person, Hand hand, const char *name)
{
  for (int i = 0; person->highlighted == NULL || !g_str_has_prefix (person->highlighted, name); i++)
    {
      g_assert_cmpint (i, <, PATIENCE_MS / 10);
      step (person, hand);
    }
}

static void
choose (Person *person, Hand hand, const char *name)
{
  reach (person, hand, name);
  press (person, hand);
}

static void
choose_card (Person *person, Hand hand, guint card)
{
  for (int i = 0; person->scan.first != card; i++)
    {
      g_assert_cmpint (i, <, PATIENCE_MS / 10);
      step (person, hand);
    }
  press (person, hand);
}

static void
win_by_switch (Person *person, Hand hand)
{
  const MmGame *game = person_game (person);

  for (guint card = 0; card < mm_game_get_shape (game).n_cards; card++)
    if (mm_game_get_state (game, card) != MM_CARD_MATCHED)
      {
        choose_card (person, hand, card);
        choose_card (person, hand, mm_game_get_partner (game, card));
      }

  g_assert_true (mm_game_is_won (game));
  g_assert_cmpuint (mm_game_get_misses (game), ==, 0);
  pass (person, 1300);
}

static const char *
deck_of (Person *person)
{
  return mm_deck_get_id (mm_round_get_deck (person_round (person)));
}

static void
play_two_games (const char *preferences, Hand hand)
{
  g_autoptr (Person) person = person_new ("", preferences);

  choose (person, hand, "Deck");
  choose (person, hand, "Animals");
  choose (person, hand, "Play, Animals, Tiny");
  win_by_switch (person, hand);
  choose (person, hand, "Play Again");
  win_by_switch (person, hand);
  g_assert_cmpstr (deck_of (person), ==, "animals");

  choose (person, hand, "Start Page");
  g_assert_cmpint (person->update.screen, ==, MM_SCREEN_START);
  g_assert_cmpuint (history_of (person->player)->len, ==, 2);
}

static void
test_one_switch_plays_two_games (void)
{
  play_two_games (ONE, ONE_KEY);
}

static void
test_two_switches_play_two_games (void)
{
  play_two_games (TWO, TWO_KEYS);
}

static void
test_a_mouse_button_plays_two_games (void)
{
  play_two_games (ONE, MOUSE);
}

/* As the window tells of a Tab or an arrow. */
static void
move_focus (Person *person, MmCommand control, const char *name)
{
  person->focus = control;
  person_run (person, (MmCommand){ MM_VERB_KEY_DOWN });
  person_run (person,
              (MmCommand){ MM_VERB_FOCUS_CONTROL, control.number, name, .control = control.verb });
  pass (person, 500);
}

static void
test_a_helper_takes_over_by_keyboard (void)
{
  g_autoptr (Person) person = person_new ("", ONE);

  /* Space and Enter are theirs on a control that is not scanned. */
  move_focus (person, (MmCommand){ MM_VERB_NONE }, "Your Own Cards");
  g_assert_cmpint (mm_input_from_key (person->session, "Return", 0).verb, ==, MM_VERB_NONE);

  move_focus (person, (MmCommand){ MM_VERB_NEW_GAME }, "Play");
  play (person, "Return Return");
  play (person, "Right Return");
  g_assert_cmpuint (mm_game_get_open_card (person_game (person)), ==, 1);

  choose_card (person, ONE_KEY, mm_game_get_partner (person_game (person), 1));
  win_by_switch (person, ONE_KEY);
  choose (person, ONE_KEY, "Play Again");
  win_by_switch (person, ONE_KEY);
  g_assert_cmpuint (history_of (person->player)->len, ==, 2);
}

static void
test_a_stray_key_starts_nothing (void)
{
  g_autoptr (Person) person = person_new ("", ONE);

  play (person, "x");
  reach (person, ONE_KEY, "Deck");

  forget (person);
  move_focus (person, (MmCommand){ MM_VERB_NEW_GAME }, "Play");
  assert_heard (person, "Resting. Press your switch to go on");
  play (person, "space");
  assert_heard (person, "Play, Symbols, Tiny");
  g_assert_null (person_round (person));

  /* Nor does one that ends on a control that opens a dialog keep the switch for long. */
  move_focus (person, (MmCommand){ MM_VERB_NONE }, "Your Own Cards");
  pass (person, 10000);
  g_assert_true (person->update.resting);
  play (person, "space");
  g_assert_cmpstr (person->highlighted, ==, "Deck");
}

static void
test_a_game_that_is_too_hard_can_be_left (void)
{
  g_autoptr (Person) person = person_new_sighted ("", ONE ", 'read-aloud': <true>");

  choose (person, ONE_KEY, "Today’s Deal");
  choose (person, ONE_KEY, "Menu");
  forget (person);
  reach (person, ONE_KEY, "Back to the Game");
  assert_read (person, "New Game / Start Page / Back to the Game");
  press (person, ONE_KEY);
  choose (person, ONE_KEY, "Menu");
  choose (person, ONE_KEY, "Start Page");

  choose (person, ONE_KEY, "Deck");
  choose (person, ONE_KEY, "Next Page");
  g_assert_cmpstr (person->highlighted, ==, "Things That Go");
  choose (person, ONE_KEY, "Letters");
  g_assert_true (g_str_has_suffix (person->read->str, "Letters / Letters, chosen"));
  choose (person, ONE_KEY, "Play");
  win_by_switch (person, ONE_KEY);
  g_assert_cmpstr (deck_of (person), ==, "letters");

  reach (person, ONE_KEY, "Play Again");
  g_assert_true (g_str_has_suffix (person->read->str, "Play Again"));
  g_assert_cmpuint (person->n_cut, ==, 0);
}

static void
test_the_menu_pauses (void)
{
  g_autoptr (Person) person = person_new ("'pairs': <'3'>", ONE);

  choose_card (person, ONE_KEY, 1);
  choose (person, ONE_KEY, "Menu");
  choose (person, ONE_KEY, "Pause");
  g_assert_true (mm_game_is_paused (person_game (person)));
  g_assert_cmpint (person->update.screen, ==, MM_SCREEN_BOARD);

  press (person, ONE_KEY);
  choose_card (person, ONE_KEY, mm_game_get_partner (person_game (person), 1));
  g_assert_cmpuint (mm_game_get_pairs_found (person_game (person)), ==, 1);
}

static void
test_simple_mode_leads_only_to_the_start_page_and_back (void)
{
  g_autoptr (Person) person = person_new ("", ONE ", 'simple': <true>");

  choose (person, ONE_KEY, "Food");
  choose (person, ONE_KEY, "Menu");
  forget (person);
  pass (person, 1400);
  assert_heard (person, "Back to the Game / Start Page");
}

static void
test_a_player_who_does_not_scan_is_not_offered (void)
{
  g_autoptr (Person) person = person_new ("", ONE);
  MmProfileId bo = mm_profiles_save (person->profiles, 0, "Bo", "🦊", NULL);

  mm_profiles_save (person->profiles, 0, "Teacher", "🦉", NULL);
  g_settings_set_string (mm_player_get_settings (mm_profiles_get_player_of (person->profiles, bo)),
                         "scanning", "one");

  choose (person, ONE_KEY, "Playing as Player 1");
  forget (person);
  pass (person, 3500);
  assert_heard (person, "Bo / Player 1 / Bo");

  choose (person, ONE_KEY, "Bo");
  reach (person, ONE_KEY, "Playing as Bo");
}

void
add_switches_tests (void)
{
  g_test_add_func ("/switches/one-switch-plays-two-games", test_one_switch_plays_two_games);
  g_test_add_func ("/switches/two-switches-play-two-games", test_two_switches_play_two_games);
  g_test_add_func ("/switches/a-mouse-button-plays-two-games", test_a_mouse_button_plays_two_games);
  g_test_add_func ("/switches/a-helper-takes-over-by-keyboard",
                   test_a_helper_takes_over_by_keyboard);
  g_test_add_func ("/switches/a-stray-key-starts-nothing", test_a_stray_key_starts_nothing);
  g_test_add_func ("/switches/a-game-that-is-too-hard-can-be-left",
                   test_a_game_that_is_too_hard_can_be_left);
  g_test_add_func ("/switches/the-menu-pauses", test_the_menu_pauses);
  g_test_add_func ("/switches/simple-mode-leads-only-to-the-start-page-and-back",
                   test_simple_mode_leads_only_to_the_start_page_and_back);
  g_test_add_func ("/switches/a-player-who-does-not-scan-is-not-offered",
                   test_a_player_who_does_not_scan_is_not_offered);
}
