/* SPDX-License-Identifier: MIT */

#include "player.h"
#include "suites.h"

/* A1 and D3 are anchors, and B1 is a snowflake. */
#define DEAL "'deal': <'1'>"
#define HOLD DEAL ", 'rules': <'hold'>"
#define BRIEF "'brief': <true>"

static Player *
at_board (const char *options, const char *preferences)
{
  Player *player = player_new (options, preferences);

  forget (player);
  return player;
}

static void
test_first_steps_are_told_until_a_game_is_won (void)
{
  g_autoptr (Player) player = player_new (DEAL, "");

  assert_heard (player, "A1, face down / 4 columns, 3 rows. 6 pairs. Arrows move. "
                        "Space turns a card. Question mark lists the keys");
  win (player);
  forget (player);
  mm_dealer_deal (player->dealer);
  pass (player, 500);
  assert_heard (player, "A1, face down / 4 columns, 3 rows. 6 pairs");
}

static void
test_a_miss_turns_back_in_silence (void)
{
  g_autoptr (Player) player = at_board (DEAL, "");

  play (player, "space Right space");
  assert_heard (player, "A1, anchor / B1, face down / B1, snowflake / No match");
  pass (player, 1000);
  assert_heard (player, "");
  g_assert_cmpstr (player->focused_name, ==, "B1, snowflake");
  g_assert_cmpstr (player->caption, ==, "No match");

  play (player, "Left Right");
  assert_heard (player, "A1, face down / B1, face down");
}

static void
test_a_card_whose_name_stays_is_still_told (void)
{
  g_autoptr (Player) player = at_board (HOLD, "");

  play (player, "space Right space");
  forget (player);
  play (player, "space");
  assert_heard (player, "B1, snowflake");
}

static void
test_no_key_is_silent (void)
{
  g_autoptr (Player) player = at_board (DEAL, "");

  play (player, "Left Home space space l");
  assert_heard (player, "Left edge / A1, face down / A1, anchor / "
                        "A1, anchor. Already open. Choose another card / No sound to play");
}

static void
test_brief_is_places_and_a_word_or_two (void)
{
  g_autoptr (Player) player = at_board (HOLD, "");

  play (player, "v space Right space Left space End Down Down space");
  assert_heard (player, "Brief on / A1, anchor / B1 / B1, snowflake / No match / A1, anchor / "
                        "A1, anchor / D1 / D2 / D3 / D3, anchor, matched / Match");
  g_assert_cmpstr (player->caption, ==, "D3, anchor. Match");
  g_assert_true (g_settings_get_boolean (player->settings, "brief"));
}

static void
test_a_typed_place_is_turned_without_being_called_face_down (void)
{
  g_autoptr (Player) player = at_board (DEAL, "");

  play_fast (player, "g b 1 space", 120);
  pass (player, 500);
  assert_heard (player, "B1, snowflake");

  play_fast (player, "g c 2 Return", 120);
  pass (player, 500);
  assert_heard (player, "C2, face down");
}

static void
test_typing_is_echoed_when_the_typist_pauses (void)
{
  g_autoptr (Player) player = at_board (DEAL, "");

  play_fast (player, "g", 120);
  play (player, "z 9 Return");
  assert_heard (player, "Go to Z / Go to Z9 / No card there. Places run from A1 to D3");
}

static void
test_the_last_move_outlives_the_next_card (void)
{
  g_autoptr (Player) player = at_board (HOLD, "");

  play (player, "space Right space Left space");
  forget (player);
  play (player, "period");
  assert_heard (player, "A1, anchor. B1, snowflake. No match. Open: A1, anchor");
}

static void
test_comma_gives_the_moves_since_ones_own (void)
{
  g_autoptr (Player) player = at_board (HOLD, "'players': <'2'>, 'player-names': <['Ana', 'Bo']>");

  play (player, "space Right space");
  turn (player, 0);
  turn (player, 11);
  turn (player, 1);
  turn (player, 2);
  forget (player);
  play (player, "comma");
  assert_heard (player,
                "Bo: A1, anchor. D3, anchor. Match. Bo: B1, snowflake. C1, cloud. No match");
}

static void
test_the_cards_that_are_left_come_in_runs (void)
{
  g_autoptr (Player) player = at_board (DEAL, "");

  turn (player, 0);
  turn (player, 11);
  forget (player);
  play (player, "b");
  assert_heard (player, "B1 to D1. A2 to D2. A3 to C3");
}

