/* SPDX-License-Identifier: MIT */

#include "home.h"
#include "session/mm-seats.h"
#include "session/mm-simple-mode.h"
#include "support.h"

#define ROOT g_get_user_data_dir ()

static const MmSetup *
next_setup (MmProfiles *profiles)
{
  return &mm_player_get_preferences (mm_profiles_get_player (profiles))->setup;
}

static void
test_nobody_has_two_seats (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId ada = mm_profiles_save (profiles, 0, "Ada", "🦊", NULL);

  mm_seats_set_party (profiles, "3");
  g_assert_cmpuint (next_setup (profiles)->seats[0], ==, MM_FIRST_PROFILE);

  mm_seats_set_profile (profiles, 1, ada);
  mm_seats_set_profile (profiles, 2, MM_FIRST_PROFILE);
  mm_seats_set_party (profiles, "4");
  g_assert_cmpuint (next_setup (profiles)->seats[0], ==, 0);
  g_assert_cmpuint (next_setup (profiles)->seats[1], ==, ada);
  g_assert_cmpuint (next_setup (profiles)->seats[2], ==, MM_FIRST_PROFILE);
}

static void
test_a_seats_colour_is_its_own_and_is_saved (void)
{
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmPlayer *player = mm_profiles_get_player (profiles);
  const MmSetup *saved;

  mm_seats_set_party (profiles, "2");
  mm_seats_set_color (profiles, 0, MM_SEAT_PINK);
  mm_seats_set_color (profiles, 1, MM_SEAT_PINK);
  mm_player_deal (player, FALSE);
  player_choose (player, 0);
  mm_seats_set_color (profiles, 1, MM_SEAT_RED);

  saved = mm_round_get_setup (mm_player_get_round (home_relaunch (&profiles, ROOT)));
  g_assert_cmpint (saved->colors[0], ==, MM_SEAT_ORANGE);
  g_assert_cmpint (saved->colors[1], ==, MM_SEAT_PINK);
}

static void
test_an_initial_follows_the_name (void)
{
  static const char *const names[][2] = {
    { "ada", "A" }, { "“Élodie”", "É" }, { "e\u0301mile", "É" }, { "ليلى", "ل" }, { "!!", "?" }
  };
  g_autoptr (MmProfiles) profiles = home_launch (ROOT);
  MmProfileId id = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      id = mm_profiles_save (profiles, id, names[i][0], NULL, NULL);
      assert_text (g_utf8_normalize (mm_profiles_lookup (profiles, id)->face, -1, G_NORMALIZE_NFC),
                   names[i][1]);
      g_assert_true (mm_profiles_lookup (profiles, id)->has_initial);
    }
}

static void
test_simple_mode_lists_own_decks_first_and_needs_one (void)
{
  g_autoptr (GHashTable) chosen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (MmProfiles) profiles = NULL;
  g_autoptr (GPtrArray) decks = NULL;
  MmPlayer *player;

  home_copy_release (ROOT);
  profiles = home_launch (ROOT);
  player = mm_profiles_get_player (profiles);
  decks = mm_simple_mode_list_decks (player);
  g_assert_cmpstr (mm_deck_item_get_id (decks->pdata[0]), ==, FARM);

  g_hash_table_add (chosen, (char *) "deck-gone");
  g_assert_false (mm_simple_mode_enter (player, decks, chosen, NULL));
  g_assert_false (mm_player_get_preferences (player)->simple);

  g_hash_table_add (chosen, (char *) FARM);
  g_assert_true (mm_simple_mode_enter (player, decks, chosen, NULL));
  g_assert_cmpstr (mm_player_find_deck (player), ==, FARM);
}

static void
test_the_sum_is_answered_in_any_digits (void)
{
  g_assert_true (mm_sum_is_answered ((MmSum){ 21, 4 }, " 25"));
  g_assert_true (mm_sum_is_answered ((MmSum){ 21, 4 }, "٢٥"));
  g_assert_false (mm_sum_is_answered ((MmSum){ 21, 4 }, "52"));
  g_assert_false (mm_sum_is_answered ((MmSum){ 21, 4 }, ""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/people/nobody-has-two-seats", test_nobody_has_two_seats);
  g_test_add_func ("/people/a-seats-colour-is-its-own-and-is-saved",
                   test_a_seats_colour_is_its_own_and_is_saved);
  g_test_add_func ("/people/an-initial-follows-the-name", test_an_initial_follows_the_name);
  g_test_add_func ("/people/simple-mode-lists-own-decks-first-and-needs-one",
                   test_simple_mode_lists_own_decks_first_and_needs_one);
  g_test_add_func ("/people/the-sum-is-answered-in-any-digits",
                   test_the_sum_is_answered_in_any_digits);

  return g_test_run ();
}
