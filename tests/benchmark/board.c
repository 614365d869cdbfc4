/* SPDX-License-Identifier: MIT */

/* The figures that are measured from inside the program. Each line is a name, a tab and a value. */

#include <malloc.h>

#include "render/mm-painter.h"
#include "stage.h"
#include "support.h"

#define WIDTH 1920
#define HEIGHT 1080
#define N_FRAMES 200

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
add_time_since (GArray *times, gint64 start)
{
  g_array_append_vals (times, &(double){ (double) (g_get_monotonic_time () - start) / 1000 }, 1);
}

static void
report (const char *name, guint size, GArray *times, double percentile)
{
  g_array_sort (times, compare);
  g_print ("%s %u\t%f\n", name, size,
           g_array_index (times, double, (guint) (times->len * percentile)));
}

/* Half of the board is matched, and two cards are in mid-flip. */
static void
measure_repaint (guint n_pairs)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (MmPainter) painter = NULL;
  g_autoptr (MmPictureCache) pictures = mm_picture_cache_new (MM_PICTURE_CACHE_BYTES);
  g_autoptr (GArray) fills = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) paints = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (MmRound) round = NULL;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  MmColors colors = mm_palette_resolve (mm_palettes, FALSE, FALSE);
  MmScene scene = { mm_layout_new (mm_shape_for_pairs (n_pairs), FALSE, WIDTH, HEIGHT, 20, 0),
                    WIDTH, HEIGHT, 1 };
  MmSetup setup = setup_for_deal (1);

  setup.n_pairs = n_pairs;
  round = round_from (&setup, "pictures");
  for (guint i = 2; mm_game_get_pairs_found (mm_round_get_game (round)) < n_pairs / 2; i++)
    if (!mm_round_shows_face (round, i))
      match_card (round, i);
  mm_motion_start (&scene.motion, round);
  painter = mm_painter_new (round, context, &(MmBrush){ colors, pictures }, FALSE);

  for (guint frame = 0; frame < N_FRAMES; frame++)
    {
      gint64 start = g_get_monotonic_time ();

      scene.motion.cards[0].turned = scene.motion.cards[1].turned = (frame % 10 + 0.5) / 10;
      mm_set_color (cr, colors.ground);
      cairo_paint (cr);
      add_time_since (fills, start);
      mm_painter_paint (painter, cr, &scene);
      add_time_since (paints, start);
    }

  report ("fill", 2 * n_pairs, fills, 0.5);
  report ("repaint", 2 * n_pairs, paints, 0.5);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_object_unref (context);
}

/* The whole call, which also saves and starts the flip; the card has its name when it returns. */
static void
measure_naming (void)
{
  g_autoptr (Stage) stage =
      stage_new ("{'pairs': <'60'>, 'deck': <'pictures'>, 'rules': <'hold'>}");
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < 500; i++)
    {
      guint index = i * 7 % 120;
      gint64 start;

      gtk_widget_grab_focus (stage_button (stage, index));
      wait_for_frame (stage->window);
      start = g_get_monotonic_time ();
      mm_round_choose (stage_round (stage), index);
      add_time_since (times, start);
    }

  report ("naming", 120, times, 0.99);
}

static void
measure_growth (void)
{
  g_autoptr (Stage) stage = stage_new ("{'pairs': <'6'>}");

  for (guint game = 1; game <= 500; game++)
    {
      mm_dealer_deal (stage->dealer);
      wait_for_frame (stage->window);
      win_round (stage_round (stage));
      wait_for_frame (stage->window);
      mm_store_flush (mm_dealer_get_store (stage->dealer));
      drain ();

      if (game == 5 || game == 100 || game == 500)
        g_print ("heap %u\t%zu\n", game, mallinfo2 ().uordblks + mallinfo2 ().hblkhd);
    }
}

/* The history has not been read yet, so the time includes that. */
static void
measure_progress (void)
{
  g_autoptr (Stage) stage = stage_new ("{'pairs': <'6'>}");
  g_autoptr (GtkWindow) dialog = NULL;
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  gint64 start = g_get_monotonic_time ();

  g_action_group_activate_action (G_ACTION_GROUP (stage->window), "progress", NULL);
  dialog = g_list_model_get_item (gtk_window_get_toplevels (), 1);
  wait_for_frame (dialog);
  add_time_since (times, start);

  report ("progress", mm_store_get_history (mm_dealer_get_store (stage->dealer))->len, times, 0);
  gtk_window_destroy (dialog);
}

int
main (int argc, char **argv)
{
  adw_init ();

  if (g_strcmp0 (argv[1], "progress") == 0)
    {
      measure_progress ();
      return EXIT_SUCCESS;
    }

  measure_repaint (6);
  measure_repaint (28);
  measure_repaint (60);
  measure_growth ();
  measure_naming ();

  return EXIT_SUCCESS;
}
