/* SPDX-License-Identifier: MIT */

/* With 1,000 decks, five of 20,000 pairs and 100,000 games: how long each step holds the window.
 * That is the longest that a key could wait, from the act until its jobs and frames are done. */

#include "windows.h"

#include "app/mm-paths.h"
#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "ui/decks/mm-deck-page.h"
#include "ui/decks/mm-library-page.h"
#include "ui/decks/mm-preview-page.h"
#include "ui/widgets/mm-tile-row.h"

#define N_DECKS 1000
#define N_LARGE_DECKS 5
#define N_GAMES 100000

/* Longer than a job takes to read the largest deck. */
#define QUIET (G_USEC_PER_SEC * 3 / 4)

static gint64 began;
static gint64 longest;

static void
begin (void)
{
  began = g_get_monotonic_time ();
}

/* Runs the main loop until it has had nothing long to do for a while, and WINDOW has a widget of
 * TYPE. */
static void
end (Stage *stage, GType type)
{
  gint64 busy_at = g_get_monotonic_time ();

  longest = MAX (longest, busy_at - began);
  while (g_get_monotonic_time () - busy_at < QUIET || mm_job_bar_is_busy (stage->window->jobs) ||
         find_widget (stage->window, type, NULL) == NULL)
    {
      begin ();
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (500);
      else if (g_get_monotonic_time () - began > 2000)
        {
          busy_at = g_get_monotonic_time ();
          longest = MAX (longest, busy_at - began);
        }
    }
}

static void
report (const char *step, guint limit_ms)
{
  g_test_message ("%-40s %4.0f ms, of %u", step, (double) longest / 1000, limit_ms);
  if (longest > (gint64) limit_ms * 1000)
    g_test_fail ();
  longest = 0;
}

static GtkWidget *
get_focus (Stage *stage)
{
  return gtk_window_get_focus (GTK_WINDOW (stage->window));
}

static void
time_action (Stage *stage, const char *step, const char *action, GType type)
{
  begin ();
  g_assert_true (gtk_widget_activate_action (get_focus (stage), action, NULL));
  end (stage, type);
  report (step, 100);
}

static void
time_key (Stage *stage, const char *step, const char *key, GType type)
{
  begin ();
  press_shortcut (stage->window, key);
  end (stage, type);
  report (step, 100);
}

static void
time_typing (Stage *stage, const char *step, const char *text)
{
  for (gsize length = 1; length <= strlen (text); length++)
    {
      g_autofree char *typed = g_strndup (text, length);

      begin ();
      gtk_editable_insert_text (GTK_EDITABLE (get_focus (stage)), typed + length - 1, 1,
                                &(int){ (int) length - 1 });
      end (stage, MM_TYPE_DECK_PAGE);
    }
  report (step, 100);
}

/* The large decks come first by title. Every deck has been played. */
static void
fill_home (guint n_small_decks)
{
  g_autoptr (MmLibrary) library = mm_paths_open_library ();
  g_autofree char *folder = mm_paths_get_store_dir ();
  g_autofree char *path = g_build_filename (folder, "history.tsv", NULL);
  g_autoptr (GString) history = g_string_new (NULL);
  guint n_decks = N_LARGE_DECKS + n_small_decks;

  for (guint i = 0; i < n_decks; i++)
    {
      g_autofree char *title =
          g_strdup_printf ("%s %u", i < N_LARGE_DECKS ? "Dictionary" : "Lesson", i + 1);

      store_deck (library, title, i < N_LARGE_DECKS ? MM_MAX_DECK_PAIRS : 50);
    }

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autoptr (MmDeckItem) item =
          g_list_model_get_item (mm_library_get_shelf (library, MM_SHELF_OWN), i % n_decks);

      g_string_append_printf (
          history,
          "2\t%u\t%s\t6\twait\t40000\t11\t5\t2\t%u\t1\tnone\t0\t1:0,2:1,3:0,4:0,5:1,6:0\trandom\n",
          1700000000 + 600 * i, mm_deck_item_get_id (item), i + 1);
    }
  g_assert_true (mm_files_write_durably (path, history->str, NULL));
}

static Stage *
launch (guint n_small_decks)
{
  Stage *stage;

  fill_home (n_small_decks);
  stage = stage_new ("{}");
  begin ();
  end (stage, MM_TYPE_TILE_ROW);
  longest = 0;
  g_assert_cmpuint (mm_store_get_history (mm_player_get_store (stage->player))->len, ==, N_GAMES);

  return stage;
}

