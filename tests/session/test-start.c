/* SPDX-License-Identifier: MIT */

#include "base/mm-files.h"
#include "formats/mm-deck-file.h"
#include "person.h"
#include "speech/mm-control-words.h"
#include "suites.h"
#include "support.h"

static const MmStart *
start_of (Person *person)
{
  g_assert_nonnull (person->update.start);

  return person->update.start;
}

static void
run (Person *person, MmVerb verb, gint64 number)
{
  person_run (person, (MmCommand){ verb, number });
}

static void
pick_deck (Person *person, const char *id)
{
  guint position = 0;

  while (!g_str_equal (mm_deck_item_get_id (start_of (person)->decks->pdata[position]), id))
    position++;
  run (person, MM_VERB_PICK_DECK, position);
  g_assert_cmpuint (start_of (person)->chosen_deck, ==, position);
}

/* The pairs of each size that fits; the chosen one is in brackets. */
static char *
list_sizes (Person *person)
{
  const MmStart *start = start_of (person);
  GString *text = g_string_new (NULL);

  for (MmDifficulty size = 0; size < MM_N_DIFFICULTIES; size++)
    if (start->sizes[size].fits)
      g_string_append_printf (text, size == start->chosen_size ? "[%u] " : "%u ",
                              start->sizes[size].n_pairs);

  return g_strchomp (g_string_free (text, FALSE));
}

static char *
describe (Person *person, MmVerb verb, gint64 number)
{
  return mm_describe_control (&person->update, (MmCommand){ verb, number });
}

static void
store_deck (Person *person, const char *id, guint n_pairs)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), MM_LIBRARY_FOLDER, id, MM_DECK_FILE_NAME, NULL);
  g_autoptr (MmDeck) deck = mm_deck_new (id, "Words", MM_LETTERING_WORDS);
  g_autoptr (GBytes) bytes = NULL;

  /* Only five answers, so only five pairs fit on one board. */
  for (guint i = 0; i < n_pairs; i++)
    {
      g_autofree char *word = g_strdup_printf ("word %u", i);
      char answer[] = { (char) ('a' + i % 5), '\0' };

      mm_deck_add_pair (deck, &(MmSide){ word, word }, &(MmSide){ answer, answer });
    }
  bytes = mm_deck_file_print (deck);
  g_assert_true (mm_files_write (path, bytes, NULL));
  mm_library_refresh (mm_player_get_library (person->player));
}

static void
test_only_sizes_that_the_deck_fills (void)
{
  g_autoptr (Person) person = person_new ("", "");

  assert_text (list_sizes (person), "3 4 [6] 7 8 18 28 12");
  run (person, MM_VERB_PICK_SIZE, MM_DIFFICULTY_HARD);
  pick_deck (person, "melodies");
  assert_text (list_sizes (person), "3 4 6 7 8 [18] 12");
  pick_deck (person, "letters");
  assert_text (list_sizes (person), "3 4 6 7 8 18 [26]");
  pick_deck (person, "animals");
  assert_text (list_sizes (person), "3 4 6 7 8 18 [28] 12");
}

static void
test_the_chosen_size_is_the_one_dealt (void)
{
  g_autoptr (Person) person = person_new ("", "");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 100; i++)
    {
      int dice = g_rand_int_range (rand, 0, 3000);
      guint n_pairs;

      if (dice % 3 == 0)
        run (person, MM_VERB_PICK_DECK, dice / 3 % start_of (person)->decks->len);
      else if (dice % 3 == 1)
        run (person, MM_VERB_PICK_SIZE, dice / 3 % MM_N_DIFFICULTIES);
      else
        run (person, MM_VERB_STEP_CUSTOM, dice / 3 % 41 - 20);

      n_pairs = start_of (person)->sizes[start_of (person)->chosen_size].n_pairs;
      run (person, MM_VERB_NEW_GAME, 0);
      g_assert_cmpuint (mm_game_get_n_pairs (person_game (person)), ==, n_pairs);
      run (person, MM_VERB_BACK, 0);
    }
}

