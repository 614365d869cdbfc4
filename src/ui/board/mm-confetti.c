/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-confetti.h"

#include "render/mm-celebration.h"
#include "ui/a11y/mm-compat.h"

struct _MmConfetti
{
  GtkWidget parent_instance;

  gboolean thrown;
  gint64 start;
  double seconds;
};

G_DEFINE_FINAL_TYPE (MmConfetti, mm_confetti, GTK_TYPE_WIDGET)

/* GTK repaints the bounds of a node in which much has moved, so each side is a node. */
static void
snapshot_side (GtkSnapshot *snapshot, const MmScrap *scraps)
{
  GtkSnapshot *side = gtk_snapshot_new ();
  GskRenderNode *node;

  for (const MmScrap *scrap = scraps; scrap < scraps + MM_N_CONFETTI / 2; scrap++)
    {
      GdkRGBA color = { scrap->color.red, scrap->color.green, scrap->color.blue, scrap->alpha };

      gtk_snapshot_save (side);
      gtk_snapshot_translate (side, &GRAPHENE_POINT_INIT (scrap->x, scrap->y));
      gtk_snapshot_rotate (side, (float) (scrap->angle * 180 / G_PI));
      gtk_snapshot_append_color (side, &color,
                                 &GRAPHENE_RECT_INIT (-scrap->size.width / 2,
                                                      -scrap->size.height / 2, scrap->size.width,
                                                      scrap->size.height));
      gtk_snapshot_restore (side);
    }

  node = gtk_snapshot_free_to_node (side);
  if (node != NULL)
    gtk_snapshot_append_node (snapshot, node);
  g_clear_pointer (&node, gsk_render_node_unref);
}

static void
mm_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmConfetti *self = MM_CONFETTI (widget);
  MmScrap scraps[MM_N_CONFETTI];

  if (self->seconds <= 0 || self->seconds >= MM_CONFETTI_SECONDS)
    return;

  mm_throw_confetti (scraps,
                     (MmSize){ gtk_widget_get_width (widget), gtk_widget_get_height (widget) },
                     self->seconds);
  snapshot_side (snapshot, scraps);
  snapshot_side (snapshot, scraps + MM_N_CONFETTI / 2);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MmConfetti *self = MM_CONFETTI (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->start == 0)
    self->start = now;
  self->seconds = (double) (now - self->start) / G_USEC_PER_SEC;
  gtk_widget_queue_draw (widget);

  return self->seconds < MM_CONFETTI_SECONDS;
}

static void
mm_confetti_map (GtkWidget *widget)
{
  MmConfetti *self = MM_CONFETTI (widget);

  GTK_WIDGET_CLASS (mm_confetti_parent_class)->map (widget);

  if (!self->thrown && !mm_compat_reduces_motion (widget))
    gtk_widget_add_tick_callback (widget, tick_cb, NULL, NULL);
  self->thrown = TRUE;
}

static void
mm_confetti_class_init (MmConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = mm_confetti_snapshot;
  widget_class->map = mm_confetti_map;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mm_confetti_init (MmConfetti *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}
