/* SPDX-License-Identifier: MIT */

/* The library and the editor, each from the act to the frame that shows it. */

#include "windows.h"

#include "ui/decks/mm-decks-dialog.h"

#define RUNS 7

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_median_ms (double *seconds)
{
  qsort (seconds, RUNS, sizeof *seconds, compare_times);

  return seconds[RUNS / 2] * 1000;
}

/* The decks are listed once, for the start page, which LISTING is set to the time of. */
static double
open_library (guint n_stored, guint n_decks, double *listing)
{
  double listings[RUNS];
  double times[RUNS];

  for (guint run = 0; run < RUNS; run++)
    {
      g_autoptr (Stage) stage = stage_new ("{}");
      MmLibrary *library = mm_player_get_library (stage->player);
      g_autofree char *folder = mm_library_get_folder (library, MM_SHELF_OWN, NULL);
      g_autoptr (MmLibrary) unread = mm_library_new (folder);

      for (; n_stored < n_decks; n_stored++)
        {
          g_autofree char *title = g_strdup_printf ("Lesson %u", n_stored + 1);

          store_deck (unread, title, 50);
        }

      g_test_timer_start ();
      g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (unread)), >, n_decks);
      listings[run] = g_test_timer_elapsed ();

      g_test_timer_start ();
      wait_for_frame (mm_decks_dialog_present (GTK_WINDOW (stage->window), stage->player));
      times[run] = g_test_timer_elapsed ();
    }

  *listing = get_median_ms (listings);

  return get_median_ms (times);
}

static void
test_library (void)
{
  double listing;
  double few = open_library (0, 10, &listing);
  double many = open_library (10, 1000, &listing);

  g_test_message ("Opening 1,000 decks: %.0f ms, 10: %.0f ms, ratio %.2f", many, few, many / few);
  g_test_message ("Listing 1,000 decks at launch: %.0f ms", listing);
}

static double
time_key (GtkWidget *editor, const char *before, const char *key)
{
  double times[RUNS];

  for (guint run = 0; run < RUNS; run++)
    {
      press_shortcut (editor, before);
      wait_for_frame (editor);
      g_test_timer_start ();
      press_shortcut (editor, key);
      wait_for_frame (editor);
      times[run] = g_test_timer_elapsed ();
    }

  return get_median_ms (times);
}

static void
test_editor (gconstpointer n_pairs)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *editor;
  double opening;
  double end;

  store_deck (mm_player_get_library (stage->player), "Words", GPOINTER_TO_UINT (n_pairs));
  mm_decks_dialog_present (GTK_WINDOW (stage->window), stage->player);
  editor = wait_for_window ("Decks");
  g_test_timer_start ();
  click (editor, "Edit Words");
  editor = wait_for_window ("Edit Deck");
  opening = g_test_timer_elapsed () * 1000;

  gtk_widget_grab_focus (find_widget (editor, GTK_TYPE_BUTTON, "word 1"));
  end = time_key (editor, "Home", "End");
  g_test_message ("%u pairs: opening %.0f ms, End %.0f ms, removing and saving %.0f ms",
                  GPOINTER_TO_UINT (n_pairs), opening, end, time_key (editor, "Home", "Delete"));
}

int
main (int argc, char **argv)
{
  /* Before the folders are isolated, which would hide the icons, schemas and file types. */
  gtk_disable_setlocale ();
  adw_init ();
  g_settings_schema_source_get_default ();
  g_content_type_set_mime_dirs (NULL);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/benchmark/library", test_library);
  g_test_add_data_func ("/benchmark/editor/20", GUINT_TO_POINTER (20), test_editor);
  g_test_add_data_func ("/benchmark/editor/2000", GUINT_TO_POINTER (2000), test_editor);
  g_test_add_data_func ("/benchmark/editor/20000", GUINT_TO_POINTER (20000), test_editor);

  return g_test_run ();
}
