/* SPDX-License-Identifier: MIT */

#include "base/mm-files.h"
#include "home.h"
#include "support.h"

#define ROOT g_get_user_data_dir ()

/* Every name on the board, with a mark for each picture or sound that can be read. */
static char *
describe_cards (MmPlayer *player)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < mm_game_get_shape (game_of (player)).n_cards; i++)
    {
      const MmSide *side = mm_round_get_side (mm_player_get_round (player), i);
      const char *file = side->picture != NULL ? side->picture : side->sound;

      g_string_append_printf (text, "%s%s;", side->name,
                              file != NULL && g_file_test (file, G_FILE_TEST_EXISTS) ? "*" : "");
    }

  return g_string_free (text, FALSE);
}

static void
remove_from_home (const char *name)
{
  g_autofree char *path = g_build_filename (ROOT, name, NULL);

  mm_files_remove (path);
}

static guint
count_files (const char *name)
{
  g_autofree char *path = g_build_filename (ROOT, name, NULL);
  g_auto (GStrv) names = mm_files_list (path, NULL);

  return g_strv_length (names);
}

static void
test_a_home_from_the_release_opens_whole (void)
{
  g_autoptr (MmProfiles) profiles = NULL;
  g_autoptr (MmDeck) farm = NULL;
  MmPlayer *player;

  home_copy_release (ROOT);
  profiles = home_launch (ROOT);
  player = mm_profiles_get_player (profiles);
  farm = mm_library_find (mm_player_get_library (player), "Farm", NULL);

  g_assert_cmpuint (mm_profiles_get_n (profiles), ==, 1);
  assert_text (g_settings_get_string (mm_player_get_settings (player), "palette"), "forest");
  g_assert_cmpint (g_settings_get_int (mm_player_get_settings (player), "volume"), ==, 40);
  g_assert_cmpint (best_of (player, "symbols", 2).time_ms, ==, 19410);
  g_assert_cmpuint (best_of (player, "symbols", 2).stars, ==, 1);
  g_assert_cmpuint (mm_deck_get_n_pairs (farm), ==, 3);
  g_assert_cmpstr (states_of (game_of (player)), ==, "..o...");
  g_assert_cmpint (mm_round_get_time_ms (mm_player_get_round (player)), ==, 3564);
  g_assert_cmpstr (mm_round_get_side (mm_player_get_round (player), 1)->name, ==, "3 plus 4");
  g_assert_cmpstr (mm_round_get_side (mm_player_get_round (player), 2)->name, ==, "7");
}

static void
test_a_game_outlives_its_deck (void)
{
  g_autoptr (MmProfiles) profiles = NULL;
  g_autofree char *migrated = NULL;
  g_autofree char *dealt = NULL;
  MmPlayer *player;

  home_copy_release (ROOT);
  profiles = home_launch (ROOT);
  player = mm_profiles_get_player (profiles);
  migrated = describe_cards (player);
  mm_player_deal (player, FALSE);
  player_choose (player, 4);
  dealt = describe_cards (player);
  g_assert_nonnull (strstr (dealt, "dog*"));
  g_assert_nonnull (strstr (migrated, "bark*"));

  remove_from_home ("decks");
  assert_text (describe_cards (player), dealt);
  player = home_relaunch (&profiles, ROOT);
  assert_text (describe_cards (player), dealt);
  g_assert_cmpstr (mm_deck_get_title (mm_round_get_deck (mm_player_get_round (player))), ==,
                   "Farm");

  player_win (player);
  player = home_relaunch (&profiles, ROOT);
  g_assert_null (mm_player_get_round (player));
  g_assert_true (mm_rounds_bring_back (mm_player_get_rounds (player)));
  assert_text (describe_cards (player), migrated);

  player_win (player);
  home_relaunch (&profiles, ROOT);
  g_assert_cmpuint (count_files ("saved-media"), ==, 0);
}

static void
test_a_first_version_save_on_a_changed_deck_is_set_aside (void)
{
  g_autoptr (MmStore) store = mm_store_new (ROOT);
  g_autoptr (MmLibrary) library = mm_library_new (g_get_user_cache_dir ());
  g_autoptr (GError) error = NULL;

  home_copy_release (ROOT);
  g_assert_false (mm_store_load (store, library, &(MmSave){ 0 }, &error));
  g_assert_true (g_pattern_match_simple ("The deck*saved-game.ini.aside-1*", error->message));
}

