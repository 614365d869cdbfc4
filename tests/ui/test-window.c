/* SPDX-License-Identifier: MIT */

#include "render/mm-palette.h"
#include "store/mm-save.h"
#include "support.h"
#include "windows.h"

static void
resize (Stage *stage, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (stage->window), width, height);
  while (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (stage->window))) != width)
    wait_for_frame (stage->window);
  wait_for_frame (stage->window);
}

static void
assert_buttons_cover_cards (Stage *stage)
{
  const MmLayout *layout = mm_board_get_layout (stage_board (stage));

  for (guint i = 0; i < layout->shape.n_cards; i++)
    {
      MmRect rect = mm_card_rect (layout, i);
      graphene_rect_t bounds;

      g_assert_true (gtk_widget_compute_bounds (
          stage_button (stage, i), GTK_WIDGET (mm_board_get_canvas (stage_board (stage))),
          &bounds));
      g_assert_cmpfloat_with_epsilon (bounds.origin.x, rect.x, 0.01);
      g_assert_cmpfloat_with_epsilon (bounds.origin.y, rect.y, 0.01);
      g_assert_cmpfloat_with_epsilon (bounds.size.width, rect.width, 0.01);
      g_assert_cmpfloat_with_epsilon (bounds.size.height, rect.height, 0.01);
      g_assert_cmpint (rect.width, >=, MM_MIN_CARD_SIZE);
    }
}

static void
test_buttons_equal_card_rect_at_every_size (void)
{
  static const char *const boards[] = { "{'pairs': <'7'>}", "{'pairs': <'28'>}",
                                        "{'pairs': <'60'>, 'deck': <'pictures'>}" };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (Stage) stage = NULL;

      gtk_widget_set_default_direction (i == 1 ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
      stage = stage_new (boards[i]);
      for (int step = 0; step < 14; step++)
        {
          resize (stage, 380 + 67 * step, 310 + 131 * step % 480);
          assert_buttons_cover_cards (stage);
        }
    }
}

static void
test_the_view_follows_the_focus_at_every_zoom (void)
{
  g_autoptr (Stage) stage = stage_new ("{'pairs': <'28'>}");
  GtkWidget *board = GTK_WIDGET (stage_board (stage));

  for (int zoom = 0; zoom <= MM_MAX_ZOOM; zoom++)
    for (guint index = 0; index < 56; index += 11)
      {
        MmRect rect;

        g_settings_set_int (stage->settings, "zoom", zoom);
        gtk_widget_grab_focus (stage_button (stage, index));
        wait_for_frame (board);
        assert_buttons_cover_cards (stage);

        rect = mm_card_rect (mm_board_get_layout (stage_board (stage)), index);
        g_assert_true (rect.x >= 0 && rect.x + rect.width <= gtk_widget_get_width (board));
        g_assert_true (rect.y >= 0 && rect.y + rect.height <= gtk_widget_get_height (board));
      }
}

static guint
focused_card (Stage *stage)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (stage->window));
  guint index = 0;

  while (stage_button (stage, index) != focus)
    index++;

  return index;
}

static void
test_the_view_follows_the_computer (void)
{
  g_autoptr (Stage) stage =
      stage_new ("{'pairs': <'28'>, 'computer': <'perfect'>, 'rules': <'hold'>, 'deal': <'1'>}");
  MmRound *round = stage_round (stage);
  GtkWidget *board = GTK_WIDGET (stage_board (stage));
  MmRect rect;

  g_settings_set_int (stage->settings, "zoom", MM_MAX_ZOOM);
  stage_choose (stage, 0);
  stage_choose (stage, stranger_to (round, 0));
  while (mm_game_get_open_card (mm_round_get_game (round)) == MM_NO_CARD)
    g_main_context_iteration (NULL, TRUE);
  stage_run (stage, MM_VERB_PAUSE);
  wait_for_frame (board);

  rect = mm_card_rect (mm_board_get_layout (stage_board (stage)),
                       mm_game_get_open_card (mm_round_get_game (round)));
  g_assert_true (rect.x >= 0 && rect.x + rect.width <= gtk_widget_get_width (board));
  g_assert_true (rect.y >= 0 && rect.y + rect.height <= gtk_widget_get_height (board));
  g_assert_cmpuint (focused_card (stage), ==, 0);
}

