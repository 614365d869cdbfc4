/* SPDX-License-Identifier: MIT */

/* Each step of Progress, from the act to the frame that shows it. */

#include "windows.h"

#include "app/mm-paths.h"
#include "base/mm-files.h"
#include "library/mm-deck-folder.h"

#define LIMIT_MS 100
#define RUNS 5
#define MOST_STEPS 8

typedef struct
{
  const char *name;
  const char *action; /* of the window; or else a button or a key */
  const char *button;
  const char *key;
  const char *awaited; /* a label */
} Step;

static char *
name_deck (guint number)
{
  return g_strdup_printf ("deck-%u", number);
}

static void
write_deck (const char *root, guint number, guint n_pairs)
{
  g_autofree char *id = name_deck (number);
  g_autofree char *folder = g_build_filename (root, MM_LIBRARY_FOLDER, id, NULL);
  g_autoptr (MmDeck) deck = mm_deck_new (id, id, MM_LETTERING_WORDS);
  g_autoptr (GError) error = NULL;

  for (guint i = 1; i <= n_pairs; i++)
    {
      g_autofree char *first = g_strdup_printf ("word %u", i);
      g_autofree char *second = g_strdup_printf ("Wort %u", i);

      mm_deck_add_pair (deck, &(MmSide){ first, first }, &(MmSide){ second, second });
      mm_deck_set_pair_id (deck, i - 1, i);
    }

  g_bytes_unref (mm_deck_folder_write (folder, deck, &error));
  g_assert_no_error (error);
}

/* A game every quarter of an hour, of three sizes, on each deck in turn and on the first ones last.
 */
static void
write_history (const char *folder, guint n_games, guint n_decks)
{
  g_autofree char *path = g_build_filename (folder, "history.tsv", NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint game = n_games; game-- > 0;)
    {
      guint n_pairs = 6 + game % 3;

      g_string_append_printf (text, "2\t%u\tdeck-%u\t%u\twait\t30000\t14\t6\t%u\t1\t1\tnone\t0\t",
                              1790000000 - 900 * game, game % n_decks, n_pairs, game % 4);
      for (guint pair = 0; pair < n_pairs; pair++)
        g_string_append_printf (text, "%u:%u,", 1 + (game / n_decks * 7 + pair) % 50, pair % 2);
      g_string_append (text, "\trandom\n");
    }

  g_assert_true (mm_files_write_durably (path, text->str, NULL));
}

static void
painted_cb (gboolean *painted)
{
  *painted = TRUE;
}

/* The longest time for which the window did not answer, in milliseconds. */
static double
take (Stage *stage, const Step *step)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (stage->window));
  gboolean painted = FALSE;
  gulong handler = 0;
  double longest;

  g_test_timer_start ();
  if (step->action != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (stage->window), step->action, NULL);
  else if (step->button != NULL)
    click (stage->window, step->button);
  else
    press_shortcut (stage->window, step->key);
  longest = g_test_timer_elapsed ();

  while (!painted)
    {
      if (handler == 0 && find_widget (stage->window, GTK_TYPE_LABEL, step->awaited) != NULL)
        {
          handler =
              g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (painted_cb), &painted);
          gtk_widget_queue_draw (GTK_WIDGET (stage->window));
        }

      while (!g_main_context_pending (NULL))
        g_usleep (500);
      g_test_timer_start ();
      g_main_context_iteration (NULL, FALSE);
      longest = MAX (longest, g_test_timer_elapsed ());
    }
  g_signal_handler_disconnect (clock, handler);

  return longest * 1000;
}

/* The steps end on the start page, where they begin. */
static void
measure (const Step *steps, guint n_steps)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  double held[MOST_STEPS] = { 0 };
  gint64 waited[MOST_STEPS] = { 0 };

  g_assert_cmpuint (n_steps, <=, MOST_STEPS);
  for (guint i = 0; i < RUNS * n_steps; i++)
    {
      gint64 start = g_get_monotonic_time ();
      double longest = take (stage, &steps[i % n_steps]);

      held[i % n_steps] = MAX (held[i % n_steps], longest);
      waited[i % n_steps] += g_get_monotonic_time () - start;
    }

  for (guint i = 0; i < n_steps; i++)
    {
      g_test_message ("%s: holds the window for at most %.0f ms%s, and shows after %.0f ms",
                      steps[i].name, held[i], held[i] > LIMIT_MS ? " (too long)" : "",
                      (double) waited[i] / RUNS / 1000);
      if (held[i] > LIMIT_MS)
        g_test_fail ();
    }
}

static void
test_many_decks (void)
{
  static const Step steps[] = {
    { "Opening", "progress", .awaited = "Latest Games" },
    { "More games", .button = "More Games", .awaited = "Latest Games" },
    { "Back", "start-page", .awaited = "Hard Pairs" },
    { "Decks and bests", .button = "Decks and Bests", .awaited = "Pairs seen" },
    { "A large deck", .button = "deck-1", .awaited = "Pairs seen" },
    { "The last deck", .key = "End", .awaited = "deck-999" },
    { "Back", "start-page", .awaited = "Latest Games" },
    { "Leaving", "start-page", .awaited = "Today’s Deal" },
  };
  g_autofree char *root = mm_paths_get_store_dir ();

  for (guint i = 0; i < 1000; i++)
    write_deck (root, i, i < 5 ? 20000 : 50);
  write_history (root, 100000, 1000);

  measure (steps, G_N_ELEMENTS (steps));
}

static void
test_many_players (void)
{
  static const Step steps[] = {
    { "Opening", "progress", .awaited = "Latest Games" },
    { "The menu of players", .button = "Pupil 1", .awaited = "Everyone" },
    { "Everyone", .button = "Everyone", .awaited = "Pupil 30" },
    { "One of them", .button = "Pupil 30", .awaited = "Latest Games" },
    { "Back", "start-page", .awaited = "Days played" },
    { "Leaving", "start-page", .awaited = "Today’s Deal" },
  };
  g_autofree char *root = mm_paths_get_store_dir ();

  for (guint i = 0; i < 20; i++)
    write_deck (root, i, 50);
  for (MmProfileId id = 1; id <= 30; id++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", id);
      g_autofree char *folder = mm_profile_get_folder (root, id);

      g_assert_true (mm_profile_write (&(MmProfile){ id, name, (char *) "🦊" }, root, NULL));
      write_history (folder, 10000, 20);
    }

  measure (steps, G_N_ELEMENTS (steps));
}

int
main (int argc, char **argv)
{
  stage_init (&argc, &argv);

  g_test_add_func ("/benchmark/many-decks", test_many_decks);
  g_test_add_func ("/benchmark/many-players", test_many_players);

  return g_test_run ();
}
