/* SPDX-License-Identifier: MIT */

#include "windows.h"

#include "ui/widgets/mm-text-row.h"

static float
find_last_row (GtkWidget *dialog)
{
  graphene_rect_t bounds;

  wait_for_frame (dialog);
  g_assert_true (gtk_widget_compute_bounds (find_widget (dialog, GTK_TYPE_BUTTON, "Board Keys"),
                                            dialog, &bounds));

  return bounds.origin.y;
}

static void
test_no_choice_moves_a_row (void)
{
  static const char *const choices[][2] = {
    { "difficulty", "custom" }, { "rules", "hold" },   { "palette", "berry" },
    { "aid", "preview" },       { "scanning", "one" }, { "scanning", "two" },
  };
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *dialog = open_dialog (stage, "preferences", "Preferences");
  float place;

  click (dialog, "Controls");
  place = find_last_row (dialog);
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_settings_set_string (stage->settings, choices[i][0], choices[i][1]);
      g_assert_cmpfloat (find_last_row (dialog), ==, place);
    }
}

static void
test_a_choice_is_the_current_profiles_alone (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  MmProfileId first = mm_profiles_get_current (stage->profiles)->id;
  GtkWidget *dialog;

  mm_profiles_switch (stage->profiles, mm_profiles_save (stage->profiles, 0, "Ada", "🐸", NULL));
  dialog = open_dialog (stage, "preferences", "Preferences for Ada");
  gtk_switch_set_active (find_widget (dialog, GTK_TYPE_SWITCH, NULL), TRUE);
  gtk_window_destroy (GTK_WINDOW (dialog));

  g_assert_true (g_settings_get_boolean (
      mm_player_get_settings (mm_profiles_get_player (stage->profiles)), "show-names"));
  g_assert_false (g_settings_get_boolean (stage->settings, "show-names"));

  mm_profiles_switch (stage->profiles, first);
  g_assert_false (gtk_switch_get_active (find_widget (
      open_dialog (stage, "preferences", "Preferences for Player 1"), GTK_TYPE_SWITCH, NULL)));
}

static void
test_tab_stops_on_a_row_of_text (void)
{
  GtkWidget *row = mm_text_row_new ("Moves", "9");
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", row, NULL);

  gtk_window_present (window);
  wait_for_frame (window);
  gtk_window_set_focus (window, NULL);
  gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_window_get_focus (window) == row);
  gtk_window_destroy (window);
}

static void
test_it_is_no_wider_than_the_game (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");

  gtk_window_set_default_size (GTK_WINDOW (stage->window), 400, 720);
  while (gtk_widget_get_width (GTK_WIDGET (stage->window)) > 400)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (gtk_widget_get_width (open_dialog (stage, "preferences", "Preferences")), <=,
                   400);
}

static void
test_volume_and_a_presses_least_time_are_set (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *dialog = open_dialog (stage, "preferences", "Preferences");

  click (dialog, "Sound");
  gtk_range_set_value (find_widget (dialog, GTK_TYPE_SCALE, NULL), 35);
  g_assert_cmpint (mm_player_get_preferences (stage->player)->volume, ==, 35);

  click (dialog, "Controls");
  click (find_widget (dialog, MM_TYPE_ROW, "Ignore Presses Shorter Than"), "Off");
  click (dialog, "0.3 seconds");
  g_assert_cmpfloat (mm_player_get_preferences (stage->player)->switch_hold, ==, 0.3);
}

int
main (int argc, char **argv)
{
  stage_init (&argc, &argv);

  g_test_add_func ("/preferences/no-choice-moves-a-row", test_no_choice_moves_a_row);
  g_test_add_func ("/preferences/a-choice-is-the-current-profiles-alone",
                   test_a_choice_is_the_current_profiles_alone);
  g_test_add_func ("/preferences/tab-stops-on-a-row-of-text", test_tab_stops_on_a_row_of_text);
  g_test_add_func ("/preferences/no-wider-than-the-game", test_it_is_no_wider_than_the_game);
  g_test_add_func ("/preferences/volume-and-a-presses-least-time-are-set",
                   test_volume_and_a_presses_least_time_are_set);

  return g_test_run ();
}
