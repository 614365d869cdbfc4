/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-art.h"

#include <math.h>

#include "ui/a11y/mm-compat.h"
#include "ui/board/mm-look.h"

struct _MmArt
{
  GtkDrawingArea parent_instance;

  MmArtFunc draw;
  gpointer data;
  GDestroyNotify destroy;

  MmLook *look; /* while mapped */
  gboolean unfinished;
  double seconds;
  gint64 start;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (MmArt, mm_art, GTK_TYPE_DRAWING_AREA)

/* Pixels of the screen to one of the widget's, on a page that is magnified too. */
static double
get_scale (GtkWidget *widget)
{
  graphene_matrix_t matrix;

  if (!gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &matrix))
    graphene_matrix_init_identity (&matrix);

  return (double) graphene_matrix_get_x_scale (&matrix) * mm_compat_get_scale (widget);
}

/* Through an image, since GTK plays a drawing again whenever it repaints any of it. A texture would
 * be copied in every frame, in sight or not. */
static void
mm_art_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmArt *self = MM_ART (widget);
  double scale = get_scale (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  MmBrush brush = mm_look_get_brush (self->look);
  cairo_surface_t *image;
  cairo_t *cr;

  if (self->draw == NULL || width * scale < 1 || height * scale < 1)
    return;

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (width * scale),
                                      (int) ceil (height * scale));
  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  self->draw (cr, &brush, (MmSize){ width, height }, self->seconds, self->data);
  self->unfinished = brush.unfinished;
  cairo_destroy (cr);

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (-1, -1, width + 2, height + 2));
  mm_set_sharp_source (cr, image);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MmArt *self = MM_ART (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->start == 0)
    self->start = now;
  self->seconds = (double) (now - self->start) / G_USEC_PER_SEC;
  gtk_widget_queue_draw (widget);
  if (self->seconds < MM_PRIZE_SECONDS)
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
move_on (MmArt *self)
{
  if (mm_compat_reduces_motion (GTK_WIDGET (self)))
    self->seconds = MM_PRIZE_SECONDS;
  if (self->seconds < MM_PRIZE_SECONDS && self->look != NULL && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
}

static void
arrived_cb (MmArt *self)
{
  if (self->unfinished)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
mm_art_map (GtkWidget *widget)
{
  MmArt *self = MM_ART (widget);

  self->look = g_object_ref (mm_look_for (self));
  g_signal_connect_swapped (self->look, "changed", G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_connect_swapped (mm_look_get_brush (self->look).pictures, "arrived",
                            G_CALLBACK (arrived_cb), self);

  GTK_WIDGET_CLASS (mm_art_parent_class)->map (widget);
  move_on (self);
}

static void
mm_art_unmap (GtkWidget *widget)
{
  MmArt *self = MM_ART (widget);

  g_signal_handlers_disconnect_by_data (mm_look_get_brush (self->look).pictures, self);
  g_signal_handlers_disconnect_by_data (self->look, self);
  g_clear_object (&self->look);

  GTK_WIDGET_CLASS (mm_art_parent_class)->unmap (widget);
}

static void
mm_art_finalize (GObject *object)
{
  MmArt *self = MM_ART (object);

  if (self->destroy != NULL)
    self->destroy (self->data);

  G_OBJECT_CLASS (mm_art_parent_class)->finalize (object);
}

static void
mm_art_class_init (MmArtClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_art_finalize;
  widget_class->snapshot = mm_art_snapshot;
  widget_class->map = mm_art_map;
  widget_class->unmap = mm_art_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mm_art_init (MmArt *self)
{
  self->seconds = MM_PRIZE_SECONDS;
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

GtkWidget *
mm_art_new (int width, int height)
{
  return g_object_new (MM_TYPE_ART, "content-width", width, "content-height", height, NULL);
}

void
mm_art_show (MmArt *self, MmArtFunc draw, gpointer data, GDestroyNotify destroy)
{
  if (self->destroy != NULL)
    self->destroy (self->data);
  self->draw = draw;
  self->data = data;
  self->destroy = destroy;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_cover (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer deck)
{
  mm_draw_cover (cr, brush, size, deck);
}

void
mm_art_show_cover (MmArt *self, MmDeck *deck)
{
  mm_art_show (self, draw_cover, mm_deck_ref (deck), (GDestroyNotify) mm_deck_unref);
}

static void
draw_board (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer shape)
{
  mm_draw_board_picture (cr, &brush->colors, size, *(MmShape *) shape);
}

void
mm_art_show_board (MmArt *self, MmShape shape)
{
  mm_art_show (self, draw_board, g_memdup2 (&shape, sizeof shape), g_free);
}

static void
draw_mark (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer player)
{
  mm_draw_mark (cr, &brush->colors, GPOINTER_TO_UINT (player), size.width / 2, size.height / 2,
                mm_size_shorter (size) / 2);
}

void
mm_art_show_mark (MmArt *self, guint player)
{
  mm_art_show (self, draw_mark, GUINT_TO_POINTER (player), NULL);
}

static void
draw_stars (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer n_earned)
{
  mm_draw_stars (cr, &brush->colors, size, GPOINTER_TO_UINT (n_earned));
}

void
mm_art_show_stars (MmArt *self, guint n_earned)
{
  mm_art_show (self, draw_stars, GUINT_TO_POINTER (n_earned), NULL);
}

static void
draw_prize (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer n_earned)
{
  mm_draw_prize (cr, &brush->colors, size, GPOINTER_TO_UINT (n_earned), seconds);
}

void
mm_art_show_prize (MmArt *self, guint n_earned)
{
  mm_art_show (self, draw_prize, GUINT_TO_POINTER (n_earned), NULL);
  self->seconds = 0;
  self->start = 0;
  move_on (self);
}

static void
draw_pairs (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer deck)
{
  mm_draw_pairs (cr, brush, size, deck);
}

void
mm_art_show_pairs (MmArt *self, MmRound *round)
{
  mm_art_show (self, draw_pairs, mm_pick_pairs_to_show (round), (GDestroyNotify) mm_deck_unref);
}
