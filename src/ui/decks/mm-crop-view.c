/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-crop-view.h"

#include <glib/gi18n.h>

#include "base/mm-job.h"
#include "formats/mm-pixbuf.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/decks/mm-button-row.h"
#include "ui/widgets/mm-message-bar.h"

#define SIZE_STEP 10
#define SHADE 0.6

struct _MmCropView
{
  GtkBox parent_instance;

  GtkWidget *frame; /* a button, since a screen reader passes the arrows on to one */
  GtkWidget *area;
  GtkRange *size;

  MmPairForm *form;
  guint side;
  GdkPixbuf *picture; /* NULL until it has been read */
  gboolean cuts_when_read;
  MmCrop crop;
  MmCrop before_drag;
};

G_DEFINE_FINAL_TYPE (MmCropView, mm_crop_view, GTK_TYPE_BOX)

static guint closed_signal;

static double
get_scale (MmCropView *self)
{
  return MIN (gtk_widget_get_width (self->area) / self->crop.width,
              gtk_widget_get_height (self->area) / self->crop.height);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MmCropView *self = data;
  const MmCrop *crop = &self->crop;
  double scale = get_scale (self);

  if (self->picture == NULL)
    return;

  cairo_translate (cr, (width - crop->width * scale) / 2, (height - crop->height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, 0, 0, crop->width, crop->height);
  cairo_clip_preserve (cr);
  gdk_cairo_set_source_pixbuf (cr, self->picture, 0, 0);
  cairo_paint (cr);

  cairo_rectangle (cr, crop->x, crop->y, crop->size, crop->size);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba (cr, 0, 0, 0, SHADE);
  cairo_fill (cr);

  cairo_rectangle (cr, crop->x, crop->y, crop->size, crop->size);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 3 / scale);
  cairo_stroke (cr);
}

static void
size_cb (MmCropView *self)
{
  mm_crop_set_percent (&self->crop, gtk_range_get_value (self->size));
  gtk_widget_queue_draw (self->area);
}

static void
drag_begin_cb (MmCropView *self)
{
  self->before_drag = self->crop;
  gtk_widget_grab_focus (self->frame);
}

static void
drag_update_cb (MmCropView *self, double x, double y, GtkGesture *drag)
{
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  mm_crop_move_to (&self->crop, self->before_drag.x + x / get_scale (self),
                   self->before_drag.y + y / get_scale (self));
  gtk_widget_queue_draw (self->area);
}

static void
step (MmCropView *self, int right, int down)
{
  gboolean moved = mm_crop_step (&self->crop, right, down);
  g_autofree char *place = mm_crop_describe (&self->crop);

  gtk_widget_queue_draw (self->area);
  mm_announce (self->frame, moved ? place : _ ("Edge of the picture"));
}

static void
grow (MmCropView *self, int steps)
{
  g_autofree char *size = NULL;

  gtk_range_set_value (self->size, gtk_range_get_value (self->size) + steps * SIZE_STEP);
  size = g_strdup_printf (_ ("Size %.0f percent"), gtk_range_get_value (self->size));
  mm_announce (self->frame, size);
}

static void
cut_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmCropView *self = MM_CROP_VIEW (widget);

  self->cuts_when_read = self->picture == NULL;
  if (self->cuts_when_read)
    return;

  mm_pair_form_crop (self->form, self->side, &self->crop);
  g_signal_emit (self, closed_signal, 0);
}

static void
cancel_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, closed_signal, 0);
}

static gboolean
key_cb (MmCropView *self, guint key)
{
  if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
    step (self, (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
          (key == GDK_KEY_Down) - (key == GDK_KEY_Up));
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    grow (self, 1);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    grow (self, -1);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    cut_cb (GTK_WIDGET (self), NULL, NULL);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static gboolean
mm_crop_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MM_CROP_VIEW (widget)->frame);
}

static void
mm_crop_view_finalize (GObject *object)
{
  g_clear_object (&MM_CROP_VIEW (object)->picture);

  G_OBJECT_CLASS (mm_crop_view_parent_class)->finalize (object);
}

static void
mm_crop_view_class_init (MmCropViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_crop_view_finalize;
  widget_class->grab_focus = mm_crop_view_grab_focus;
  closed_signal = g_signal_new ("closed", MM_TYPE_CROP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "crop.cancel", NULL, cancel_cb);
  gtk_widget_class_install_action (widget_class, "crop.cut", NULL, cut_cb);

  g_type_ensure (MM_TYPE_BUTTON_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/decks/mm-crop-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MmCropView, frame);
  gtk_widget_class_bind_template_child (widget_class, MmCropView, area);
  gtk_widget_class_bind_template_child (widget_class, MmCropView, size);
  gtk_widget_class_bind_template_callback (widget_class, size_cb);
}

static void
mm_crop_view_init (MmCropView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw_cb, self, NULL);
  gtk_widget_set_cursor_from_name (self->area, "move");
  mm_set_spoken_name (self->frame, _ ("Square to keep. The arrows move it, plus and minus change "
                                      "its size, and Enter crops."));
  mm_set_spoken_name (GTK_WIDGET (self->size), _ ("Size"));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_cb), self);
  gtk_widget_add_controller (self->frame, keys);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (drag));
}

typedef struct
{
  char *path;
  GdkPixbuf *picture;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_object (&reading->picture);
  g_free (reading->path);
  g_free (reading);
}

static gboolean
read_picture (MmJob *job, gpointer data, GError **error)
{
  Reading *reading = data;

  reading->picture = mm_pixbuf_load (reading->path, MM_PICTURE_SIZE, error);

  return reading->picture != NULL;
}

static void
read_cb (MmCropView *self, const GError *error, MmJob *job)
{
  if (error != NULL)
    {
      mm_show_problem (GTK_WIDGET (self), error->message);
      g_signal_emit (self, closed_signal, 0);
      return;
    }

  self->picture = g_steal_pointer (&((Reading *) mm_job_get_data (job))->picture);
  self->crop =
      mm_crop_new (gdk_pixbuf_get_width (self->picture), gdk_pixbuf_get_height (self->picture));
  size_cb (self);
  if (self->cuts_when_read)
    cut_cb (GTK_WIDGET (self), NULL, NULL);
}

GtkWidget *
mm_crop_view_new (MmPairForm *form, guint side)
{
  MmCropView *self = g_object_new (MM_TYPE_CROP_VIEW, NULL);
  Reading reading = { g_strdup (mm_pair_form_get_uncropped (form, side)) };
  g_autoptr (MmJob) job =
      mm_job_start (read_picture, g_memdup2 (&reading, sizeof reading), reading_free);

  self->form = form;
  self->side = side;
  self->crop = mm_crop_new (1, 1);
  g_signal_connect_object (job, "done", G_CALLBACK (read_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