static void
test_a_tall_game_stays_tall_but_a_numbered_deal_never_is (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmPlayer *player = mm_profiles_get_player (profiles);

  mm_player_deal (player, TRUE);
  player_choose (player, 0);
  player = home_relaunch (&profiles, ROOT);
  g_assert_cmpuint (mm_game_get_shape (game_of (player)).columns, ==, 3);

  mm_player_set_options (player, &(MmLaunchOptions){ .deal = 7 });
  mm_player_deal (player, TRUE);
  g_assert_cmpuint (mm_game_get_shape (game_of (player)).columns, ==, 4);
}

static void
win_on_a_full_disk (MmPlayer *player, GPtrArray *messages)
{
  home_expect_problems (player, messages);
  mm_player_deal (player, FALSE);
  set_disk_full (TRUE);
  player_win (player);
  while (messages->len < 2)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_a_result_is_stored_once_there_is_room (void)
{
  g_autoptr (GPtrArray) messages = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  g_autofree char *history = g_build_filename (ROOT, "history.tsv", NULL);

  win_on_a_full_disk (mm_profiles_get_player (profiles), messages);
  set_disk_full (FALSE);
  while (!g_file_test (history, G_FILE_TEST_EXISTS))
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (10000);

  g_assert_null (strstr (messages->pdata[1], "/"));
  g_assert_cmpuint (history_of (home_relaunch (&profiles, ROOT))->len, ==, 1);
  g_assert_cmpuint (count_files ("."), ==, 1);
}

static void
test_a_result_waits_for_room_from_one_run_to_the_next (void)
{
  g_autoptr (GPtrArray) messages = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);

  win_on_a_full_disk (mm_profiles_get_player (profiles), messages);
  g_clear_object (&profiles);
  set_disk_full (FALSE);

  profiles = home_launch (ROOT);
  g_assert_cmpuint (history_of (home_relaunch (&profiles, ROOT))->len, ==, 1);
  g_assert_cmpuint (count_files ("."), ==, 1);
}

static void
test_each_profile_continues_with_its_own_settings_and_history (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId zoe = mm_profiles_save (profiles, 0, " Zoë ", "🦊", NULL);
  MmPlayer *player = mm_profiles_get_player (profiles);

  mm_player_deal (player, FALSE);
  player_choose (player, 5);
  player = home_switch (profiles, zoe);
  g_settings_set_string (mm_player_get_settings (player), "scanning", "one");
  mm_player_deal (player, FALSE);
  player_win (player);
  mm_player_deal (player, FALSE);
  player_choose (player, 2);

  player = home_relaunch (&profiles, ROOT);
  g_assert_true (mm_profiles_get_current (profiles) == mm_profiles_find (profiles, "ZOE\u0308"));
  assert_text (g_settings_get_string (mm_player_get_settings (player), "scanning"), "one");
  g_assert_cmpuint (mm_game_get_open_card (game_of (player)), ==, 2);
  g_assert_true (history_of (player)->len > 0);

  player = home_switch (profiles, MM_FIRST_PROFILE);
  assert_text (g_settings_get_string (mm_player_get_settings (player), "scanning"), "off");
  g_assert_cmpuint (mm_game_get_open_card (game_of (player)), ==, 5);
  g_assert_false (history_of (player)->len > 0);
}

static void
test_a_deleted_profile_comes_back_whole (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "Ada", "🦊", NULL);
  MmPlayer *player = home_switch (profiles, ada);
  MmProfileId namesake;

  g_assert_cmpuint (mm_profiles_save (profiles, 0, "ADA", "🦊", NULL), ==, 0);
  g_assert_cmpuint (mm_profiles_save (profiles, 0, " ", "🦊", NULL), ==, 0);
  g_settings_set_boolean (mm_player_get_settings (player), "simple", TRUE);
  mm_player_deal (player, FALSE);
  player_win (player);
  g_assert_true (mm_profiles_delete (profiles, ada, NULL));
  g_assert_cmpuint (mm_profiles_get_current (profiles)->id, ==, MM_FIRST_PROFILE);

  home_relaunch (&profiles, ROOT);
  namesake = mm_profiles_save (profiles, 0, "Ada", "🐶", NULL);
  g_assert_false (mm_profiles_restore (profiles, ada, NULL));
  mm_profiles_save (profiles, namesake, "Ada B", "🐶", NULL);
  g_assert_true (mm_profiles_restore (profiles, ada, NULL));

  player = home_switch (profiles, ada);
  g_assert_true (g_settings_get_boolean (mm_player_get_settings (player), "simple"));
  g_assert_cmpuint (best_of (player, "animals", 6).stars, ==, 3);
}