static GtkWidget *
button_at (Stage *stage, int x, int y)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (stage_board (stage)), x, y, GTK_PICK_DEFAULT);

  return GTK_IS_BUTTON (widget) ? widget : NULL;
}

static void
test_only_cards_take_a_click (void)
{
  g_autoptr (Stage) stage = stage_new ("{'pairs': <'7'>}");
  const MmLayout *layout = mm_board_get_layout (stage_board (stage));

  for (guint i = 0; i < 16; i++)
    {
      MmRect rect = mm_card_rect (layout, i);
      GtkWidget *button = i < 14 ? stage_button (stage, i) : NULL;

      g_assert_true (button_at (stage, rect.x + 1, rect.y + 1) == button);
      g_assert_true (button_at (stage, rect.x + rect.width - 1, rect.y + rect.height - 1) ==
                     button);
      g_assert_null (button_at (stage, rect.x - 1, rect.y + 5));
      g_assert_null (button_at (stage, rect.x + rect.width + 1, rect.y + 5));
      g_assert_null (button_at (stage, rect.x + 5, rect.y + rect.height + 1));
    }
}

static void
test_buttons_survive_a_whole_game (void)
{
  g_autoptr (Stage) stage = stage_new ("{'deal': <'1'>}");
  const MmGame *game = mm_round_get_game (stage_round (stage));
  GtkWidget *buttons[12];

  for (guint i = 0; i < 12; i++)
    buttons[i] = stage_button (stage, i);

  for (guint i = 0; i < 12; i++)
    if (mm_game_get_state (game, i) != MM_CARD_MATCHED)
      {
        g_signal_emit_by_name (buttons[i], "clicked");
        g_signal_emit_by_name (buttons[mm_game_get_partner (game, i)], "clicked");
        wait_for_frame (stage->window);
      }

  g_assert_true (mm_game_is_won (game));
  for (guint i = 0; i < 12; i++)
    g_assert_true (stage_button (stage, i) == buttons[i] && gtk_widget_is_sensitive (buttons[i]));
  gtk_test_accessible_assert_property (GTK_ACCESSIBLE (buttons[11]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "D3, anchor, matched");
  assert_buttons_cover_cards (stage);
}

static void
test_tab_passes_over_matched_cards_and_leaves_the_board (void)
{
  g_autoptr (Stage) stage = stage_new ("{'deal': <'1'>}");
  static const guint stops[] = { 2, 3, 4, 6, 7, 8, 9, 10, 11 };

  stage_match (stage, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      gtk_widget_child_focus (GTK_WIDGET (stage->window), GTK_DIR_TAB_FORWARD);
      g_assert_cmpuint (focused_card (stage), ==, stops[i]);
    }

  g_signal_emit_by_name (stage->window, "move-focus", GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (stage->window)) == stage->window->back);
}

static void
test_painting_and_palettes_leave_the_state_equal (void)
{
  g_autoptr (Stage) stage = stage_new ("{'deal': <'1'>}");
  MmRound *round = stage_round (stage);
  g_autofree char *before = NULL;

  stage_match (stage, 0);
  stage_choose (stage, 1);
  stage_choose (stage, 2);
  stage_run (stage, MM_VERB_PAUSE);
  before = mm_save_format (&(MmSave){ round }, "/pins");

  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    {
      g_settings_set_string (stage->settings, "palette", palette->nick);
      wait_for_frame (stage->window);
    }

  g_assert_true (stage_round (stage) == round);
  assert_text (mm_save_format (&(MmSave){ round }, "/pins"), before);
}

static void
test_pages_and_rounds_are_finalised (void)
{
  g_autoptr (Stage) stage = stage_new ("{'deal': <'1'>}");
  gpointer watched[] = { stage_round (stage), stage_button (stage, 0), stage_board (stage),
                         stage->window->page };

  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    g_object_add_weak_pointer (watched[i], &watched[i]);

  stage_win (stage);
  g_action_group_activate_action (G_ACTION_GROUP (stage->window), "start-page", NULL);
  wait_for_frame (stage->window);

  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    g_assert_null (watched[i]);
}

static void
assert_fits (gpointer window, const char *what, int width, int height)
{
  GtkWidget *content = gtk_window_get_child (window);
  int least_width;
  int least_height;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), &least_height,
                      NULL, NULL, NULL);
  if (least_width > width || least_height > height)
    g_error ("%s needs %d × %d, not %d × %d", what, least_width, least_height, width, height);
}

