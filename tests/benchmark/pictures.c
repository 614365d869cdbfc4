/* SPDX-License-Identifier: MIT */

/* The figures for photos that need no display. It leaves its photos in the folder that it is given.
 */

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <time.h>

#include "deck/mm-builtin-decks.h"
#include "render/mm-painter.h"
#include "support.h"
#include "times.h"

#define WIDTH 1920
#define HEIGHT 1080
#define FRAME (1 / 60.0)

typedef struct
{
  MmRound *round;
  MmBrush brush;
  MmPainter *painter;
  MmScene scene;
  cairo_t *cr;
} Table;

static void
lay_out (Table *self, int height)
{
  self->scene.layout = mm_layout_new (mm_game_get_shape (mm_round_get_game (self->round)),
                                      SQUARE_CARDS, WIDTH, height, 40, 0);
}

static void
table_init (Table *self, MmDeck *deck)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  MmSetup setup = setup_for_deal (1);

  setup.n_pairs = MM_MAX_PAIRS;
  setup.aid = MM_AID_PRACTICE;
  *self = (Table){
    .round = mm_round_new (&setup, deck),
    .brush = { mm_palette_resolve (mm_palettes, FALSE, FALSE),
               mm_picture_cache_new (MM_PICTURE_CACHE_BYTES) },
    .scene = { .width = WIDTH, .height = HEIGHT, .scale = 1, .motion.hover = MM_NO_CARD },
    .cr = cairo_create (surface),
  };
  self->painter = mm_painter_new (self->round, context, &self->brush, FALSE);
  lay_out (self, HEIGHT);
  mm_motion_start (&self->scene.motion, self->round);

  cairo_surface_destroy (surface);
  g_object_unref (context);
}

static void
table_clear (Table *self)
{
  cairo_destroy (self->cr);
  mm_painter_free (self->painter);
  g_object_unref (self->brush.pictures);
  g_object_unref (self->round);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

/* In milliseconds of this thread's work, which other programs disturb less than they do the clock.
 */
static double
read_work (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static cairo_t *
renew_cb (guint part, MmRect bounds, gpointer cr)
{
  cairo_t *own = cairo_create (cairo_get_target (cr));

  cairo_rectangle (own, bounds.x, bounds.y, bounds.width, bounds.height);
  cairo_clip (own);

  return own;
}

static void
paint_frame (Table *self, GArray *frames)
{
  double start = read_work ();

  mm_painter_paint (self->painter, &self->scene, renew_cb, self->cr);
  g_array_append_vals (frames, &(double){ read_work () - start }, 1);
}

/* Waves of colour with grain, at the size and the quality at which a deck keeps a photo. */
static void
write_photo (const char *path, guint seed)
{
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 640, 480);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  guchar *pixels = gdk_pixbuf_get_pixels (photo);
  g_autoptr (GError) error = NULL;

  for (int y = 0; y < 480; y++)
    for (int x = 0; x < 640 * 3; x++)
      *pixels++ = (guchar) (115 + 100 * sin (x / 150.0 + y / 40.0 + seed * (x % 3)) +
                            g_rand_int (rand) % 24);

  gdk_pixbuf_save (photo, path, "jpeg", &error, "quality", "88", NULL);
  g_assert_no_error (error);
}

static MmDeck *
make_photos (const char *folder)
{
  MmDeck *deck = mm_deck_new ("photos", "Photos", MM_LETTERING_WORDS);

  for (guint i = 0; i < MM_MAX_PAIRS; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.jpg", folder, i);

      write_photo (path, i);
      mm_deck_add_pair (deck, &(MmSide){ .name = path, .picture = path }, NULL);
    }

  return deck;
}

/* A face-up board is painted as its pictures arrive, at most once a frame, and then resized. */
static void
measure_resizing (MmDeck *deck, const char *name, guint n_pictures)
{
  g_autoptr (GArray) unused = times_new ();
  g_autoptr (GArray) arrival = times_new ();
  g_autoptr (GArray) steps = times_new ();
  gint64 start = g_get_monotonic_time ();
  g_auto (Table) table;

  table_init (&table, deck);
  mm_motion_step (&table.scene.motion, table.round, 1);
  paint_frame (&table, unused);
  while (mm_picture_cache_get_n_decoded (table.brush.pictures) < n_pictures)
    {
      gint64 next_frame = g_get_monotonic_time () + (gint64) (FRAME * G_USEC_PER_SEC);

      while (g_get_monotonic_time () < next_frame &&
             mm_picture_cache_get_n_decoded (table.brush.pictures) < n_pictures)
        g_main_context_iteration (NULL, TRUE);
      paint_frame (&table, unused);
    }
  add_time_since (arrival, start);

  for (int height = HEIGHT - 20; height > HEIGHT / 2; height -= 20)
    {
      lay_out (&table, height);
      paint_frame (&table, steps);
      g_main_context_iteration (NULL, FALSE);
    }

  report (name, 2 * MM_MAX_PAIRS, steps, 0.5);
  if (n_pictures > 0)
    {
      report ("arrival", n_pictures, arrival, 0);
      g_print ("decoded\t%u\n", mm_picture_cache_get_n_decoded (table.brush.pictures));
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (MmDeck) emoji = mm_builtin_decks_open ("pictures");
  g_autoptr (MmDeck) photos = make_photos (argv[1]);

  measure_resizing (emoji, "resize emoji", 0);
  measure_resizing (photos, "resize photos", MM_MAX_PAIRS);

  return EXIT_SUCCESS;
}