/* These two are from the act to the frame that shows it. */
static void
test_start_page (void)
{
  g_autoptr (Stage) stage = launch (0);

  gtk_widget_grab_focus (find_widget (stage->window, MM_TYPE_TILE_ROW, "Symbols"));
  for (guint i = 0; i < N_LARGE_DECKS; i++)
    {
      begin ();
      g_signal_emit_by_name (stage->window, "move-focus", GTK_DIR_LEFT);
      wait_for_frame (stage->window);
      end (stage, MM_TYPE_TILE_ROW);
    }
  report ("An arrow over the covers", 50);

  for (guint i = 0; i < 5; i++)
    {
      gint64 so_far = longest;

      stage_run (stage, MM_VERB_NEW_GAME);
      end (stage, MM_TYPE_PLAY_PAGE);
      g_assert_cmpstr (mm_deck_get_title (mm_round_get_deck (stage_round (stage))), ==,
                       "Dictionary 1");
      longest = so_far;
      begin ();
      stage_run (stage, MM_VERB_BACK);
      wait_for_frame (stage->window);
      end (stage, MM_TYPE_TILE_ROW);
    }
  report ("Going back to the start page", 50);
}

static void
time_large_deck (Stage *stage)
{
  time_action (stage, "Opening 20,000 pairs", "decks.open", MM_TYPE_DECK_PAGE);
  time_key (stage, "End among them", "End", MM_TYPE_DECK_PAGE);
  time_key (stage, "Removing a pair", "Delete", MM_TYPE_DECK_PAGE);
  time_key (stage, "Undoing that", "<Control>z", MM_TYPE_DECK_PAGE);
  time_action (stage, "Swapping the sides", "deck.swap", MM_TYPE_DECK_PAGE);
  press_shortcut (stage->window, "<Control>f");
  time_typing (stage, "A key of a search", "d 17");
  g_signal_emit_by_name (get_focus (stage), "activate");
  g_signal_emit_by_name (get_focus (stage), "clicked");
  time_typing (stage, "A key of a word", "new");
  press_shortcut (stage->window, "F2");
  time_typing (stage, "A key of the title", "A ");
  time_key (stage, "Going back to the library", "Escape", MM_TYPE_LIBRARY_PAGE);
  time_key (stage, "Deleting the deck", "Delete", MM_TYPE_LIBRARY_PAGE);
  time_key (stage, "Bringing it back", "<Control>z", MM_TYPE_LIBRARY_PAGE);
}

static void
time_import (Stage *stage)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MM_MAX_DECK_PAIRS; i++)
    g_string_append_printf (list, "mot %u,palabra %u\n", i, i);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (stage->window)), list->str);

  time_key (stage, "Pasting 20,000 pairs", "<Control>v", MM_TYPE_PREVIEW_PAGE);
  time_action (stage, "Importing them", "preview.accept", MM_TYPE_DECK_PAGE);
  time_action (stage, "Playing them", "decks.play", MM_TYPE_PLAY_PAGE);
}

static void
test_library (void)
{
  g_autoptr (Stage) stage = launch (N_DECKS);
  g_autoptr (MmLibrary) unread = mm_paths_open_library ();

  begin ();
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (unread)), >, N_DECKS);
  end (stage, MM_TYPE_TILE_ROW);
  report ("Listing the decks, after a launch", 100);

  time_action (stage, "Opening the library", "win.decks", MM_TYPE_LIBRARY_PAGE);
  time_key (stage, "Page Down in it", "Page_Down", MM_TYPE_LIBRARY_PAGE);
  time_action (stage, "Opening 50 pairs", "decks.open", MM_TYPE_DECK_PAGE);
  time_key (stage, "Going back from them", "Escape", MM_TYPE_LIBRARY_PAGE);
  time_key (stage, "End in the library", "End", MM_TYPE_LIBRARY_PAGE);
  time_key (stage, "Home in the library", "Home", MM_TYPE_LIBRARY_PAGE);
  time_large_deck (stage);
  time_import (stage);
}

int
main (int argc, char **argv)
{
  stage_init (&argc, &argv);

  g_test_add_func ("/benchmark/start-page", test_start_page);
  g_test_add_func ("/benchmark/library", test_library);

  return g_test_run ();
}
