/* SPDX-License-Identifier: MIT */

#include "windows.h"

#include "ui/widgets/mm-tile-row.h"

static void
gather_text (GtkWidget *widget, GString *text)
{
  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_opacity (widget) == 0)
    return;

  if (GTK_IS_LABEL (widget) && gtk_label_get_text (GTK_LABEL (widget))[0] != '\0')
    g_string_append_printf (text, "%s|", gtk_label_get_text (GTK_LABEL (widget)));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gather_text (child, text);
}

/* Whether PATTERN matches what can be read in WINDOW, with a bar after each label. */
static gboolean
shows (gpointer window, const char *pattern)
{
  g_autoptr (GString) text = g_string_new (NULL);

  wait_for_frame (window);
  gather_text (window, text);
  g_test_message ("%s", text->str);

  return g_regex_match_simple (pattern, text->str, 0, 0);
}

static void
act (Stage *stage, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (stage->window), action, NULL);
}

static void
win (Stage *stage)
{
  stage_win (stage);
  while (find_widget (stage->window, GTK_TYPE_BUTTON, "Play Again") == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_three_stars_offer_the_next_size (void)
{
  g_autoptr (Stage) stage = stage_new ("{'difficulty': <'starter'>}");

  win (stage);
  g_assert_true (shows (stage->window, "You won\\|You never forgot a card"));
  g_assert_false (shows (stage->window, "Slips"));
  click (stage->window, "Details");
  g_assert_true (shows (stage->window, "0\\|Slips"));

  click (stage->window, "Show Board");
  g_assert_false (shows (stage->window, "Play Again"));
  click (stage->window, "Show Result");
  click (stage->window, "Try 7 Pairs");
  g_assert_cmpuint (mm_game_get_n_pairs (mm_round_get_game (stage_round (stage))), ==, 7);
  g_assert_true (gtk_widget_is_focus (stage_button (stage, 0)));
  g_assert_false (shows (stage->window, "You won|Show Result"));
}

static void
test_a_hidden_clock_shows_no_time (void)
{
  static const char time[] = "\\d:\\d\\d|second|[Tt]ime";
  g_autoptr (Stage) stage = stage_new ("{'difficulty': <'starter'>}");

  g_assert_true (shows (stage->window, time));
  g_settings_set_boolean (stage->settings, "show-clock", FALSE);
  g_assert_false (shows (stage->window, time));

  win (stage);
  click (stage->window, "Details");
  g_assert_false (shows (stage->window, time));
  click (stage->window, "Show Board");
  g_assert_false (shows (stage->window, time));
  stage_run (stage, MM_VERB_BACK);
  g_assert_false (shows (stage->window, time));
}

static void
test_simple_mode_shows_no_figures (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");

  g_settings_set_boolean (stage->settings, "simple", TRUE);
  g_assert_true (shows (stage->window, "^Memory Match\\|Animals\\|Food\\|Things That Go\\|$"));
  click (stage->window, "Food");
  g_assert_true (shows (stage->window, "^Memory Match\\|$"));
  win (stage);
  g_assert_true (shows (stage->window, "^Memory Match\\|🎉\\|You won\\|[^|\\d]*\\|Play Again\\|$"));
}

static void
test_slips_offer_practice (void)
{
  g_autoptr (Stage) stage = stage_new ("{'rules': <'hold'>}");
  guint other = mm_game_get_partner (mm_round_get_game (stage_round (stage)), 0) == 1 ? 2 : 1;

  /* The same miss twice: the second is a slip. */
  for (guint i = 0; i < 4; i++)
    stage_choose (stage, i % 2 * other);
  win (stage);

  click (stage->window, "Practise Hard Pairs");
  g_assert_true (shows (stage->window, "^Hard Pairs"));
  win (stage);
  click (stage->window, "Play Again");
  g_assert_true (mm_round_get_setup (stage_round (stage))->hard_pairs);
}

static void
test_last_game_goes_with_the_first_card (void)
{
  g_autoptr (Stage) stage = stage_new ("{'deal': <'1'>}");

  act (stage, "new-game");
  g_assert_false (shows (stage->window, "Last Game"));
  stage_choose (stage, 0);
  act (stage, "new-game");
  g_assert_true (shows (stage->window, "Last Game"));
  stage_choose (stage, 1);
  g_assert_false (shows (stage->window, "Last Game"));
}

static void
test_help_names_a_changed_key (void)
{
  static const char *const dialogs[][2] = { { "how-to-play", "How to Play" },
                                            { "shortcuts", "Keyboard Shortcuts" } };
  g_autoptr (Stage) stage = stage_new ("{}");

  g_settings_set_value (stage->settings, "keys", g_variant_new_parsed ("{'row': 'x'}"));
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      GtkWidget *dialog;

      act (stage, dialogs[i][0]);
      dialog = wait_for_window (dialogs[i][1]);
      if (i == 0)
        click (dialog, "Keyboard Shortcuts");
      g_assert_true (shows (dialog, "This row\\|X\\|"));
      gtk_window_destroy (GTK_WINDOW (dialog));
    }
}

static void
test_who_is_playing_follows_the_players (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  MmProfileId ada = mm_profiles_save (stage->profiles, 0, "Ada", "🦊", NULL);

  stage_run (stage, MM_VERB_ASK_WHO);
  g_assert_true (shows (stage->window, "Ada"));

  mm_profiles_save (stage->profiles, 0, "Ben", "🦉", NULL);
  g_assert_true (mm_profiles_delete (stage->profiles, ada, NULL));
  g_assert_false (shows (stage->window, "Ada"));
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (stage->window)) ==
                 find_widget (stage->window, GTK_TYPE_BUTTON, "Player 1"));
  click (stage->window, "Ben");
  g_assert_cmpstr (mm_profiles_get_current (stage->profiles)->name, ==, "Ben");
}

static void
test_the_scan_menu_can_make_its_tiles_later (void)
{
  g_autoptr (Stage) stage = stage_new ("{'difficulty': <'starter'>}");

  g_settings_set_string (stage->settings, "scanning", "two");
  stage_run (stage, MM_VERB_TOGGLE_SCAN_MENU);
  mm_tile_row_fill (find_widget (stage->window, MM_TYPE_TILE_ROW, NULL), MM_MAX_BUTTONS, 0);

  g_assert_true (shows (stage->window, "Pause\\|New Game\\|"));
}

int
main (int argc, char **argv)
{
  stage_init (&argc, &argv);

  g_test_add_func ("/pages/three-stars-offer-the-next-size", test_three_stars_offer_the_next_size);
  g_test_add_func ("/pages/a-hidden-clock-shows-no-time", test_a_hidden_clock_shows_no_time);
  g_test_add_func ("/pages/simple-mode-shows-no-figures", test_simple_mode_shows_no_figures);
  g_test_add_func ("/pages/slips-offer-practice", test_slips_offer_practice);
  g_test_add_func ("/pages/last-game-goes-with-the-first-card",
                   test_last_game_goes_with_the_first_card);
  g_test_add_func ("/pages/help-names-a-changed-key", test_help_names_a_changed_key);
  g_test_add_func ("/pages/who-is-playing-follows-the-players",
                   test_who_is_playing_follows_the_players);
  g_test_add_func ("/pages/the-scan-menu-can-make-its-tiles-later",
                   test_the_scan_menu_can_make_its_tiles_later);

  return g_test_run ();
}