static void
test_a_shared_game_goes_into_the_history_of_each_seat (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "Ada", "🦊", NULL);
  MmPlayer *player = mm_profiles_get_player (profiles);
  GSettings *settings = mm_player_get_settings (player);

  g_settings_set_string (settings, "players", "2");
  g_settings_set_value (settings, "seats", g_variant_new_parsed ("[uint32 0, %u]", ada));
  mm_player_deal (player, FALSE);
  player_choose (player, 0);
  player = home_relaunch (&profiles, ROOT);
  g_assert_cmpstr (mm_round_get_setup (mm_player_get_round (player))->names[1], ==, "Ada");
  player_win (player);

  home_relaunch (&profiles, ROOT);
  player = home_switch (profiles, ada);
  g_assert_cmpuint (history_of (player)->len, ==, 1);
  g_assert_cmpstr (g_array_index (history_of (player), MmRecord, 0).pairs, !=, "");
}

static void
test_the_game_that_todays_deal_replaces_survives_a_restart (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmPlayer *player = mm_profiles_get_player (profiles);

  mm_player_deal_daily (player, FALSE);
  for (guint card = 0; card < 2; card++)
    {
      player_choose (player, card);
      mm_player_deal (player, FALSE);
    }
  player_choose (player, 2);
  mm_player_deal_daily (player, FALSE);

  player = home_relaunch (&profiles, ROOT);
  g_assert_cmpuint (mm_game_get_open_card (game_of (player)), ==, 0);
  g_assert_true (mm_rounds_bring_back (mm_player_get_rounds (player)));
  g_assert_cmpuint (mm_game_get_open_card (game_of (player)), ==, 2);
}

/* The second version's files, as they were first written. */
static void
test_the_sample_profile_opens_whole (void)
{
  static const char *const names[] = { "profile.ini", "settings.ini", "history.tsv",
                                       "saved-game.ini" };
  g_autoptr (MmProfiles) profiles = NULL;
  MmPlayer *player;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *from =
          g_test_build_filename (G_TEST_DIST, "samples", "profile-2", names[i], NULL);
      g_autofree char *to = g_build_filename (ROOT, "profiles", "2", names[i], NULL);
      g_autoptr (GBytes) bytes = mm_files_read (from, G_MAXINT, NULL);

      g_assert_true (mm_files_write (to, bytes, NULL));
    }

  profiles = home_launch (ROOT);
  player = home_switch (profiles, 2);
  g_assert_cmpstr (mm_profiles_get_current (profiles)->name, ==, "Ada");
  g_assert_cmpuint (best_of (player, "symbols", 2).moves, >=, 2);
  g_assert_cmpstr (mm_deck_get_title (mm_round_get_deck (mm_player_get_round (player))), ==,
                   "Farm");
  g_assert_true (mm_player_get_rounds (player)->replaced.length > 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/home/a-home-from-the-release-opens-whole",
                   test_a_home_from_the_release_opens_whole);
  g_test_add_func ("/home/a-game-outlives-its-deck", test_a_game_outlives_its_deck);
  g_test_add_func ("/home/a-first-version-save-on-a-changed-deck-is-set-aside",
                   test_a_first_version_save_on_a_changed_deck_is_set_aside);
  g_test_add_func ("/home/a-tall-game-stays-tall-but-a-numbered-deal-never-is",
                   test_a_tall_game_stays_tall_but_a_numbered_deal_never_is);
  g_test_add_func ("/home/a-result-is-stored-once-there-is-room",
                   test_a_result_is_stored_once_there_is_room);
  g_test_add_func ("/home/a-result-waits-for-room-from-one-run-to-the-next",
                   test_a_result_waits_for_room_from_one_run_to_the_next);
  g_test_add_func ("/home/each-profile-continues-with-its-own-settings-and-history",
                   test_each_profile_continues_with_its_own_settings_and_history);
  g_test_add_func ("/home/a-deleted-profile-comes-back-whole",
                   test_a_deleted_profile_comes_back_whole);
  g_test_add_func ("/home/a-shared-game-goes-into-the-history-of-each-seat",
                   test_a_shared_game_goes_into_the_history_of_each_seat);
  g_test_add_func ("/home/the-game-that-todays-deal-replaces-survives-a-restart",
                   test_the_game_that_todays_deal_replaces_survives_a_restart);
  g_test_add_func ("/home/the-sample-profile-opens-whole", test_the_sample_profile_opens_whole);

  return g_test_run ();
}