static void
test_a_late_outcome_names_its_cards (void)
{
  g_autoptr (Player) player = at_board (HOLD, "");

  play (player, "space Right");
  forget (player);
  play_fast (player, "space Left", 120);
  pass (player, 500);
  assert_heard (player, "B1, snowflake / A1, anchor / A1 and B1: No match");
}

static void
test_an_outcome_never_follows_the_next_card (void)
{
  g_autoptr (Player) player = at_board (HOLD, "");

  play (player, "space Right");
  forget (player);
  play_fast (player, "space Right space", 120);
  pass (player, 500);
  assert_heard (player, "B1, snowflake / C1, face down / C1, cloud");
}

static void
test_the_win_follows_the_last_card (void)
{
  g_autoptr (Player) player = at_board (DEAL ", 'pairs': <'2'>", "'show-clock': <false>");

  win (player);
  pass (player, 500);
  g_assert_cmpstr (g_strrstr (player->heard->str, ", matched"), ==,
                   ", matched / You won. 2 moves, 0 slips. 3 stars");
}

static void
test_practice_tells_which_card_is_chosen (void)
{
  g_autoptr (Player) player = at_board (DEAL, "'aid': <'practice'>");

  play (player, "space Right Left");
  assert_heard (player, "A1, anchor, chosen / B1, snowflake / A1, anchor, chosen");
}

static void
test_speech_waits_for_a_tune_and_l_replays_a_miss (void)
{
  g_autoptr (Player) player = at_board (DEAL ", 'deck': <'melodies'>", "");

  play (player, "space");
  assert_heard (player, "♪");
  pass (player, 1000);
  assert_heard (player, "A1, sound");

  play (player, "Right space");
  pass (player, 2000);
  assert_heard (player, "B1, face down / ♪ / B1, sound / No match");

  play (player, "l");
  pass (player, 2000);
  assert_heard (player, "♪ / ♪ / A1, sound. B1, sound");
}

static void
test_a_tune_stops_when_the_board_is_left (void)
{
  g_autoptr (Player) player = at_board (DEAL ", 'deck': <'melodies'>", "");

  play (player, "space");
  g_assert_cmpint (player->sound_ends, !=, 0);
  player_run (player, (MmCommand){ MM_VERB_LEAVE });
  g_assert_cmpint (player->sound_ends, ==, 0);
}

static void
test_cards_and_outcomes_are_read_aloud (void)
{
  g_autoptr (Player) player = at_board (DEAL, "");

  play (player, "space Right space");
  assert_read (player, "anchor / snowflake / No match");
}

static void
test_a_sound_card_is_not_given_away_aloud (void)
{
  g_autoptr (Player) player = at_board (DEAL ", 'deck': <'melodies'>", "");

  play (player, "space Right space");
  pass (player, 2000);
  assert_read (player, "No match");
}

static void
test_losing_the_focus_pauses_and_the_return_says_so (void)
{
  g_autoptr (Player) player = at_board (DEAL, "");

  play (player, "space Right space");
  player_run (player, (MmCommand){ MM_VERB_AWAY });
  pass (player, 5000);
  g_assert_cmpint (mm_game_get_state (player_game (player), 0), ==, MM_CARD_MISSED);
  g_assert_false (player_has_timer (player));

  forget (player);
  player_run (player, (MmCommand){ MM_VERB_BACK });
  pass (player, 500);
  play (player, "space");
  assert_heard (player, "B1, snowflake / Paused / Resumed");
}

static void
test_the_timer_lives_only_as_long_as_the_miss (void)
{
  g_autoptr (Player) player = at_board (DEAL, "");

  play (player, "space Right");
  g_assert_false (player_has_timer (player));
  play (player, "space");
  g_assert_true (player_has_timer (player));
  pass (player, 350 + 10);
  g_assert_cmpint (mm_game_get_state (player_game (player), 0), ==, MM_CARD_FACE_DOWN);
  g_assert_false (player_has_timer (player));
}

static void
test_nothing_of_the_old_game_fires_in_the_new (void)
{
  g_autoptr (Player) player = at_board (DEAL, BRIEF);

  play (player, "space Right");
  play_fast (player, "space", 10);
  forget (player);
  mm_dealer_deal_again (player->dealer);
  pass (player, 2000);
  assert_heard (player,
                "A1 / 4 by 3. Arrows move. Space turns a card. Question mark lists the keys");
  g_assert_false (player_has_timer (player));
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
}
