/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "config.h"

#include <gio/gsettingsbackend.h>

#include "app/mm-command-line.h"
#include "home.h"
#include "support.h"

static MmPlayer *
player_new (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend (MM_APP_ID, backend);

  return home_player_new (settings);
}

static const MmSetup *
setup_of (MmPlayer *player)
{
  return mm_round_get_setup (mm_player_get_round (player));
}

static GVariantDict *
options_from (const char *text)
{
  g_autoptr (GVariant) variant = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL);

  return g_variant_dict_new (variant);
}

static void
test_options_hold_for_the_run_and_change_no_preference (void)
{
  g_autoptr (MmPlayer) player = player_new ();
  g_autoptr (GVariantDict) options = options_from (
      "{'difficulty': <'HARD'>, 'rules': <'hold'>, 'deal': <'7'>, 'deck': <'Pictures'>}");
  GSettings *settings = mm_player_get_settings (player);
  MmLaunchOptions read;

  g_assert_cmpint (mm_command_line_handle (options), ==, -1);
  read = mm_command_line_read (options);
  mm_player_set_options (player, &read);
  mm_player_deal (player, FALSE);
  mm_player_deal (player, FALSE);

  g_assert_cmpuint (setup_of (player)->n_pairs, ==, 28);
  g_assert_cmpuint (setup_of (player)->deal, ==, 7);
  g_assert_false (mm_setup_sets_records (setup_of (player)));
  g_assert_cmpstr (mm_deck_get_id (mm_round_get_deck (mm_player_get_round (player))), ==,
                   "pictures");
  assert_text (g_settings_get_string (settings, "difficulty"), "starter");

  player_deal_with (player, "difficulty", "easy");
  g_assert_cmpuint (setup_of (player)->n_pairs, ==, 8);
  g_assert_cmpint (setup_of (player)->rules, ==, MM_RULES_HOLD);
  g_assert_true (mm_setup_sets_records (setup_of (player)));
}

static GString *printed;

static void
print_cb (const char *text)
{
  g_string_append (printed, text);
}

static void
test_a_bad_option_gets_one_line_that_names_it (void)
{
  static const char *const cases[][2] = {
    { "{'difficulty': <'custom'>}", "*--difficulty*custom*starter, gentle, easy, medium, hard\n" },
    { "{'rules': <'%s\\nx'>}", "*--rules*%s x*wait, quick, hold\n" },
    { "{'pairs': <'61'>}", "*--pairs*61*2 to 60\n" },
    { "{'deal': <'0'>}", "*--deal*1 to 999999\n" },
    { "{'players': <'two'>}", "*--players*two*1 to 4\n" },
    { "{'computer': <'clever'>}", "*clever*forgetful, average, perfect\n" },
    { "{'deck': <'../x'>}", "*../x*symbols*\n" },
    { "{'pairs': <'4'>, 'difficulty': <'easy'>}", "*not both\n" },
  };
  GPrintFunc before = g_set_printerr_handler (print_cb);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariantDict) options = options_from (cases[i][0]);
      g_autoptr (GString) line = printed = g_string_new (NULL);

      g_assert_cmpint (mm_command_line_handle (options), >, 0);
      g_assert_true (g_pattern_match_simple (cases[i][1], line->str));
      g_assert_true (strchr (line->str, '\n') == line->str + line->len - 1);
    }

  g_set_printerr_handler (before);
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
test_a_replaced_game_comes_back_and_is_saved_again (void)
{
  g_autoptr (MmPlayer) player = player_new ();
  g_autoptr (MmPlayer) later = player_new ();
  MmRound *first;

  mm_player_deal (player, FALSE);
  first = mm_player_get_round (player);
  player_choose (player, 3);
  mm_player_deal (player, FALSE);
  mm_player_deal (player, FALSE);
  player_choose (player, 0);

  g_assert_true (mm_rounds_bring_back (mm_player_get_rounds (player)));
  g_assert_true (mm_player_get_round (player) == first);
  g_assert_true (mm_player_get_rounds (player)->replaced.length > 0);

  mm_store_flush (mm_player_get_store (player));
  mm_player_load (later);
  g_assert_cmpuint (mm_game_get_open_card (mm_round_get_game (mm_player_get_round (later))), ==, 3);
}

