/* SPDX-License-Identifier: MIT */

#include "home.h"
#include "person.h"
#include "suites.h"

#define TWO_PAIRS "'pairs': <'2'>, 'deal': <'1'>"
#define NO_CLOCK "'show-clock': <false>"
#define WIN "You won. 2 moves, 0 slips. 3 stars"

/* The last key has only just been pressed. */
static Person *
at_win (const char *options, const char *preferences)
{
  Person *person = person_new (options, preferences);
  const MmGame *game = person_game (person);

  for (guint i = 0; !mm_game_is_won (game); i++)
    if (mm_game_get_state (game, i) != MM_CARD_MATCHED)
      {
        person_run (person, (MmCommand){ MM_VERB_CHOOSE_CARD, i });
        person_run (person, (MmCommand){ MM_VERB_CHOOSE_CARD, mm_game_get_partner (game, i) });
      }
  forget (person);

  return person;
}

static void
test_the_focus_moves_once_the_win_has_been_spoken (void)
{
  g_autoptr (Person) person = at_win (TWO_PAIRS, NO_CLOCK);

  pass (person, 700 + 1000 * strlen (WIN) / 15);
  g_assert_cmpint (person->update.screen, ==, MM_SCREEN_RESULT);
  g_assert_true (g_str_has_suffix (person->heard->str, WIN));

  forget (person);
  pass (person, 5000);
  assert_heard (person, "Play Again");
  g_assert_false (person_has_timer (person));
}

static void
test_an_arrow_does_not_cut_the_win_short (void)
{
  for (int delay = 0; delay < 1200; delay += 300)
    {
      g_autoptr (Person) person = at_win (TWO_PAIRS, NO_CLOCK);

      pass (person, delay);
      play_fast (person, "Right", 0);
      forget (person);
      pass (person, 700 + 1000 * strlen (WIN) / 15);
      assert_heard (person, WIN);
    }
}

static void
test_keys_meant_for_the_board_start_no_game (void)
{
  static const char *const keys[] = { "space", "Right", "g" };
  g_autoptr (Person) person = at_win (TWO_PAIRS, "");

  for (int i = 0; i < 60; i++)
    play_fast (person, keys[i % G_N_ELEMENTS (keys)], 120 + 15 * i);
  g_assert_true (mm_game_is_won (person_game (person)));

  pass (person, 2000);
  play (person, "space");
  g_assert_false (mm_game_is_won (person_game (person)));
}

static void
test_an_arrow_leads_to_the_result_and_a_question_to_the_board (void)
{
  g_autoptr (Person) person = at_win (TWO_PAIRS, "");

  pass (person, 2000);
  play (person, "b");
  g_assert_cmpint (person->update.screen, ==, MM_SCREEN_BOARD);
  person_run (person, (MmCommand){ MM_VERB_TOGGLE_RESULT });
  g_assert_cmpint (person->focus.verb, ==, MM_VERB_PLAY_AGAIN);

  g_clear_pointer (&person, person_free);
  person = at_win (TWO_PAIRS, "");
  pass (person, 2000);
  play (person, "Down");
  g_assert_cmpint (person->focus.verb, ==, MM_VERB_PLAY_AGAIN);
}

static void
test_simple_mode_celebrates_every_win_alike (void)
{
  g_autoptr (Person) person = at_win (TWO_PAIRS, "'simple': <true>");

  pass (person, 1000);
  g_assert_true (g_str_has_suffix (person->heard->str, "matched. You won"));
  g_assert_cmpuint (mm_player_get_result (person->player)->stars, ==, 0);
  g_assert_cmpint (person->update.buttons[1].verb, ==, MM_VERB_NONE);
  g_assert_cmpuint (mm_record_get_stars (&g_array_index (history_of (person->player), MmRecord, 0)),
                    ==, 3);
}

static void
test_todays_deal_leads_to_another_of_its_kind (void)
{
  g_autoptr (Person) person = at_win ("'daily': <true>", "");

  for (guint game = 0; game < 2; game++)
    {
      person_run (person, (MmCommand){ MM_VERB_TOGGLE_RESULT });
      person_run (person, (MmCommand){ MM_VERB_PLAY_AGAIN });
      g_assert_cmpstr (mm_deck_get_id (mm_round_get_deck (person_round (person))), ==,
                       MM_DAILY_DECK);
      g_assert_cmpuint (mm_game_get_n_pairs (person_game (person)), ==, MM_DAILY_PAIRS);
      g_assert_cmpuint (mm_round_get_setup (person_round (person))->date, ==, 0);
      win (person);
    }

  person_run (person, (MmCommand){ MM_VERB_BACK });
  g_assert_cmpstr (g_strrstr (person->heard->str, "Play"), ==, "Play, Symbols, Starter");
}

void
add_ending_tests (void)
{
  g_test_add_func ("/ending/the-focus-moves-once-the-win-has-been-spoken",
                   test_the_focus_moves_once_the_win_has_been_spoken);
  g_test_add_func ("/ending/an-arrow-does-not-cut-the-win-short",
                   test_an_arrow_does_not_cut_the_win_short);
  g_test_add_func ("/ending/keys-meant-for-the-board-start-no-game",
                   test_keys_meant_for_the_board_start_no_game);
  g_test_add_func ("/ending/an-arrow-leads-to-the-result-and-a-question-to-the-board",
                   test_an_arrow_leads_to_the_result_and_a_question_to_the_board);
  g_test_add_func ("/ending/simple-mode-celebrates-every-win-alike",
                   test_simple_mode_celebrates_every_win_alike);
  g_test_add_func ("/ending/todays-deal-leads-to-another-of-its-kind",
                   test_todays_deal_leads_to_another_of_its_kind);
}
