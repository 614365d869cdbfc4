/* SPDX-License-Identifier: MIT */

/* The dialogs, and the views of Progress. */

#include "windows.h"

#include "deck/mm-builtin-decks.h"
#include "home.h"
#include "pixels.h"
#include "render/mm-paper.h"
#include "support.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/dialogs/mm-print.h"
#include "ui/widgets/mm-alert.h"

/* Somewhere to be: an action of the window, then buttons. With no title, it is in the main window.
 */
typedef struct
{
  const char *name;
  const char *action;
  const char *title;
  const char *buttons[3];
} Place;

static const Place places[] = {
  { "preferences", "preferences", "Preferences for Player 1" },
  { "aids", "preferences", "Preferences for Player 1", { "Rules" } },
  { "sound", "preferences", "Preferences for Player 1", { "Sound" } },
  { "board-keys", "preferences", "Preferences for Player 1", { "Controls", "Board Keys" } },
  { "new-key", "preferences", "Preferences for Player 1", { "Controls", "Space" } },
  { "play-together", "players", "Play Together", { "Four Players" } },
  { "players", "profiles", "Players" },
  { "player", "profiles", "Players", { "Edit Ada" } },
  { "simple-mode", "simple-mode", "Simple Mode" },
  { "how-to-play", "how-to-play", "How to Play" },
  { "shortcuts", "shortcuts", "Keyboard Shortcuts" },
  { "progress-unread", "progress" },
  { "games", "progress", NULL, { "More Games" } },
  { "decks", "progress", NULL, { "Decks and Bests" } },
  { "everyone", "progress", NULL, { "Player 1", "Everyone", "Ada" } },
};

static guint
count_dialogs (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  guint n_dialogs = 0;

  for (const GList *link = windows; link != NULL; link = link->next)
    n_dialogs += MM_IS_DIALOG (link->data) && gtk_widget_get_visible (link->data);

  return n_dialogs;
}

static void
act (Stage *stage, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (stage->window), action, NULL);
}

static void
press (gpointer root, const char *label)
{
  wait_for_widget (root, GTK_TYPE_BUTTON, label);
  click (root, label);
}

/* Player 1 has won a game with a slip in it, and Ada none. */
static Stage *
class_new (void)
{
  Stage *stage = stage_new ("{'pairs': <'6'>, 'rules': <'hold'>}");
  guint stranger = stranger_to (stage_round (stage), 0);

  for (guint i = 0; i < 4; i++)
    player_choose (stage->player, i % 2 == 0 ? 0 : stranger);
  player_win (stage->player);
  stage_run (stage, MM_VERB_BACK);
  mm_profiles_save (stage->profiles, 0, "Ada", NULL, NULL);

  return stage;
}

static void
quit (Stage *stage)
{
  stage_close (stage);
  g_assert_cmpuint (count_dialogs (), ==, 0);
}

static void
test_place (gconstpointer data)
{
  const Place *place = data;
  g_autoptr (Stage) stage = class_new ();
  GtkWidget *window = GTK_WIDGET (stage->window);
  int width;

  act (stage, place->action);
  if (place->title != NULL)
    window = wait_for_window (place->title);
  for (gsize i = 0; i < G_N_ELEMENTS (place->buttons) && place->buttons[i] != NULL; i++)
    press (window, place->buttons[i]);

  gtk_widget_measure (gtk_window_get_child (GTK_WINDOW (window)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
  g_assert_cmpuint (count_dialogs (), ==, place->title != NULL);
  quit (stage);
}

static void
test_leaving_simple_mode_can_be_quit (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");

  g_settings_set_boolean (stage->settings, "simple", TRUE);
  open_dialog (stage, "simple-mode", "Leave Simple Mode");
  quit (stage);
}

static void
test_one_dialog_takes_anothers_place (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");

  open_dialog (stage, "preferences", "Preferences");
  open_dialog (stage, "players", "Play Together");
  g_assert_cmpuint (count_dialogs (), ==, 1);
}

static void
test_escape_goes_back_one_page (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWindow *dialog = GTK_WINDOW (open_dialog (stage, "preferences", "Preferences"));

  click (dialog, "Controls");
  click (dialog, "Board Keys");
  press_shortcut (dialog, "Escape");
  g_assert_cmpstr (gtk_window_get_title (dialog), ==, "Preferences");
  g_assert_cmpstr (mm_get_spoken_name (gtk_window_get_focus (dialog)), ==, "Board Keys");

  press_shortcut (dialog, "Escape");
  g_assert_cmpuint (count_dialogs (), ==, 0);
}

/* Answers GTK's own file chooser, and returns the path. */
static char *
save_as (const char *title, const char *name)
{
  GtkWidget *chooser = wait_for_window (title);
  char *path = g_build_filename (g_get_user_data_dir (), name, NULL);

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), path);
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);

  return path;
}