/* Shift+Tab must retrace the steps of Tab. */
static void
assert_tab_goes_both_ways (GtkWindow *window)
{
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();

  do
    {
      g_ptr_array_add (stops, gtk_window_get_focus (window));
      g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_FORWARD);
    }
  while (!g_ptr_array_find (stops, gtk_window_get_focus (window), NULL));

  for (guint i = stops->len; i > 0 && stops->pdata[i - 1] != NULL; i--)
    {
      g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_BACKWARD);
      if (gtk_window_get_focus (window) != stops->pdata[i - 1])
        g_error ("Shift+Tab misses stop %u of %s, a %s", i, gtk_window_get_title (window),
                 G_OBJECT_TYPE_NAME (stops->pdata[i - 1]));
    }
}

static void
assert_everything_fits (int width, int height)
{
  static const char *const dialogs[] = { "preferences", "players",     "profiles",
                                         "simple-mode", "how-to-play", "shortcuts" };
  g_autoptr (Stage) stage = stage_new ("{'players': <'4'>, 'pairs': <'28'>}");
  GListModel *windows = gtk_window_get_toplevels ();

  /* With a game to bring back, the page is at its fullest. */
  stage_choose (stage, 0);
  stage_run (stage, MM_VERB_NEW_GAME);
  assert_fits (stage->window, "A board for four", width, height);
  stage_win (stage);
  assert_fits (stage->window, "A win among four", width, height);

  g_settings_set_string (stage->settings, "players", "1");
  stage_run (stage, MM_VERB_NEW_GAME);
  stage_win (stage);
  assert_fits (stage->window, "A win alone", width, height);
  stage_run (stage, MM_VERB_BACK);
  assert_fits (stage->window, "The start page", width, height);
  g_action_group_activate_action (G_ACTION_GROUP (stage->window), "progress", NULL);
  wait_for_widget (stage->window, GTK_TYPE_LABEL, "Latest Games");
  assert_fits (stage->window, "Progress", width, height);
  stage_run (stage, MM_VERB_BACK);

  g_settings_set_string (stage->settings, "players", "4");
  g_settings_set_string (stage->settings, "difficulty", "custom");
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      GtkWindow *dialog;

      g_action_group_activate_action (G_ACTION_GROUP (stage->window), dialogs[i], NULL);
      dialog = g_list_model_get_item (windows, 1);
      wait_for_frame (dialog);
      assert_fits (dialog, dialogs[i], width, height);
      assert_tab_goes_both_ways (dialog);
      gtk_window_destroy (dialog);
      drain ();
      g_assert_finalize_object (dialog);
    }
}

static void
test_everything_fits_the_smallest_window (void)
{
  /* The window grows by itself if it is both as narrow and as low as it can be. */
  assert_everything_fits (360, 360);
  assert_everything_fits (640, 294);
}

static void
test_everything_fits_with_text_twice_as_large (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * 1024, NULL);
  assert_everything_fits (960, 600);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

int
main (int argc, char **argv)
{
  stage_init (&argc, &argv);

  g_test_add_func ("/window/buttons-equal-card-rect-at-every-size",
                   test_buttons_equal_card_rect_at_every_size);
  g_test_add_func ("/window/the-view-follows-the-focus-at-every-zoom",
                   test_the_view_follows_the_focus_at_every_zoom);
  g_test_add_func ("/window/the-view-follows-the-computer", test_the_view_follows_the_computer);
  g_test_add_func ("/window/only-cards-take-a-click", test_only_cards_take_a_click);
  g_test_add_func ("/window/buttons-survive-a-whole-game", test_buttons_survive_a_whole_game);
  g_test_add_func ("/window/tab-passes-over-matched-cards-and-leaves-the-board",
                   test_tab_passes_over_matched_cards_and_leaves_the_board);
  g_test_add_func ("/window/painting-and-palettes-leave-the-state-equal",
                   test_painting_and_palettes_leave_the_state_equal);
  g_test_add_func ("/window/pages-and-rounds-are-finalised", test_pages_and_rounds_are_finalised);
  g_test_add_func ("/window/everything-fits-the-smallest-window",
                   test_everything_fits_the_smallest_window);
  g_test_add_func ("/window/everything-fits-with-text-twice-as-large",
                   test_everything_fits_with_text_twice_as_large);

  return g_test_run ();
}
