/* SPDX-License-Identifier: MIT */

#include <signal.h>
#include <sys/resource.h>

#include "base/mm-files.h"
#include "home.h"
#include "support.h"

#define ROOT g_get_user_data_dir ()

static const GArray *
history_of (MmDealer *dealer)
{
  return mm_store_get_history (mm_dealer_get_store (dealer));
}

/* Every name on the board, with a mark for each picture or sound that can be read. */
static char *
describe_cards (MmDealer *dealer)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < mm_game_get_shape (game_of (dealer)).n_cards; i++)
    {
      const MmSide *side = mm_round_get_side (mm_dealer_get_round (dealer), i);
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
  MmDealer *dealer;

  home_copy_release (ROOT);
  profiles = home_launch (ROOT);
  dealer = mm_profiles_get_dealer (profiles);
  farm = mm_library_find (mm_dealer_get_library (dealer), "Farm", NULL);

  g_assert_cmpuint (mm_profiles_get_n (profiles), ==, 1);
  assert_text (g_settings_get_string (mm_dealer_get_settings (dealer), "palette"), "forest");
  g_assert_cmpint (g_settings_get_int (mm_dealer_get_settings (dealer), "volume"), ==, 40);
  g_assert_cmpint (mm_dealer_get_best (dealer, "symbols", 2).time_ms, ==, 19410);
  g_assert_cmpuint (mm_dealer_get_best (dealer, "symbols", 2).stars, ==, 1);
  g_assert_cmpuint (mm_deck_get_n_pairs (farm), ==, 3);
  g_assert_cmpstr (states_of (game_of (dealer)), ==, "..o...");
  g_assert_cmpint (mm_round_get_time_ms (mm_dealer_get_round (dealer)), ==, 3564);
  g_assert_cmpstr (mm_round_get_side (mm_dealer_get_round (dealer), 1)->name, ==, "3 plus 4");
  g_assert_cmpstr (mm_round_get_side (mm_dealer_get_round (dealer), 2)->name, ==, "7");
}

static void
test_a_game_outlives_its_deck (void)
{
  g_autoptr (MmProfiles) profiles = NULL;
  g_autofree char *migrated = NULL;
  g_autofree char *dealt = NULL;
  MmDealer *dealer;

  home_copy_release (ROOT);
  profiles = home_launch (ROOT);
  dealer = mm_profiles_get_dealer (profiles);
  migrated = describe_cards (dealer);
  mm_dealer_deal (dealer);
  dealer_choose (dealer, 4);
  dealt = describe_cards (dealer);
  g_assert_nonnull (strstr (dealt, "dog*"));
  g_assert_nonnull (strstr (migrated, "bark*"));

  remove_from_home ("decks");
  assert_text (describe_cards (dealer), dealt);
  dealer = home_relaunch (&profiles, ROOT);
  assert_text (describe_cards (dealer), dealt);
  g_assert_cmpstr (mm_deck_get_title (mm_round_get_deck (mm_dealer_get_round (dealer))), ==,
                   "Farm");

  dealer_win (dealer);
  dealer = home_relaunch (&profiles, ROOT);
  g_assert_null (mm_dealer_get_round (dealer));
  mm_dealer_undo (dealer);
  assert_text (describe_cards (dealer), migrated);

  dealer_win (dealer);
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
  g_autoptr (GVariantDict) options = g_variant_dict_new (NULL);
  MmDealer *dealer = mm_profiles_get_dealer (profiles);

  mm_dealer_set_tall (dealer, TRUE);
  mm_dealer_deal (dealer);
  dealer_choose (dealer, 0);
  dealer = home_relaunch (&profiles, ROOT);
  g_assert_cmpuint (mm_game_get_shape (game_of (dealer)).columns, ==, 3);

  mm_dealer_set_tall (dealer, TRUE);
  g_variant_dict_insert (options, "deal", "u", 7);
  g_assert_true (mm_dealer_take_options (dealer, options));
  g_assert_cmpuint (mm_game_get_shape (game_of (dealer)).columns, ==, 4);
}