static void
test_undo_reaches_every_replaced_game (void)
{
  g_autoptr (MmPlayer) player = player_new ();
  static const guint order[] = { 1, 0, 2, 1 };

  for (guint card = 0; card < 3; card++)
    {
      mm_player_deal (player, FALSE);
      player_choose (player, card);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      g_assert_true (mm_rounds_bring_back (mm_player_get_rounds (player)));
      g_assert_cmpuint (mm_game_get_open_card (mm_round_get_game (mm_player_get_round (player))),
                        ==, order[i]);
    }
}

static void
test_choosing_the_preferred_value_lets_go_of_an_option (void)
{
  g_autoptr (MmPlayer) player = player_new ();
  g_autoptr (GAction) action = NULL;
  g_autoptr (GVariant) shown = NULL;

  mm_player_set_options (player, &(MmLaunchOptions){ .n_pairs = 28 });
  action = mm_player_create_action (player, "difficulty");
  shown = g_action_get_state (action);
  g_assert_cmpstr (g_variant_get_string (shown, NULL), ==, "hard");

  g_action_change_state (action, g_variant_new_string ("starter"));
  mm_player_deal (player, FALSE);
  g_assert_cmpuint (setup_of (player)->n_pairs, ==, 6);
}

static void
test_a_deck_that_has_gone_gives_way_to_a_built_in_one (void)
{
  g_autoptr (MmPlayer) player = player_new ();
  guint problems = 0;

  g_signal_connect_swapped (player, "problem", G_CALLBACK (count_cb), &problems);
  g_settings_set_string (mm_player_get_settings (player), "deck", "gone");
  mm_player_deal (player, FALSE);

  g_assert_cmpuint (problems, ==, 1);
  g_assert_cmpstr (mm_deck_get_id (mm_round_get_deck (mm_player_get_round (player))), ==,
                   "symbols");
}

static void
test_simple_mode_passes_over_a_deck_that_has_gone (void)
{
  g_autoptr (MmPlayer) player = player_new ();
  GSettings *settings = mm_player_get_settings (player);

  g_settings_set_strv (settings, "simple-decks", (const char *[]){ "gone", "food", NULL });
  g_settings_set_boolean (settings, "simple", TRUE);
  player_deal_with (player, "deck", "gone");

  g_assert_cmpstr (mm_deck_get_id (mm_round_get_deck (mm_player_get_round (player))), ==, "food");
}

/* Every key of the sample is set to something other than its default, but for the version. */
static void
test_the_sample_settings_open_whole (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "samples", "settings-1.ini", NULL);
  g_autoptr (GKeyFile) sample = g_key_file_new ();
  g_autoptr (MmPlayer) player = player_new ();
  g_auto (GStrv) keys = NULL;

  g_assert_true (g_key_file_load_from_file (sample, path, G_KEY_FILE_NONE, NULL));
  keys = g_key_file_get_keys (sample, "Settings", NULL, NULL);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *text = g_key_file_get_value (sample, "Settings", *key, NULL);
      g_autoptr (GVariant) value = g_variant_parse (NULL, text, NULL, NULL, NULL);

      g_assert_true (g_settings_set_value (mm_player_get_settings (player), *key, value));
    }

  mm_player_deal (player, FALSE);
  g_assert_cmpuint (setup_of (player)->n_pairs, ==, 20);
  g_assert_cmpint (setup_of (player)->computer, ==, MM_LEVEL_AVERAGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/player/options-hold-for-the-run-and-change-no-preference",
                   test_options_hold_for_the_run_and_change_no_preference);
  g_test_add_func ("/player/a-bad-option-gets-one-line-that-names-it",
                   test_a_bad_option_gets_one_line_that_names_it);
  g_test_add_func ("/player/a-replaced-game-comes-back-and-is-saved-again",
                   test_a_replaced_game_comes_back_and_is_saved_again);
  g_test_add_func ("/player/undo-reaches-every-replaced-game",
                   test_undo_reaches_every_replaced_game);
  g_test_add_func ("/player/choosing-the-preferred-value-lets-go-of-an-option",
                   test_choosing_the_preferred_value_lets_go_of_an_option);
  g_test_add_func ("/player/a-deck-that-has-gone-gives-way-to-a-built-in-one",
                   test_a_deck_that_has_gone_gives_way_to_a_built_in_one);
  g_test_add_func ("/player/simple-mode-passes-over-a-deck-that-has-gone",
                   test_simple_mode_passes_over_a_deck_that_has_gone);
  g_test_add_func ("/player/the-sample-settings-open-whole", test_the_sample_settings_open_whole);

  return g_test_run ();
}
