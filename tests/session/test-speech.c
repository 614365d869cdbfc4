/* SPDX-License-Identifier: MIT */

#include "person.h"
#include "suites.h"

/* A1 and D3 are anchors, and B1 is a snowflake. */
#define DEAL "'deal': <'1'>"
#define HOLD DEAL ", 'rules': <'hold'>"
#define ALOUD "'read-aloud': <true>"
#define BRIEF "'brief': <true>"

static Person *
at_board (const char *options, const char *preferences)
{
  Person *person = person_new (options, preferences);

  forget (person);
  return person;
}

static void
test_first_steps_are_told_until_a_game_is_won (void)
{
  g_autoptr (Person) person = person_new (DEAL, "");

  assert_heard (person, "A1, face down / 4 columns, 3 rows. 6 pairs. Arrows move. "
                        "Space turns a card. Question mark lists the keys");
  win (person);
  forget (person);
  person_run (person, (MmCommand){ MM_VERB_NEW_GAME });
  pass (person, 500);
  assert_heard (person, "A1, face down / 4 columns, 3 rows. 6 pairs");
}

static void
test_a_miss_turns_back_in_silence (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  play (person, "space Right space");
  assert_heard (person, "A1, anchor / B1, face down / B1, snowflake / No match");
  pass (person, 1000);
  assert_heard (person, "");
  g_assert_cmpstr (person->focused_name, ==, "B1, snowflake");
  g_assert_cmpstr (person->caption, ==, "No match");

  play (person, "Left Right");
  assert_heard (person, "A1, face down / B1, face down");
}

static void
test_a_card_whose_name_stays_is_still_told (void)
{
  g_autoptr (Person) person = at_board (HOLD, "");

  play (person, "space Right space");
  forget (person);
  play (person, "space");
  assert_heard (person, "B1, snowflake");
}

static void
test_no_key_is_silent (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  play (person, "Left Home space space l");
  assert_heard (person, "Left edge / A1, face down / A1, anchor / "
                        "A1, anchor. Already open. Choose another card / No sound to play");
}

static void
test_brief_is_places_and_a_word_or_two (void)
{
  g_autoptr (Person) person = at_board (HOLD, "");

  play (person, "v space Right space Left space End Down Down space");
  assert_heard (person, "Brief on / A1, anchor / B1 / B1, snowflake / No match / A1, anchor / "
                        "A1, anchor / D1 / D2 / D3 / D3, anchor, matched / Match");
  g_assert_cmpstr (person->caption, ==, "D3. Match");
  g_assert_true (g_settings_get_boolean (person->settings, "brief"));
}

static void
test_a_typed_place_is_turned_without_being_called_face_down (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  play_fast (person, "g b 1 space", 120);
  pass (person, 500);
  assert_heard (person, "B1, snowflake");

  play_fast (person, "g c 2 Return", 120);
  pass (person, 500);
  assert_heard (person, "C2, face down");
}

static void
test_typing_is_echoed_when_the_typist_pauses (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  play_fast (person, "g", 120);
  play (person, "z 9 Return");
  assert_heard (
      person, "Go to Z / Go to Z9 / No card there. Columns run from A to D, and rows from 1 to 3");
}

static void
test_the_last_move_outlives_the_next_card (void)
{
  g_autoptr (Person) person = at_board (HOLD, "");

  play (person, "space Right space Left space");
  forget (person);
  play (person, "period");
  assert_heard (person, "A1, anchor. B1, snowflake. No match. Open: A1, anchor");
}

static void
test_comma_gives_the_moves_since_ones_own (void)
{
  g_autoptr (Person) person = at_board (HOLD, "'players': <'2'>, 'player-names': <['Ana', 'Bo']>");

  play (person, "space Right space");
  turn (person, 0);
  turn (person, 11);
  turn (person, 1);
  turn (person, 2);
  forget (person);
  play (person, "comma");
  assert_heard (person,
                "Bo: A1, anchor. D3, anchor. Match. Bo: B1, snowflake. C1, cloud. No match");
}

static void
test_the_cards_that_are_left_come_in_runs (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  turn (person, 0);
  turn (person, 11);
  forget (person);
  play (person, "b");
  assert_heard (person, "B1 to D1. A2 to D2. A3 to C3");
}

static void
test_a_late_outcome_names_its_cards (void)
{
  g_autoptr (Person) person = at_board (HOLD, "");

  play (person, "space Right");
  forget (person);
  play_fast (person, "space Left", 120);
  pass (person, 500);
  assert_heard (person, "B1, snowflake / A1, anchor / A1 and B1: No match");
}

static void
test_an_outcome_never_follows_the_next_card (void)
{
  g_autoptr (Person) person = at_board (HOLD, "");

  play (person, "space Right");
  forget (person);
  play_fast (person, "space Right space", 120);
  pass (person, 500);
  assert_heard (person, "B1, snowflake / C1, face down / C1, cloud");
}