static void
test_custom_stops_at_what_the_deck_has (void)
{
  g_autoptr (Person) person = person_new ("", "'custom-pairs': <30>");

  pick_deck (person, "melodies");
  forget (person);
  run (person, MM_VERB_STEP_CUSTOM, 1);
  pass (person, 500);
  assert_heard (person, "This deck fills no larger board");
  g_assert_cmpint (g_settings_get_int (person->settings, "custom-pairs"), ==, 30);

  run (person, MM_VERB_STEP_CUSTOM, -1);
  assert_text (list_sizes (person), "3 4 6 7 8 18 [17]");
}

static void
test_a_saved_game_leads_until_a_choice (void)
{
  g_autoptr (Person) person = person_new ("'deal': <'1'>", "");

  turn (person, 0);
  turn (person, 11);
  person_relaunch (person, "");
  assert_heard (person, "Continue, Symbols, 1 of 6 pairs");

  pick_deck (person, "food");
  g_assert_false (start_of (person)->prefers_continuing);
  assert_text (describe (person, MM_VERB_NEW_GAME, 0), "New Game, Food, Starter");
}

static void
test_stars_bests_and_days (void)
{
  g_autoptr (Person) person = person_new ("'difficulty': <'starter'>", "");
  g_autofree char *starter = NULL;

  win (person);
  run (person, MM_VERB_DAILY, 0);
  win (person);
  run (person, MM_VERB_BACK, 0);

  starter = describe (person, MM_VERB_PICK_SIZE, MM_DIFFICULTY_STARTER);
  g_assert_true (g_str_has_prefix (starter, "Starter, 6 pairs. 3 stars. Best time "));
  assert_text (describe (person, MM_VERB_DAILY, 0),
               "Today’s Deal, won. 1 day won in the last week");

  g_settings_set_boolean (person->settings, "show-clock", FALSE);
  assert_text (describe (person, MM_VERB_PICK_SIZE, MM_DIFFICULTY_STARTER),
               "Starter, 6 pairs. 3 stars");
  pick_deck (person, "food");
  assert_text (describe (person, MM_VERB_PICK_SIZE, MM_DIFFICULTY_STARTER), "Starter, 6 pairs");
}

static void
test_simple_mode_has_only_its_decks (void)
{
  g_autoptr (Person) person = person_new ("", "'simple-decks': <['deck-gone', 'melodies']>");
  guint n_decks = start_of (person)->decks->len;

  g_settings_set_boolean (person->settings, "simple", TRUE);
  g_assert_cmpuint (start_of (person)->decks->len, ==, 1);
  assert_text (describe (person, MM_VERB_OPEN_COVER, 0), "Melodies, needs hearing");
  g_assert_false (mm_session_run (person->session, (MmCommand){ MM_VERB_DAILY }));

  g_settings_set_strv (person->settings, "simple-decks", (const char *[]){ "deck-gone", NULL });
  g_assert_cmpuint (start_of (person)->decks->len, ==, n_decks);
}

static void
test_a_deck_that_was_just_made_is_one_press_away (void)
{
  g_autoptr (Person) person = person_new ("", "");

  run (person, MM_VERB_OPEN, MM_SCREEN_DECKS);
  store_deck (person, "deck-1", 10);
  person_run (person, (MmCommand){ MM_VERB_DECK_MADE, .text = "deck-1" });
  forget (person);
  run (person, MM_VERB_BACK, 0);

  assert_heard (person, "Play, Words, 5 pairs");
  g_assert_cmpuint (start_of (person)->chosen_deck, ==, 0);
  assert_text (g_settings_get_string (person->settings, "deck"), "symbols");
}