static void
test_quitting_finishes_a_pdf (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("sums");
  g_autoptr (Picture) last_page = NULL;
  g_autofree char *path = NULL;
  MmPaper paper = { deck, .sheet = MM_PAPER_A4, mm_paper_card_sizes->amount, TRUE };

  mm_print_deck (GTK_WINDOW (stage->window), deck);
  click (wait_for_window ("Print Cards"), "Save as PDF…");
  path = save_as ("Save as PDF", "cards.pdf");
  while (!mm_job_bar_is_busy (stage->window->jobs))
    g_main_context_iteration (NULL, TRUE);
  quit (stage);

  last_page = render_pdf (path, mm_paper_count_pages (&paper) - 1);
  g_assert_nonnull (last_page);
}

/* An assistive technology can close a dialog that another lies over. */
static void
test_no_dialog_outlives_its_parent (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *dialog = open_dialog (stage, "preferences", "Preferences");

  mm_alert_present (dialog, "Question", "", (const MmAlertButton[]){ { "Answer" }, { NULL } });
  wait_for_window ("Question");

  gtk_window_close (GTK_WINDOW (dialog));
  drain ();
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 1);
}

static void
test_quitting_finishes_a_table (void)
{
  g_autoptr (Stage) stage = class_new ();
  g_autofree char *path = NULL;

  act (stage, "progress");
  gtk_widget_activate_action (stage->window->page, "progress.export-games", NULL);
  path = save_as ("Export Table", "games.csv");
  while (!mm_job_bar_is_busy (stage->window->jobs))
    g_main_context_iteration (NULL, TRUE);
  quit (stage);

  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_progress_deals_hard_pairs_only_to_who_plays (void)
{
  g_autoptr (Stage) stage = class_new ();

  mm_profiles_switch (stage->profiles, mm_profiles_find (stage->profiles, "Ada")->id);
  act (stage, "progress");
  press (stage->window, "Ada");
  press (stage->window, "Player 1");
  wait_for_widget (stage->window, GTK_TYPE_LABEL, "Hard Pairs");
  g_assert_null (find_widget (stage->window, GTK_TYPE_BUTTON, "Practise Hard Pairs"));
  g_assert_cmpstr (mm_profiles_get_current (stage->profiles)->name, ==, "Ada");

  mm_profiles_switch (stage->profiles, MM_FIRST_PROFILE);
  act (stage, "progress");
  press (stage->window, "Practise Hard Pairs");
  g_assert_true (mm_round_get_setup (stage_round (stage))->hard_pairs);
}

static void
test_the_history_on_show_is_cleared (void)
{
  g_autoptr (Stage) stage = class_new ();

  act (stage, "progress");
  gtk_widget_activate_action (stage->window->page, "progress.clear", NULL);
  click (wait_for_window ("Clear the History of Player 1?"), "Clear");

  wait_for_widget (stage->window, GTK_TYPE_LABEL, "No Games Yet");
  g_assert_cmpuint (history_of (stage->player)->len, ==, 0);
}

int
main (int argc, char **argv)
{
  stage_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_strconcat ("/dialogs/fits-and-quits/", places[i].name, NULL);

      g_test_add_data_func (path, &places[i], test_place);
    }
  g_test_add_func ("/dialogs/leaving-simple-mode-can-be-quit",
                   test_leaving_simple_mode_can_be_quit);
  g_test_add_func ("/dialogs/one-dialog-takes-anothers-place",
                   test_one_dialog_takes_anothers_place);
  g_test_add_func ("/dialogs/escape-goes-back-one-page", test_escape_goes_back_one_page);
  g_test_add_func ("/dialogs/quitting-finishes-a-pdf", test_quitting_finishes_a_pdf);
  g_test_add_func ("/dialogs/no-dialog-outlives-its-parent", test_no_dialog_outlives_its_parent);
  g_test_add_func ("/dialogs/quitting-finishes-a-table", test_quitting_finishes_a_table);
  g_test_add_func ("/dialogs/progress-deals-hard-pairs-only-to-who-plays",
                   test_progress_deals_hard_pairs_only_to_who_plays);
  g_test_add_func ("/dialogs/the-history-on-show-is-cleared", test_the_history_on_show_is_cleared);

  return g_test_run ();
}
