/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "config.h"

#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#include "base/mm-files.h"
#include "home.h"
#include "person.h"
#include "suites.h"
#include "support.h"

static void
run (Person *person, MmVerb verb)
{
  person_run (person, (MmCommand){ verb });
}

static guint
open_card (MmRound *round)
{
  return mm_game_get_open_card (mm_round_get_game (round));
}

static char *
path_of (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = path_of (name);

  g_assert_true (mm_files_write_durably (path, text, NULL));
}

static void
wait_for_message (Person *person, const char *pattern)
{
  while (!g_pattern_match_simple (pattern, person->message))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_the_two_games_played_last_are_saved (void)
{
  g_autoptr (Person) person = person_new ("", "");

  for (guint card = 0; card < 3; card++)
    {
      run (person, MM_VERB_NEW_GAME);
      turn (person, card);
    }
  run (person, MM_VERB_UNDO);

  person_relaunch (person, "'continue': <true>");
  g_assert_cmpuint (open_card (person_round (person)), ==, 1);
  run (person, MM_VERB_UNDO);
  g_assert_cmpuint (open_card (person_round (person)), ==, 2);
}

static void
test_an_abandoned_game_comes_back_only_by_undo (void)
{
  g_autoptr (Person) person = person_new ("'pairs': <'2'>", "");

  turn (person, 3);
  run (person, MM_VERB_NEW_GAME);
  win (person);
  run (person, MM_VERB_NEW_GAME);
  run (person, MM_VERB_BACK);
  g_assert_null (person->update.start->saved);

  person_relaunch (person, "");
  g_assert_null (person->update.start->saved);
  run (person, MM_VERB_UNDO);
  g_assert_cmpuint (open_card (person_round (person)), ==, 3);
}

static void
test_boards_that_were_only_looked_at_give_way (void)
{
  g_autoptr (Person) person = person_new ("'pairs': <'2'>", "");

  turn (person, 3);
  run (person, MM_VERB_NEW_GAME);
  run (person, MM_VERB_DAILY);
  run (person, MM_VERB_BACK);
  g_assert_cmpuint (open_card (person->update.start->saved), ==, 3);
}

/* Leaves the files as a kill would between storing the result and dropping the saved game. */
static void
win_and_be_killed (Person *person)
{
  g_autofree char *path = path_of ("saved-game.ini");
  g_autofree char *saved = NULL;

  player_choose_well (person->player);
  mm_store_flush (mm_player_get_store (person->player));
  saved = read_file (path);
  win (person);
  person_relaunch (person, "");
  write_file ("saved-game.ini", saved);
  person_relaunch (person, "");
}

static void
test_a_kill_after_any_kind_of_win_records_it_once (void)
{
  g_autoptr (Person) person = person_new ("'deal': <'5'>", "'difficulty': <'tiny'>");

  win_and_be_killed (person);
  g_assert_null (person->update.start->saved);

  person_run (person, (MmCommand){ MM_VERB_PRACTISE, .text = "symbols" });
  win_and_be_killed (person);
  g_assert_null (person->update.start->saved);

  /* A replay of the game that was won last is another game. */
  run (person, MM_VERB_NEW_GAME);
  win (person);
  run (person, MM_VERB_SAME_DEAL);
  turn (person, 0);
  person_relaunch (person, "");
  g_assert_nonnull (person->update.start->saved);
  g_assert_cmpuint (history_of (person->player)->len, ==, 3);
}

static void
test_a_damaged_save_and_a_damaged_history_are_both_told (void)
{
  g_autoptr (Person) person = NULL;

  write_file ("saved-game.ini", "?");
  write_file ("history.tsv", "?");
  person = person_new ("", "");
  g_assert_true (g_pattern_match_simple ("The saved game is damaged. * 1 line of the history *",
                                         person->message));

  run (person, MM_VERB_NEW_GAME);
  g_assert_cmpstr (person->message, ==, "");
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
test_an_unstored_result_is_told_until_it_is_stored (void)
{
  g_autoptr (Person) person = person_new ("'pairs': <'2'>", "");

  set_disk_full (TRUE);
  win (person);
  mm_store_flush (mm_player_get_store (person->player));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  set_disk_full (FALSE);
  g_assert_true (g_str_has_prefix (person->message, "The result is not stored yet."));

  mm_store_flush (mm_player_get_store (person->player));
  wait_for_message (person, "");
}

static void
change_on_a_full_disk (Person *person, const char *path)
{
  MmPlayer *player = mm_profiles_get_player (person->profiles);
  g_autofree char *before = NULL;

  g_settings_set_string (mm_player_get_settings (player), "scanning", "two");
  mm_store_flush (mm_player_get_store (player));
  before = read_file (path);
  g_assert_nonnull (strstr (before, "scanning='two'"));

  set_disk_full (TRUE);
  g_settings_set_boolean (mm_player_get_settings (player), "mono", TRUE);
  wait_for_message (person, "The preferences could not be saved. *");
  mm_player_set_window (player, 500, 400, FALSE);
  mm_store_flush (mm_player_get_store (player));
  set_disk_full (FALSE);
  assert_text (read_file (path), before);

  mm_store_flush (mm_player_get_store (player));
  g_free (before);
  before = read_file (path);
  g_assert_true (g_pattern_match_simple ("*scanning='two'*mono=true*", before));
}

static void
test_a_full_disk_leaves_an_added_players_settings_whole (void)
{
  g_autoptr (Person) person = person_new ("", "");
  MmProfileId id = mm_profiles_save (person->profiles, 0, "Ada", "🦊", NULL);
  g_autofree char *path =
      g_strdup_printf ("%s/profiles/%u/settings.ini", g_get_user_data_dir (), id);

  person_run (person, (MmCommand){ MM_VERB_CHANGE_PLAYER, id });
  change_on_a_full_disk (person, path);
}

static void
test_a_full_disk_leaves_the_settings_of_a_flatpak_whole (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
  g_autoptr (Person) person = person_new ("", "");
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);

  g_object_unref (person->settings);
  person->settings = g_settings_new_with_backend (MM_APP_ID, backend);
  person_relaunch (person, "");
  change_on_a_full_disk (person, path);

  /* What another program writes there still takes effect. */
  g_settings_set_int (person->settings, "volume", 5);
  g_assert_cmpint (mm_player_get_preferences (person->player)->volume, ==, 5);
}

static void
test_a_full_disk_makes_no_phantom_player (void)
{
  g_autoptr (Person) person = person_new ("", "");
  g_autoptr (GError) error = NULL;

  set_disk_full (TRUE);
  mm_profiles_save (person->profiles, 0, "Ada", "🦊", &error);
  set_disk_full (FALSE);
  g_assert_nonnull (error);

  person_relaunch (person, "");
  g_assert_cmpuint (mm_profiles_get_n (person->profiles), ==, 1);
}

static void
test_the_history_is_read_after_the_first_frame (void)
{
  g_autoptr (Person) person = person_new ("", "");
  g_autoptr (MmProfiles) profiles = mm_profiles_new (person->settings, g_get_user_data_dir ());
  g_autoptr (MmSession) session = mm_session_new (profiles, g_get_monotonic_time);
  guint n_reads = 0;

  /* A damaged history tells of itself as it is read. */
  write_file ("history.tsv", "?");
  g_signal_connect_swapped (mm_player_get_store (mm_profiles_get_player (profiles)), "failed",
                            G_CALLBACK (count_cb), &n_reads);

  mm_session_run (session, (MmCommand){ MM_VERB_LAUNCH, .options.n_pairs = 4 });
  g_assert_cmpuint (n_reads, ==, 0);
  mm_session_run (session, (MmCommand){ MM_VERB_PAINTED });
  g_assert_cmpuint (n_reads, ==, 1);
}

static void
test_damaged_settings_are_set_aside_and_that_is_told (void)
{
  g_autoptr (Person) person = person_new ("", "");
  MmProfileId id = mm_profiles_save (person->profiles, 0, "Ada", "🦊", NULL);
  g_autofree char *path =
      g_strdup_printf ("%s/profiles/%u/settings.ini", g_get_user_data_dir (), id);
  g_autofree char *aside = g_strconcat (path, ".aside-1", NULL);

  g_assert_true (g_file_set_contents (path, "volume=4", -1, NULL));
  person_run (person, (MmCommand){ MM_VERB_CHANGE_PLAYER, id });
  mm_player_set_zoom (mm_profiles_get_player (person->profiles), 1);

  wait_for_message (person, "The file of preferences was damaged. * “settings.ini.aside-1”.");
  assert_text (read_file (aside), "volume=4");
  assert_text (read_file (path), "[Settings]\nzoom=1\n");
}

static void
test_settings_that_cannot_be_read_are_left_until_they_can (void)
{
  g_autoptr (Person) person = person_new ("", "");
  MmProfileId id = mm_profiles_save (person->profiles, 0, "Ada", "🦊", NULL);
  g_autofree char *path =
      g_strdup_printf ("%s/profiles/%u/settings.ini", g_get_user_data_dir (), id);
  MmPlayer *player;

  g_assert_cmpint (g_mkdir (path, 0700), ==, 0);
  person_run (person, (MmCommand){ MM_VERB_CHANGE_PLAYER, id });
  player = mm_profiles_get_player (person->profiles);
  mm_player_set_zoom (player, 1);
  wait_for_message (person, "The preferences could not be saved. A folder is where *");

  /* The file is read when the change is written, and not when it is made. */
  g_assert_cmpint (g_rmdir (path), ==, 0);
  g_assert_true (g_file_set_contents (path, "[Settings]\nscanning='two'\n", -1, NULL));
  mm_store_flush (mm_player_get_store (player));
  assert_text (read_file (path), "[Settings]\nscanning='two'\nzoom=1\n");

  g_settings_reset (mm_player_get_settings (player), "zoom");
  mm_store_flush (mm_player_get_store (player));
  assert_text (read_file (path), "[Settings]\nscanning='two'\n");
}

void
add_losses_tests (void)
{
  g_test_add_func ("/losses/the-two-games-played-last-are-saved",
                   test_the_two_games_played_last_are_saved);
  g_test_add_func ("/losses/an-abandoned-game-comes-back-only-by-undo",
                   test_an_abandoned_game_comes_back_only_by_undo);
  g_test_add_func ("/losses/boards-that-were-only-looked-at-give-way",
                   test_boards_that_were_only_looked_at_give_way);
  g_test_add_func ("/losses/a-kill-after-any-kind-of-win-records-it-once",
                   test_a_kill_after_any_kind_of_win_records_it_once);
  g_test_add_func ("/losses/a-damaged-save-and-a-damaged-history-are-both-told",
                   test_a_damaged_save_and_a_damaged_history_are_both_told);
  g_test_add_func ("/losses/an-unstored-result-is-told-until-it-is-stored",
                   test_an_unstored_result_is_told_until_it_is_stored);
  g_test_add_func ("/losses/a-full-disk-leaves-an-added-players-settings-whole",
                   test_a_full_disk_leaves_an_added_players_settings_whole);
  g_test_add_func ("/losses/a-full-disk-leaves-the-settings-of-a-flatpak-whole",
                   test_a_full_disk_leaves_the_settings_of_a_flatpak_whole);
  g_test_add_func ("/losses/a-full-disk-makes-no-phantom-player",
                   test_a_full_disk_makes_no_phantom_player);
  g_test_add_func ("/losses/the-history-is-read-after-the-first-frame",
                   test_the_history_is_read_after_the_first_frame);
  g_test_add_func ("/losses/damaged-settings-are-set-aside-and-that-is-told",
                   test_damaged_settings_are_set_aside_and_that_is_told);
  g_test_add_func ("/losses/settings-that-cannot-be-read-are-left-until-they-can",
                   test_settings_that_cannot_be_read_are_left_until_they_can);
}