static void
test_the_win_follows_the_last_card (void)
{
  g_autoptr (Person) person = at_board (DEAL ", 'pairs': <'2'>", "'show-clock': <false>");

  win (person);
  pass (person, 500);
  g_assert_cmpstr (g_strrstr (person->heard->str, ", matched"), ==,
                   ", matched / You won. 2 moves, 0 slips. 3 stars");
}

static void
test_practice_tells_which_card_is_chosen (void)
{
  g_autoptr (Person) person = at_board (DEAL, "'aid': <'practice'>");

  play (person, "space Right Left");
  assert_heard (person, "A1, anchor, chosen / B1, snowflake / A1, anchor, chosen");
}

static void
test_speech_waits_for_a_tune_and_l_replays_a_miss (void)
{
  g_autoptr (Person) person = at_board (DEAL ", 'deck': <'melodies'>", "");

  play (person, "space");
  assert_heard (person, "♪");
  pass (person, 1000);
  assert_heard (person, "A1, sound");

  play (person, "Right space");
  pass (person, 2000);
  assert_heard (person, "B1, face down / ♪ / B1, sound / No match");

  play (person, "l");
  pass (person, 2000);
  assert_heard (person, "♪ / ♪ / A1, sound. B1, sound");
}

static void
test_a_tune_stops_when_the_board_is_left (void)
{
  g_autoptr (Person) person = at_board (DEAL ", 'deck': <'melodies'>", "");

  play (person, "space");
  g_assert_cmpint (person->sound_ends, !=, 0);
  person_run (person, (MmCommand){ MM_VERB_BACK });
  g_assert_cmpint (person->sound_ends, ==, 0);
}

static void
test_cards_and_outcomes_are_read_aloud (void)
{
  g_autoptr (Person) person = at_board (DEAL, ALOUD);

  play (person, "space Right space");
  assert_read (person, "anchor / snowflake / No match");
}

static void
test_a_sound_card_is_not_given_away_aloud (void)
{
  g_autoptr (Person) person = at_board (DEAL ", 'deck': <'melodies'>", ALOUD);

  play (person, "space Right space");
  pass (person, 2000);
  assert_read (person, "No match");
}

static void
test_losing_the_focus_pauses_and_the_return_says_so (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  play (person, "space Right space");
  person_run (person, (MmCommand){ MM_VERB_AWAY });
  pass (person, 5000);
  g_assert_cmpint (mm_game_get_state (person_game (person), 0), ==, MM_CARD_MISSED);
  g_assert_false (person_has_timer (person));

  forget (person);
  person_run (person, (MmCommand){ MM_VERB_RETURNED });
  pass (person, 500);
  play (person, "space");
  assert_heard (person, "B1, snowflake / Paused / Resumed");
}

static void
test_the_timer_lives_only_as_long_as_the_miss (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  play (person, "space Right");
  g_assert_false (person_has_timer (person));
  play (person, "space");
  g_assert_true (person_has_timer (person));
  pass (person, 350 + 10);
  g_assert_cmpint (mm_game_get_state (person_game (person), 0), ==, MM_CARD_FACE_DOWN);
  g_assert_false (person_has_timer (person));
}

static void
test_nothing_of_the_old_game_fires_in_the_new (void)
{
  g_autoptr (Person) person = at_board (DEAL, BRIEF);

  play (person, "space Right");
  play_fast (person, "space", 10);
  forget (person);
  person_run (person, (MmCommand){ MM_VERB_SAME_DEAL });
  pass (person, 2000);
  assert_heard (person,
                "A1 / 4 by 3. Arrows move. Space turns a card. Question mark lists the keys");
  g_assert_false (person_has_timer (person));
}

static void
test_questions_are_read_aloud (void)
{
  g_autoptr (Person) person = at_board (DEAL, ALOUD);

  play (person, "b Left");
  assert_read (person, "A1 to D1. A2 to D2. A3 to D3");
}

static void
test_a_short_row_is_told (void)
{
  g_autoptr (Person) person = person_new (DEAL ", 'difficulty': <'gentle'>", "");

  g_assert_nonnull (
      strstr (person->heard->str, "4 columns, 4 rows. 7 pairs. The last row has 2 cards."));
  forget (person);
  play_fast (person, "g d 4 Return", 120);
  assert_heard (person, "D4 is empty. The last row ends at B4");
}

static void
test_one_key_reads_a_board_that_is_face_up (void)
{
  g_autoptr (Person) person = person_new (DEAL ", 'pairs': <'2'>", "'aid': <'practice'>");

  g_assert_nonnull (strstr (person->heard->str, "Press A to hear the whole board"));
  forget (person);
  play (person, "a");
  g_assert_true (g_pattern_match_simple ("A1, *. B1, *. A2, *. B2, *", person->heard->str));
}

static void
test_control_and_an_arrow_skip_found_cards (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  turn (person, 1);
  turn (person, 5);
  play (person, "<Ctrl>Home");
  forget (person);
  play (person, "<Ctrl>Right <Ctrl>Left Right <Ctrl>Down <Ctrl>Up");
  assert_heard (person, "C1, face down / A1, face down / B1, snowflake, matched / B3, face down / "
                        "Only found cards that way");
}

