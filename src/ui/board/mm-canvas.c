/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-canvas.h"

#include <glib/gi18n.h>

#include "ui/board/mm-painter.h"

#define FLIP_SECONDS 0.18

struct _MmCanvas
{
  GtkDrawingArea parent_instance;

  GSettings *settings;
  MmRound *round;
  MmPainter *painter;
  MmScene scene;
  gboolean show_fps;

  guint tick_id;
  gint64 last_frame;
};

G_DEFINE_FINAL_TYPE (MmCanvas, mm_canvas, GTK_TYPE_DRAWING_AREA)

static void
paint_fps (MmCanvas *self, cairo_t *cr)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MmColors colors = mm_palette_current (self->settings);
  /* Translators: frames per second. */
  g_autofree char *text = g_strdup_printf (
      _ ("%.0f fps"), gdk_frame_clock_get_fps (gtk_widget_get_frame_clock (widget)));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);

  gdk_cairo_set_source_rgba (cr, &colors.label);
  cairo_move_to (cr, 6, 0);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MmCanvas *self = MM_CANVAS (area);

  if (self->round == NULL || self->scene.layout.card == 0)
    return;

  self->scene.width = width;
  self->scene.height = height;
  self->scene.scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  mm_painter_paint (self->painter, cr, self->round, &self->scene);

  if (self->show_fps)
    paint_fps (self, cr);
}

/* Turns every card up to STEP of the way to where the game has it. Says whether all are there. */
static gboolean
turn_cards (MmCanvas *self, double step)
{
  gboolean at_rest = TRUE;

  for (guint i = 0; i < mm_game_get_shape (mm_round_get_game (self->round)).n_cards; i++)
    {
      double goal = mm_round_shows_face (self->round, i) ? 1 : 0;
      double *turned = &self->scene.turned[i];

      *turned = CLAMP (goal, *turned - step, *turned + step);
      at_rest &= *turned == goal;
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
  return at_rest;
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MmCanvas *self = MM_CANVAS (widget);
  gint64 now = g_get_monotonic_time ();
  double elapsed = (double) (now - self->last_frame) / G_USEC_PER_SEC;

  self->last_frame = now;
  if (!turn_cards (self, elapsed / FLIP_SECONDS))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
round_event_cb (MmCanvas *self)
{
  gboolean animate;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animate,
                NULL);

  if (!turn_cards (self, animate ? 0 : 1) && self->tick_id == 0)
    {
      self->last_frame = g_get_monotonic_time ();
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
    }
}

static void
restyle (MmCanvas *self)
{
  MmColors colors = mm_palette_current (self->settings);

  mm_painter_reset (self->painter, &colors, g_settings_get_boolean (self->settings, "show-names"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
mm_canvas_finalize (GObject *object)
{
  MmCanvas *self = MM_CANVAS (object);

  g_object_unref (self->settings);
  g_clear_object (&self->round);
  mm_painter_free (self->painter);

  G_OBJECT_CLASS (mm_canvas_parent_class)->finalize (object);
}

static void
mm_canvas_class_init (MmCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_canvas_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mm_canvas_init (MmCanvas *self)
{
  self->scene.focus = self->scene.hover = MM_NO_CARD;
  self->painter = mm_painter_new (gtk_widget_get_pango_context (GTK_WIDGET (self)));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

MmCanvas *
mm_canvas_new (GSettings *settings)
{
  MmCanvas *self = g_object_new (MM_TYPE_CANVAS, NULL);

  self->settings = g_object_ref (settings);
  mm_palette_watch (settings, G_CALLBACK (restyle), self);
  g_signal_connect_object (settings, "changed::show-names", G_CALLBACK (restyle), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
mm_canvas_set_round (MmCanvas *self, MmRound *round)
{
  if (self->round != NULL)
    g_signal_handlers_disconnect_by_data (self->round, self);
  g_set_object (&self->round, round);
  g_signal_connect_object (round, "event", G_CALLBACK (round_event_cb), self, G_CONNECT_SWAPPED);

  self->scene.layout.card = 0;
  turn_cards (self, 1);
  restyle (self);
}

void
mm_canvas_set_layout (MmCanvas *self, const MmLayout *layout)
{
  self->scene.layout = *layout;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mm_canvas_set_marks (MmCanvas *self, guint focus, guint hover)
{
  self->scene.focus = focus;
  self->scene.hover = hover;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mm_canvas_show_fps (MmCanvas *self)
{
  self->show_fps = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
mm_canvas_measure_gutter (MmCanvas *self)
{
  return mm_painter_measure_gutter (self->painter);
}
