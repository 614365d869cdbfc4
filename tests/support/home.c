/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "config.h"

#include "home.h"

#include <gio/gsettingsbackend.h>
#include <signal.h>
#include <sys/resource.h>

#include "base/mm-files.h"

MmPlayer *
home_player_new (GSettings *settings)
{
  g_autofree char *decks = g_build_filename (g_get_user_data_dir (), MM_LIBRARY_FOLDER, NULL);
  g_autoptr (MmLibrary) library = mm_library_new (decks);
  g_autoptr (MmStore) store = mm_store_new (g_get_user_data_dir ());

  return mm_player_new (MM_FIRST_PROFILE, settings, store, library);
}

void
home_copy_release (const char *root)
{
  static const char *const names[] = {
    "keyfile",
    "history.tsv",
    "saved-game.ini",
    "decks/" FARM "/deck.json",
    "decks/" FARM "/media/907a2baf979d5e0b23efdf67.png",
    "decks/" FARM "/media/a6a33e78dde68566fadff093.wav",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *from =
          g_test_build_filename (G_TEST_DIST, "samples", "home-1", names[i], NULL);
      g_autofree char *to = i == 0 ? g_build_filename (g_get_user_config_dir (), "glib-2.0",
                                                       "settings", names[i], NULL)
                                   : g_build_filename (root, names[i], NULL);
      g_autoptr (GBytes) bytes = mm_files_read (from, G_MAXINT, NULL);

      g_assert_true (mm_files_write (to, bytes, NULL));
    }
}

static void
unexpected_cb (MmPlayer *player, const char *message)
{
  g_error ("%s", message);
}

static void
expected_cb (GPtrArray *messages, const char *message)
{
  if (message != NULL)
    g_ptr_array_add (messages, g_strdup (message));
}

void
home_expect_problems (MmPlayer *player, GPtrArray *messages)
{
  g_signal_handlers_disconnect_by_func (player, unexpected_cb, NULL);
  g_signal_connect_swapped (player, "problem", G_CALLBACK (expected_cb), messages);
  g_signal_connect_swapped (mm_player_get_store (player), "unstored", G_CALLBACK (expected_cb),
                            messages);
}

MmPlayer *
home_switch (MmProfiles *profiles, MmProfileId id)
{
  MmPlayer *player;

  mm_profiles_switch (profiles, id);
  player = mm_profiles_get_player (profiles);
  g_signal_handlers_disconnect_by_func (player, unexpected_cb, NULL);
  g_signal_connect (player, "problem", G_CALLBACK (unexpected_cb), NULL);
  mm_player_load (player);

  return player;
}

MmProfiles *
home_launch (const char *root)
{
  g_autofree char *file =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (file, "/", NULL);
  g_autoptr (GSettings) settings = g_settings_new_with_backend (MM_APP_ID, backend);
  MmProfiles *profiles = mm_profiles_new (settings, root);

  home_switch (profiles, mm_profiles_get_current (profiles)->id);

  return profiles;
}

MmPlayer *
home_relaunch (MmProfiles **profiles, const char *root)
{
  g_assert_finalize_object (*profiles);
  *profiles = home_launch (root);

  return mm_profiles_get_player (*profiles);
}

const MmGame *
game_of (MmPlayer *player)
{
  return mm_round_get_game (mm_player_get_round (player));
}

void
player_choose (MmPlayer *player, guint index)
{
  MmRound *round = mm_player_get_round (player);
  MmEvent event;

  mm_round_go_on (round);
  mm_round_update (round, 10);
  event = mm_round_choose (round, index);
  mm_player_note (player, &event);
}

void
player_choose_well (MmPlayer *player)
{
  const MmGame *game = game_of (player);
  guint open = mm_game_get_open_card (game);
  guint index = 0;

  while (mm_game_get_state (game, index) == MM_CARD_MATCHED)
    index++;

  player_choose (player, open != MM_NO_CARD ? mm_game_get_partner (game, open) : index);
}

void
player_win (MmPlayer *player)
{
  while (!mm_game_is_won (game_of (player)))
    player_choose_well (player);
}

void
set_disk_full (gboolean full)
{
  struct rlimit limit;

  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? 0 : limit.rlim_max;
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

MmBest
best_of (MmPlayer *player, const char *deck, guint n_pairs)
{
  return mm_history_find_best (history_of (player), deck, n_pairs,
                               mm_player_get_preferences (player)->setup.rules);
}

const GArray *
history_of (MmPlayer *player)
{
  return mm_store_get_history (mm_player_get_store (player));
}

void
player_deal_with (MmPlayer *player, const char *key, const char *nick)
{
  g_settings_set_string (mm_player_get_settings (player), key, nick);
  mm_player_deal (player, FALSE);
}

char *
describe_unread (MmStore *store)
{
  g_autoptr (MmHistories) histories = mm_histories_new ("");
  MmHistoryCopy *copy = mm_histories_add (histories, &(MmProfile){ 0 });

  mm_store_get_history (store);
  mm_store_copy_history (store, copy);

  return mm_describe_unread_history (copy->n_unread_lines, NULL);
}
