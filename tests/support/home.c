/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "config.h"

#include "home.h"

#include <gio/gsettingsbackend.h>

#include "base/mm-files.h"

MmDealer *
home_dealer_new (GSettings *settings)
{
  g_autofree char *decks = g_build_filename (g_get_user_data_dir (), MM_LIBRARY_FOLDER, NULL);
  g_autoptr (MmLibrary) library = mm_library_new (decks);

  return mm_dealer_new (MM_FIRST_PROFILE, settings, g_get_user_data_dir (), library);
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
      g_autofree char *to = g_build_filename (root, names[i], NULL);
      g_autoptr (GBytes) bytes = mm_files_read (from, G_MAXINT, NULL);

      g_assert_true (mm_files_write (to, bytes, NULL));
    }
}

static void
unexpected_cb (MmDealer *dealer, const char *message)
{
  g_error ("%s", message);
}

static void
expected_cb (GPtrArray *messages, const char *message)
{
  g_ptr_array_add (messages, g_strdup (message));
}

void
home_expect_problems (MmDealer *dealer, GPtrArray *messages)
{
  g_signal_handlers_disconnect_by_func (dealer, unexpected_cb, NULL);
  g_signal_connect_swapped (dealer, "problem", G_CALLBACK (expected_cb), messages);
}

MmDealer *
home_switch (MmProfiles *profiles, MmProfileId id)
{
  MmDealer *dealer;

  mm_profiles_switch (profiles, id);
  dealer = mm_profiles_get_dealer (profiles);
  g_signal_handlers_disconnect_by_func (dealer, unexpected_cb, NULL);
  g_signal_connect (dealer, "problem", G_CALLBACK (unexpected_cb), NULL);
  mm_dealer_load (dealer);

  return dealer;
}

MmProfiles *
home_launch (const char *root)
{
  g_autofree char *file = g_build_filename (root, "keyfile", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (file, "/", NULL);
  g_autoptr (GSettings) settings = g_settings_new_with_backend (MM_APP_ID, backend);
  MmProfiles *profiles = mm_profiles_new (settings, root);

  home_switch (profiles, mm_profiles_get_current (profiles)->id);

  return profiles;
}

MmDealer *
home_relaunch (MmProfiles **profiles, const char *root)
{
  g_assert_finalize_object (*profiles);
  *profiles = home_launch (root);

  return mm_profiles_get_dealer (*profiles);
}

const MmGame *
game_of (MmDealer *dealer)
{
  return mm_round_get_game (mm_dealer_get_round (dealer));
}

void
dealer_choose (MmDealer *dealer, guint index)
{
  MmRound *round = mm_dealer_get_round (dealer);
  MmEvent event;

  mm_round_go_on (round);
  mm_round_update (round, 10);
  event = mm_round_choose (round, index);
  mm_dealer_note (dealer, &event);
}

void
dealer_choose_well (MmDealer *dealer)
{
  const MmGame *game = game_of (dealer);
  guint open = mm_game_get_open_card (game);
  guint index = 0;

  while (mm_game_get_state (game, index) == MM_CARD_MATCHED)
    index++;

  dealer_choose (dealer, open != MM_NO_CARD ? mm_game_get_partner (game, open) : index);
}

void
dealer_win (MmDealer *dealer)
{
  while (!mm_game_is_won (game_of (dealer)))
    dealer_choose_well (dealer);
}