/* As on a full disk, files can still be made, but nothing fits in them. */
static void
set_disk_full (gboolean full)
{
  struct rlimit limit;

  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? 0 : limit.rlim_max;
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
win_on_a_full_disk (MmDealer *dealer, GPtrArray *messages)
{
  home_expect_problems (dealer, messages);
  mm_dealer_deal (dealer);
  set_disk_full (TRUE);
  dealer_win (dealer);
  while (messages->len < 2)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_a_result_is_stored_once_there_is_room (void)
{
  g_autoptr (GPtrArray) messages = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  g_autofree char *history = g_build_filename (ROOT, "history.tsv", NULL);

  win_on_a_full_disk (mm_profiles_get_dealer (profiles), messages);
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

  win_on_a_full_disk (mm_profiles_get_dealer (profiles), messages);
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
  MmDealer *dealer = mm_profiles_get_dealer (profiles);

  mm_dealer_deal (dealer);
  dealer_choose (dealer, 5);
  dealer = home_switch (profiles, zoe);
  g_settings_set_string (mm_dealer_get_settings (dealer), "scanning", "one");
  mm_dealer_deal (dealer);
  dealer_win (dealer);
  mm_dealer_deal (dealer);
  dealer_choose (dealer, 2);

  dealer = home_relaunch (&profiles, ROOT);
  g_assert_true (mm_profiles_get_current (profiles) == mm_profiles_find (profiles, "ZOE\u0308"));
  assert_text (g_settings_get_string (mm_dealer_get_settings (dealer), "scanning"), "one");
  g_assert_cmpuint (mm_game_get_open_card (game_of (dealer)), ==, 2);
  g_assert_true (mm_dealer_has_ever_won (dealer));

  dealer = home_switch (profiles, MM_FIRST_PROFILE);
  assert_text (g_settings_get_string (mm_dealer_get_settings (dealer), "scanning"), "off");
  g_assert_cmpuint (mm_game_get_open_card (game_of (dealer)), ==, 5);
  g_assert_false (mm_dealer_has_ever_won (dealer));
}

static void
test_a_deleted_profile_comes_back_whole (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "Ada", "🦊", NULL);
  MmDealer *dealer = home_switch (profiles, ada);
  MmProfileId namesake;

  g_assert_cmpuint (mm_profiles_save (profiles, 0, "ADA", "🦊", NULL), ==, 0);
  g_assert_cmpuint (mm_profiles_save (profiles, 0, " ", "🦊", NULL), ==, 0);
  g_settings_set_boolean (mm_dealer_get_settings (dealer), "simple", TRUE);
  mm_dealer_deal (dealer);
  dealer_win (dealer);
  g_assert_true (mm_profiles_delete (profiles, ada, NULL));
  g_assert_cmpuint (mm_profiles_get_current (profiles)->id, ==, MM_FIRST_PROFILE);

  home_relaunch (&profiles, ROOT);
  namesake = mm_profiles_save (profiles, 0, "Ada", "🐶", NULL);
  g_assert_false (mm_profiles_restore (profiles, ada, NULL));
  mm_profiles_save (profiles, namesake, "Ada B", "🐶", NULL);
  g_assert_true (mm_profiles_restore (profiles, ada, NULL));

  dealer = home_switch (profiles, ada);
  g_assert_true (g_settings_get_boolean (mm_dealer_get_settings (dealer), "simple"));
  g_assert_cmpuint (mm_dealer_get_best (dealer, "animals", 6).stars, ==, 3);
}

static void
test_a_shared_game_goes_into_the_history_of_each_seat (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "Ada", "🦊", NULL);
  MmDealer *dealer = mm_profiles_get_dealer (profiles);
  GSettings *settings = mm_dealer_get_settings (dealer);

  g_settings_set_string (settings, "players", "2");
  g_settings_set_value (settings, "seats", g_variant_new_parsed ("[uint32 0, %u]", ada));
  mm_dealer_deal (dealer);
  dealer_choose (dealer, 0);
  dealer = home_relaunch (&profiles, ROOT);
  g_assert_cmpstr (mm_round_get_setup (mm_dealer_get_round (dealer))->names[1], ==, "Ada");
  dealer_win (dealer);

  home_relaunch (&profiles, ROOT);
  dealer = home_switch (profiles, ada);
  g_assert_cmpuint (history_of (dealer)->len, ==, 1);
  g_assert_cmpstr (g_array_index (history_of (dealer), MmRecord, 0).pairs, !=, "");
}

static void
test_damaged_settings_are_set_aside (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "Ada", "🦊", NULL);
  g_autofree char *path = g_strdup_printf ("%s/profiles/%u/settings.ini", ROOT, ada);
  g_autofree char *aside = g_strconcat (path, ".aside-1", NULL);

  g_assert_true (g_file_set_contents (path, "volume=4", -1, NULL));
  g_settings_set_int (mm_dealer_get_settings (home_switch (profiles, ada)), "volume", 10);

  g_assert_true (g_file_test (aside, G_FILE_TEST_EXISTS));
}

static void
test_the_game_that_todays_deal_replaces_survives_a_restart (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmDealer *dealer = mm_profiles_get_dealer (profiles);

  mm_dealer_deal_daily (dealer);
  for (guint card = 0; card < 2; card++)
    {
      dealer_choose (dealer, card);
      mm_dealer_deal (dealer);
    }
  dealer_choose (dealer, 2);
  mm_dealer_deal_daily (dealer);

  dealer = home_relaunch (&profiles, ROOT);
  g_assert_cmpuint (mm_game_get_open_card (game_of (dealer)), ==, 0);
  mm_dealer_undo (dealer);
  g_assert_cmpuint (mm_game_get_open_card (game_of (dealer)), ==, 2);
}

/* The second version's files, as they were first written. */
static void
test_the_sample_profile_opens_whole (void)
{
  static const char *const names[] = { "profile.ini", "settings.ini", "history.tsv",
                                       "saved-game.ini" };
  g_autoptr (MmProfiles) profiles = NULL;
  MmDealer *dealer;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *from =
          g_test_build_filename (G_TEST_DIST, "samples", "profile-2", names[i], NULL);
      g_autofree char *to = g_build_filename (ROOT, "profiles", "2", names[i], NULL);
      g_autoptr (GBytes) bytes = mm_files_read (from, G_MAXINT, NULL);

      g_assert_true (mm_files_write (to, bytes, NULL));
    }

  profiles = home_launch (ROOT);
  dealer = home_switch (profiles, 2);
  g_assert_cmpstr (mm_profiles_get_current (profiles)->name, ==, "Ada");
  g_assert_cmpuint (mm_dealer_get_best (dealer, "symbols", 2).moves, >=, 2);
  g_assert_cmpstr (mm_deck_get_title (mm_round_get_deck (mm_dealer_get_round (dealer))), ==,
                   "Farm");
  g_assert_true (mm_dealer_can_undo (dealer));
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
  g_test_add_func ("/home/damaged-settings-are-set-aside", test_damaged_settings_are_set_aside);
  g_test_add_func ("/home/the-game-that-todays-deal-replaces-survives-a-restart",
                   test_the_game_that_todays_deal_replaces_survives_a_restart);
  g_test_add_func ("/home/the-sample-profile-opens-whole", test_the_sample_profile_opens_whole);

  return g_test_run ();
}
