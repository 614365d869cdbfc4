/* SPDX-License-Identifier: MIT */

/* What the X server shows after a frame is what a repaint of the whole window would show. */

#include <adwaita.h>
#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>

#include "pixels.h"
#include "ui/board/mm-confetti.h"
#include "ui/shell/mm-renderer.h"
#include "windows.h"

#define N_STEPS 40

static GdkSurface *
get_surface (Stage *stage)
{
  return gtk_native_get_surface (GTK_NATIVE (stage->window));
}

static Picture *
read_screen (GdkSurface *surface)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_surface_get_display (surface));
  Window window = gdk_x11_surface_get_xid (surface);
  g_autoptr (Picture) screen = NULL;
  XWindowAttributes about;

  XGetWindowAttributes (display, window, &about);
  screen = cairo_xlib_surface_create (display, window, about.visual, about.width, about.height);

  return picture_crop (screen, (MmRect){ 0, 0, about.width, about.height });
}

/* The window's last frame, painted whole. */
static Picture *
repaint (GtkWidget *window, GdkSurface *surface)
{
  int scale = gtk_widget_get_scale_factor (window);
  Picture *picture = picture_new (gdk_surface_get_width (surface) * scale,
                                  gdk_surface_get_height (surface) * scale, (MmColor){ 0 });
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (window);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (cairo_t) cr = NULL;
  GskRenderNode *node;

  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  node = gtk_snapshot_free_to_node (snapshot);

  cairo_surface_set_device_scale (picture, scale, scale);
  cr = cairo_create (picture);
  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);

  return picture;
}

/* Straight after the frame, so that nothing can have moved on. */
static void
compare_cb (GdkFrameClock *clock, Stage *stage)
{
  g_autoptr (Picture) patched = read_screen (get_surface (stage));
  g_autoptr (Picture) whole = repaint (GTK_WIDGET (stage->window), get_surface (stage));

  g_assert_cmpfloat (share_of (whole, pixel_at (whole, 20, 200)), <, 0.99);
  g_assert_cmpfloat (difference (patched, whole, 1), ==, 0);
}

static void
compare_next_frame (Stage *stage)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (stage->window));
  gulong handler = g_signal_connect (clock, "after-paint", G_CALLBACK (compare_cb), stage);

  wait_for_frame (stage->window);
  g_signal_handler_disconnect (clock, handler);
}

/* Cards are caught at any point of their way, and the caption changes at almost every step. */
static void
play_at_random (Stage *stage)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint step = 1; step <= N_STEPS; step++)
    {
      guint card = g_rand_int_range (rand, 0, 16);

      gtk_widget_grab_focus (stage_button (stage, card));
      if (step % 9 == 0)
        stage_match (stage, card);
      else
        stage_choose (stage, card);

      for (int frame = g_rand_int_range (rand, 1, 6); frame > 0; frame--)
        wait_for_frame (stage->window);
      if (step % 4 == 0)
        compare_next_frame (stage);
    }
}

static void
celebrate (Stage *stage)
{
  stage_win (stage);
  while (find_widget (stage->window, MM_TYPE_CONFETTI, NULL) == NULL)
    g_main_context_iteration (NULL, TRUE);

  for (guint frame = 1; frame <= 32; frame++)
    if (frame % 8 == 0)
      compare_next_frame (stage);
    else
      wait_for_frame (stage->window);
}

typedef struct
{
  const char *path;
  int width;
  int height;
  int scale;
} Case;

static void
test_patches_add_up_to_a_whole_repaint (gconstpointer data)
{
  const Case *window = data;
  g_autoptr (Stage) stage = NULL;

  gdk_x11_display_set_surface_scale (gdk_display_get_default (), window->scale);
  stage =
      stage_new ("{'pairs': <'8'>, 'deal': <'1'>, 'rules': <'hold'>, 'deck': <'things-that-go'>}");

  /* There is no window manager to fill the screen. */
  gtk_widget_set_size_request (GTK_WIDGET (stage->window), window->width, window->height);
  while (gdk_surface_get_width (get_surface (stage)) < window->width)
    wait_for_frame (stage->window);
  g_assert_cmpint (gtk_widget_get_scale_factor (GTK_WIDGET (stage->window)), ==, window->scale);

  play_at_random (stage);
  celebrate (stage);
}

static void
start_cb (GApplication *application)
{
  adw_init ();
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "/repaint/default-window", 960, 600, 1 },
    { "/repaint/full-screen", 1920, 1080, 1 },
    { "/repaint/full-screen-laptop", 1366, 768, 1 },
    { "/repaint/scale-2", 960, 600, 2 },
  };

  /* Before the folders are isolated, which would hide the system's icons and schemas. */
  gtk_disable_setlocale ();
  mm_renderer_start (NULL, start_cb);
  g_settings_schema_source_get_default ();
  g_content_type_set_mime_dirs (NULL);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_patches_add_up_to_a_whole_repaint);

  return g_test_run ();
}
