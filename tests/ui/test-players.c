/* SPDX-License-Identifier: MIT */

#include "windows.h"

#include "ui/board/mm-look.h"

static void
type (GtkWidget *dialog, const char *text)
{
  gtk_editable_set_text (find_widget (dialog, GTK_TYPE_ENTRY, NULL), text);
}

static const char *
who_plays (Stage *stage)
{
  return mm_profiles_get_current (stage->profiles)->name;
}

static void
test_a_player_is_added_deleted_and_restored (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *editor = open_dialog (stage, "profiles", "Add a Player");
  GtkWidget *list;

  click (editor, "Add");
  g_assert_nonnull (find_widget (editor, GTK_TYPE_LABEL, "A player needs a name."));
  type (editor, "Ada");
  click (editor, "owl");
  click (editor, "Add");
  g_assert_cmpstr (who_plays (stage), ==, "Ada");
  g_assert_cmpstr (mm_profiles_get_current (stage->profiles)->face, ==, "🦉");

  list = open_dialog (stage, "profiles", "Players");
  click (list, "Edit Ada");
  click (list, "Delete Player");
  g_assert_cmpstr (who_plays (stage), ==, "Player 1");

  click (list, "Restore");
  g_assert_cmpstr (mm_profiles_find (stage->profiles, "Ada")->face, ==, "🦉");
  gtk_window_close (GTK_WINDOW (list));
}

/* An action that is added later is off in simple mode, or is added here on purpose. */
static void
test_simple_mode_leaves_only_what_plays (void)
{
  static const char *const harmless[] = { "play-deck",  "continue",    "new-game",     "deal-again",
                                          "undo",       "start-page",  "pause",        "zoom",
                                          "fullscreen", "simple-mode", "toggle-board", NULL };
  g_autoptr (Stage) stage = stage_new ("{}");
  g_autoptr (GFile) file = g_file_new_for_path ("words.csv");
  GActionGroup *actions = G_ACTION_GROUP (stage->window);
  g_auto (GStrv) names = g_action_group_list_actions (actions);

  click (open_dialog (stage, "simple-mode", "Simple Mode"), "Turn On");
  g_assert_null (find_widget (stage->window, GTK_TYPE_BUTTON, "Symbols"));
  click (stage->window, "Food");
  g_assert_cmpstr (mm_deck_get_id (mm_round_get_deck (stage_round (stage))), ==, "food");

  for (char **name = names; *name != NULL; name++)
    if (g_action_group_get_action_enabled (actions, *name) && !g_strv_contains (harmless, *name))
      g_error ("%s is on", *name);

  mm_window_import (stage->window, &file, 1);
  g_assert_nonnull (
      find_widget (stage->window, GTK_TYPE_LABEL, "Files are not opened in simple mode."));
}

/* As in "What is 21 plus 3?". */
static guint
find_sum (GtkWidget *dialog)
{
  for (guint first = 0; first < 100; first++)
    for (guint second = 0; second < 10; second++)
      {
        g_autofree char *question = g_strdup_printf ("What is %u plus %u?", first, second);

        if (find_widget (dialog, GTK_TYPE_LABEL, question) != NULL)
          return first + second;
      }

  g_error ("No sum is asked for");
}

static void
answer (GtkWidget *dialog, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  type (dialog, text);
  click (dialog, "Leave");
}

static void
test_only_the_right_sum_leaves_simple_mode (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *dialog;

  g_settings_set_boolean (stage->settings, "simple", TRUE);
  dialog = open_dialog (stage, "simple-mode", "Leave Simple Mode");
  click (dialog, "Leave");
  answer (dialog, find_sum (dialog) + 1);
  g_assert_true (g_settings_get_boolean (stage->settings, "simple"));

  answer (dialog, find_sum (dialog));
  g_assert_false (g_settings_get_boolean (stage->settings, "simple"));
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (stage->window), "decks"));
}

static void
test_the_next_player_leaves_simple_mode_on_for_this_one (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *dialog;

  mm_profiles_save (stage->profiles, 0, "Ada", "🦊", NULL);
  g_settings_set_boolean (stage->settings, "simple", TRUE);
  dialog = open_dialog (stage, "simple-mode", "Leave Simple Mode");
  click (dialog, "Turn Simple Mode Off");
  click (dialog, "Change to Ada");
  answer (dialog, find_sum (dialog));

  g_assert_cmpstr (who_plays (stage), ==, "Ada");
  g_assert_true (g_settings_get_boolean (stage->settings, "simple"));
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (stage->window), "decks"));
}

static void
test_play_together_deals_in_the_chosen_colours (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *dialog = open_dialog (stage, "players", "Play Together");
  MmColors colors;

  click (dialog, "Two Players");
  type (dialog, "Ada");
  click (dialog, "Blue");
  click (dialog, "Pink");
  click (dialog, "Play");
  g_assert_cmpstr (mm_round_get_setup (stage_round (stage))->names[0], ==, "Ada");

  /* The game under way keeps its own. */
  stage_choose (stage, 0);
  g_settings_reset (stage->settings, "seat-colors");
  colors = mm_look_get_brush (mm_look_for (stage->window)).colors;
  g_assert_cmpfloat (colors.players[0].red, ==, colors.seat_colors[MM_SEAT_PINK].red);
}

int
main (int argc, char **argv)
{
  stage_init (&argc, &argv);

  g_test_add_func ("/players/a-player-is-added-deleted-and-restored",
                   test_a_player_is_added_deleted_and_restored);
  g_test_add_func ("/players/simple-mode-leaves-only-what-plays",
                   test_simple_mode_leaves_only_what_plays);
  g_test_add_func ("/players/only-the-right-sum-leaves-simple-mode",
                   test_only_the_right_sum_leaves_simple_mode);
  g_test_add_func ("/players/the-next-player-leaves-simple-mode-on-for-this-one",
                   test_the_next_player_leaves_simple_mode_on_for_this_one);
  g_test_add_func ("/players/play-together-deals-in-the-chosen-colours",
                   test_play_together_deals_in_the_chosen_colours);

  return g_test_run ();
}
