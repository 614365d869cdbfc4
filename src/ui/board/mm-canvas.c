/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-canvas.h"

#include <glib/gi18n.h>

#include "render/mm-painter.h"
#include "ui/a11y/mm-compat.h"
#include "ui/board/mm-look.h"

/* In seconds. After a slow frame, motion goes on from where it was last seen. It is more than half
 * a turn, so that the first slow frame shows a card's face and not its edge. */
#define LONGEST_STEP 0.15

struct _MmCanvas
{
  GtkDrawingArea parent_instance;

  MmRound *round;
  MmPainter *painter; /* made when it is needed */
  MmScene scene;
  GskRenderNode *parts[MM_MAX_PARTS];
  gboolean show_names;
  gboolean show_fps;

  guint tick_id;
  gint64 last_frame;
};

G_DEFINE_FINAL_TYPE (MmCanvas, mm_canvas, GTK_TYPE_DRAWING_AREA)

static void
snapshot_fps (MmCanvas *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  /* Translators: frames per second. */
  g_autofree char *text = g_strdup_printf (
      _ ("%.0f fps"), gdk_frame_clock_get_fps (gtk_widget_get_frame_clock (widget)));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width;
  int height;
  cairo_t *cr;

  pango_layout_get_pixel_size (layout, &width, &height);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width + 12, height));
  mm_set_color (cr, mm_look_get_brush (mm_look_for (self)).colors.label);
  cairo_move_to (cr, 6, 0);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
}

static cairo_t *
renew_part_cb (guint part, MmRect bounds, gpointer data)
{
  MmCanvas *self = data;
  const MmLayout *layout = &self->scene.layout;

  /* Even an empty node counts towards the bounds that GTK repaints when much has changed. */
  if (bounds.width <= 0 || bounds.height <= 0)
    bounds = (MmRect){ layout->x, layout->y, 0, 0 };

  g_clear_pointer (&self->parts[part], gsk_render_node_unref);
  self->parts[part] =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (bounds.x, bounds.y, bounds.width, bounds.height));

  return gsk_cairo_node_get_draw_context (self->parts[part]);
}

/* GTK cannot invalidate a part of a drawing area, but it compares each frame's nodes with the last
 * one's, in their order, and repaints only where they differ. So each part keeps its node. */
static void
mm_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmCanvas *self = MM_CANVAS (widget);
  guint n_parts;

  if (self->round == NULL || self->scene.layout.card == 0)
    return;

  if (self->painter == NULL)
    {
      MmBrush brush = mm_look_get_brush (mm_look_for (self));

      self->painter = mm_painter_new (self->round, gtk_widget_get_pango_context (widget), &brush,
                                      self->show_names);
    }

  self->scene.width = gtk_widget_get_width (widget);
  self->scene.height = gtk_widget_get_height (widget);
  self->scene.scale = mm_compat_get_scale (widget);
  n_parts = mm_painter_paint (self->painter, &self->scene, renew_part_cb, self);
  for (guint i = 0; i < n_parts; i++)
    gtk_snapshot_append_node (snapshot, self->parts[i]);

  if (self->show_fps)
    snapshot_fps (self, snapshot);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MmCanvas *self = MM_CANVAS (widget);
  gint64 now = g_get_monotonic_time ();
  double elapsed = (double) (now - self->last_frame) / G_USEC_PER_SEC;

  self->last_frame = now;
  gtk_widget_queue_draw (widget);
  if (mm_motion_step (&self->scene.motion, self->round, MIN (elapsed, LONGEST_STEP)))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

/* Sets the cards on their way to where the round has them. */
static void
follow_round (MmCanvas *self)
{
  MmMotion *motion = &self->scene.motion;

  if (self->round == NULL)
    return;

  motion->still = mm_compat_reduces_motion (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (mm_motion_step (motion, self->round, 0) && self->tick_id == 0)
    {
      self->last_frame = g_get_monotonic_time ();
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
    }
}

static void
restyle (MmCanvas *self)
{
  g_clear_pointer (&self->painter, mm_painter_free);
  follow_round (self);
}

static void
mm_canvas_root (GtkWidget *widget)
{
  MmLook *look;

  GTK_WIDGET_CLASS (mm_canvas_parent_class)->root (widget);

  look = mm_look_for (widget);
  g_signal_connect_object (look, "changed", G_CALLBACK (restyle), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_look_get_brush (look).pictures, "arrived",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static void
mm_canvas_finalize (GObject *object)
{
  MmCanvas *self = MM_CANVAS (object);

  g_clear_object (&self->round);
  g_clear_pointer (&self->painter, mm_painter_free);
  for (guint i = 0; i < MM_MAX_PARTS; i++)
    g_clear_pointer (&self->parts[i], gsk_render_node_unref);

  G_OBJECT_CLASS (mm_canvas_parent_class)->finalize (object);
}

static void
mm_canvas_class_init (MmCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_canvas_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = mm_canvas_snapshot;
  GTK_WIDGET_CLASS (klass)->root = mm_canvas_root;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mm_canvas_init (MmCanvas *self)
{
  self->scene.focus = self->scene.motion.hover = MM_NO_CARD;
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

MmCanvas *
mm_canvas_new (void)
{
  return g_object_new (MM_TYPE_CANVAS, NULL);
}

void
mm_canvas_apply (MmCanvas *self, const MmUpdate *update)
{
  MmSpan scan = update->scan;

  self->scene.scan_first = scan.first;
  self->scene.scan_length = scan.first != MM_NO_STOP ? scan.last - scan.first + 1 : 0;

  self->scene.motion.remove_found = update->preferences->remove_found;
  self->show_names = update->preferences->show_names;

  if (update->changes & MM_CHANGE_BOARD)
    {
      g_set_object (&self->round, update->round);
      self->scene.layout.card = 0;
      mm_motion_start (&self->scene.motion, self->round);
      restyle (self);
    }
  else if (update->changes & MM_CHANGE_PREFERENCES)
    {
      restyle (self);
    }
  else if (update->changes & (MM_CHANGE_CARDS | MM_CHANGE_SCAN))
    {
      follow_round (self);
    }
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
  self->scene.motion.hover = hover;
  follow_round (self);
}

void
mm_canvas_set_guides (MmCanvas *self, gboolean focus_ring, gboolean places)
{
  if (self->scene.hides_focus == !focus_ring && self->scene.hides_places == !places)
    return;

  self->scene.hides_focus = !focus_ring;
  self->scene.hides_places = !places;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mm_canvas_show_fps (MmCanvas *self)
{
  self->show_fps = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