static void
test_no_key_waits_for_a_large_deck (void)
{
  g_autoptr (Person) person = person_new ("", "");

  store_deck (person, "deck-1", 3000);
  pick_deck (person, "deck-1");
  assert_text (list_sizes (person), "3 4 [6] 7 8 18 28 12");
  run (person, MM_VERB_NEW_GAME, 0);
  g_assert_null (person_round (person));

  while (person_round (person) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (mm_game_get_n_pairs (person_game (person)), ==, 5);

  run (person, MM_VERB_BACK, 0);
  assert_text (list_sizes (person), "3 4 [5]");
}

static void
test_a_game_waits_behind_decks_and_progress (void)
{
  g_autoptr (Person) person = person_new ("'deal': <'1'>", "");

  play (person, "space");
  run (person, MM_VERB_OPEN, MM_SCREEN_DECKS);
  run (person, MM_VERB_OPEN, MM_SCREEN_PROGRESS);
  g_assert_null (person_round (person));

  run (person, MM_VERB_BACK, 0);
  g_assert_true (mm_game_is_paused (person_game (person)));
  g_assert_cmpuint (mm_game_get_open_card (person_game (person)), ==, 0);
}

static void
test_a_preference_waits_once_a_card_is_turned (void)
{
  g_autoptr (Person) person = person_new ("'daily': <true>", "");

  g_settings_set_string (person->settings, "rules", "hold");
  g_assert_cmpint (mm_round_get_setup (person_round (person))->rules, ==, MM_RULES_HOLD);
  g_assert_cmpuint (mm_round_get_setup (person_round (person))->date, !=, 0);

  play (person, "space");
  g_settings_set_string (person->settings, "palette", "forest");
  g_assert_false (person->update.changes & MM_CHANGE_DEFERRED);
  g_settings_set_string (person->settings, "rules", "quick");
  g_assert_true (person->update.changes & MM_CHANGE_DEFERRED);
  g_assert_cmpint (mm_round_get_setup (person_round (person))->rules, ==, MM_RULES_HOLD);
}

static void
test_the_start_page_is_read_aloud_without_scanning (void)
{
  g_autoptr (Person) person = person_new_sighted ("", "'read-aloud': <true>");

  person_run (person, (MmCommand){ MM_VERB_FOCUS_CONTROL, .text = "Your Own Cards" });
  pick_deck (person, "food");
  assert_read (person, "Play, Symbols, Starter / Your Own Cards / Food, chosen");
}

static void
test_a_deleted_deck_is_forgotten_before_the_next_deal (void)
{
  g_autoptr (Person) person = person_new ("", "");

  store_deck (person, "deck-1", 10);
  mm_player_set_deck (person->player, "deck-1");
  run (person, MM_VERB_OPEN, MM_SCREEN_DECKS);
  g_assert_true (mm_library_delete (mm_player_get_library (person->player), "deck-1", NULL));
  assert_text (g_settings_get_string (person->settings, "deck"), "deck-1");

  person_run (person, (MmCommand){ MM_VERB_PRACTISE, .text = "food" });
  assert_text (g_settings_get_string (person->settings, "deck"), "symbols");
  g_assert_true (mm_round_get_setup (person_round (person))->hard_pairs);
  g_assert_cmpstr (mm_deck_get_id (mm_round_get_deck (person_round (person))), ==, "food");
}

void
add_start_tests (void)
{
  g_test_add_func ("/start/only-sizes-that-the-deck-fills", test_only_sizes_that_the_deck_fills);
  g_test_add_func ("/start/the-chosen-size-is-the-one-dealt",
                   test_the_chosen_size_is_the_one_dealt);
  g_test_add_func ("/start/custom-stops-at-what-the-deck-has",
                   test_custom_stops_at_what_the_deck_has);
  g_test_add_func ("/start/a-saved-game-leads-until-a-choice",
                   test_a_saved_game_leads_until_a_choice);
  g_test_add_func ("/start/stars-bests-and-days", test_stars_bests_and_days);
  g_test_add_func ("/start/simple-mode-has-only-its-decks", test_simple_mode_has_only_its_decks);
  g_test_add_func ("/start/a-deck-that-was-just-made-is-one-press-away",
                   test_a_deck_that_was_just_made_is_one_press_away);
  g_test_add_func ("/start/no-key-waits-for-a-large-deck", test_no_key_waits_for_a_large_deck);
  g_test_add_func ("/start/a-game-waits-behind-decks-and-progress",
                   test_a_game_waits_behind_decks_and_progress);
  g_test_add_func ("/start/a-preference-waits-once-a-card-is-turned",
                   test_a_preference_waits_once_a_card_is_turned);
  g_test_add_func ("/start/the-start-page-is-read-aloud-without-scanning",
                   test_the_start_page_is_read_aloud_without_scanning);
  g_test_add_func ("/start/a-deleted-deck-is-forgotten-before-the-next-deal",
                   test_a_deleted_deck_is_forgotten_before_the_next_deal);
}