static void
test_a_refusal_leaves_the_caption_when_it_is_no_longer_true (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  play (person, "space Right");
  play_fast (person, "space Right space", 100);
  g_assert_cmpstr (person->caption, ==, "Wait for the cards to turn back");
  pass (person, 1000);
  g_assert_cmpstr (person->caption, ==, "");

  play (person, "Up");
  g_assert_cmpstr (person->caption, ==, "Top edge");
  play (person, "Down");
  g_assert_cmpstr (person->caption, ==, "");
}

static void
test_a_pictures_name_is_printed_only_on_request (void)
{
  g_autoptr (Person) person = at_board (DEAL, "");

  play (person, "space");
  g_assert_cmpstr (person->caption, ==, "A1");
  play (person, "period");
  g_assert_cmpstr (person->caption, ==, "Open: A1, anchor");

  g_settings_set_boolean (person->settings, "show-names", TRUE);
  play (person, "Right space");
  g_assert_cmpstr (person->caption, ==, "B1, snowflake. No match");
}

void
add_speech_tests (void)
{
  g_test_add_func ("/speech/first-steps-are-told-until-a-game-is-won",
                   test_first_steps_are_told_until_a_game_is_won);
  g_test_add_func ("/speech/a-miss-turns-back-in-silence", test_a_miss_turns_back_in_silence);
  g_test_add_func ("/speech/a-card-whose-name-stays-is-still-told",
                   test_a_card_whose_name_stays_is_still_told);
  g_test_add_func ("/speech/no-key-is-silent", test_no_key_is_silent);
  g_test_add_func ("/speech/brief-is-places-and-a-word-or-two",
                   test_brief_is_places_and_a_word_or_two);
  g_test_add_func ("/speech/a-typed-place-is-turned-without-being-called-face-down",
                   test_a_typed_place_is_turned_without_being_called_face_down);
  g_test_add_func ("/speech/typing-is-echoed-when-the-typist-pauses",
                   test_typing_is_echoed_when_the_typist_pauses);
  g_test_add_func ("/speech/the-last-move-outlives-the-next-card",
                   test_the_last_move_outlives_the_next_card);
  g_test_add_func ("/speech/comma-gives-the-moves-since-ones-own",
                   test_comma_gives_the_moves_since_ones_own);
  g_test_add_func ("/speech/the-cards-that-are-left-come-in-runs",
                   test_the_cards_that_are_left_come_in_runs);
  g_test_add_func ("/speech/a-late-outcome-names-its-cards", test_a_late_outcome_names_its_cards);
  g_test_add_func ("/speech/an-outcome-never-follows-the-next-card",
                   test_an_outcome_never_follows_the_next_card);
  g_test_add_func ("/speech/the-win-follows-the-last-card", test_the_win_follows_the_last_card);
  g_test_add_func ("/speech/practice-tells-which-card-is-chosen",
                   test_practice_tells_which_card_is_chosen);
  g_test_add_func ("/speech/speech-waits-for-a-tune-and-l-replays-a-miss",
                   test_speech_waits_for_a_tune_and_l_replays_a_miss);
  g_test_add_func ("/speech/a-tune-stops-when-the-board-is-left",
                   test_a_tune_stops_when_the_board_is_left);
  g_test_add_func ("/speech/cards-and-outcomes-are-read-aloud",
                   test_cards_and_outcomes_are_read_aloud);
  g_test_add_func ("/speech/a-sound-card-is-not-given-away-aloud",
                   test_a_sound_card_is_not_given_away_aloud);
  g_test_add_func ("/speech/losing-the-focus-pauses-and-the-return-says-so",
                   test_losing_the_focus_pauses_and_the_return_says_so);
  g_test_add_func ("/speech/the-timer-lives-only-as-long-as-the-miss",
                   test_the_timer_lives_only_as_long_as_the_miss);
  g_test_add_func ("/speech/nothing-of-the-old-game-fires-in-the-new",
                   test_nothing_of_the_old_game_fires_in_the_new);
  g_test_add_func ("/speech/questions-are-read-aloud", test_questions_are_read_aloud);
  g_test_add_func ("/speech/a-short-row-is-told", test_a_short_row_is_told);
  g_test_add_func ("/speech/one-key-reads-a-board-that-is-face-up",
                   test_one_key_reads_a_board_that_is_face_up);
  g_test_add_func ("/speech/control-and-an-arrow-skip-found-cards",
                   test_control_and_an_arrow_skip_found_cards);
  g_test_add_func ("/speech/a-refusal-leaves-the-caption-when-it-is-no-longer-true",
                   test_a_refusal_leaves_the_caption_when_it_is_no_longer_true);
  g_test_add_func ("/speech/a-pictures-name-is-printed-only-on-request",
                   test_a_pictures_name_is_printed_only_on_request);
}
