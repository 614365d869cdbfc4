/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-crop-dialog.h"

#include <glib/gi18n.h>

#include "formats/mm-pixbuf.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-dialog.h"

#define SIZE_STEP 10
#define SHADE 0.6

struct _MmCropDialog
{
  MmDialog parent_instance;

  GtkWidget *frame; /* a button, since a screen reader passes the arrows on to one */
  GtkWidget *area;
  GtkRange *size;

  MmPairForm *form;
  guint side;
  GdkPixbuf *picture;
  MmCrop crop;
  MmCrop before_drag;
};

G_DEFINE_FINAL_TYPE (MmCropDialog, mm_crop_dialog, MM_TYPE_DIALOG)

static double
get_scale (MmCropDialog *self)
{
  return MIN (gtk_widget_get_width (self->area) / self->crop.width,
              gtk_widget_get_height (self->area) / self->crop.height);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MmCropDialog *self = data;
  const MmCrop *crop = &self->crop;
  double scale = get_scale (self);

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
size_cb (MmCropDialog *self)
{
  mm_crop_set_percent (&self->crop, gtk_range_get_value (self->size));
  gtk_widget_queue_draw (self->area);
}

static void
drag_begin_cb (MmCropDialog *self)
{
  self->before_drag = self->crop;
  gtk_widget_grab_focus (self->frame);
}

static void
drag_update_cb (MmCropDialog *self, double x, double y, GtkGesture *drag)
{
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  mm_crop_move_to (&self->crop, self->before_drag.x + x / get_scale (self),
                   self->before_drag.y + y / get_scale (self));
  gtk_widget_queue_draw (self->area);
}

static void
step (MmCropDialog *self, int right, int down)
{
  gboolean moved = mm_crop_step (&self->crop, right, down);
  g_autofree char *place = mm_crop_describe (&self->crop);

  gtk_widget_queue_draw (self->area);
  mm_announce (self->frame, moved ? place : _ ("Edge of the picture"));
}

static void
grow (MmCropDialog *self, int steps)
{
  g_autofree char *size = NULL;

  gtk_range_set_value (self->size, gtk_range_get_value (self->size) + steps * SIZE_STEP);
  size = g_strdup_printf (_ ("Size %.0f percent"), gtk_range_get_value (self->size));
  mm_announce (self->frame, size);
}

static void
cut_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmCropDialog *self = MM_CROP_DIALOG (widget);

  mm_pair_form_crop (self->form, self->side, &self->crop);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
key_cb (MmCropDialog *self, guint key)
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

static void
mm_crop_dialog_finalize (GObject *object)
{
  g_object_unref (MM_CROP_DIALOG (object)->picture);

  G_OBJECT_CLASS (mm_crop_dialog_parent_class)->finalize (object);
}

static void
mm_crop_dialog_class_init (MmCropDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_crop_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "crop.cut", NULL, cut_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-crop-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmCropDialog, frame);
  gtk_widget_class_bind_template_child (widget_class, MmCropDialog, area);
  gtk_widget_class_bind_template_child (widget_class, MmCropDialog, size);
  gtk_widget_class_bind_template_callback (widget_class, size_cb);
}

static void
mm_crop_dialog_init (MmCropDialog *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw_cb, self, NULL);
  gtk_widget_set_cursor_from_name (self->area, "move");
  mm_set_spoken_name (self->frame, _ ("Square to keep. The arrows move it, plus and minus change "
                                      "its size, and Enter crops."));
  mm_set_spoken_name (GTK_WIDGET (self->size), _ ("Size"));
  mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), _ ("C_rop"), "crop.cut");

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_cb), self);
  gtk_widget_add_controller (self->frame, keys);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (drag));
}

void
mm_crop_dialog_present (MmDialog *parent, MmPairForm *form, guint side)
{
  g_autoptr (GError) error = NULL;
  GdkPixbuf *picture =
      mm_pixbuf_load (mm_pair_form_get_uncropped (form, side), MM_PICTURE_SIZE, &error);
  MmCropDialog *self;

  if (picture == NULL)
    {
      mm_dialog_tell (parent, error->message);
      return;
    }

  self = g_object_new (MM_TYPE_CROP_DIALOG, NULL);
  self->form = form;
  self->side = side;
  self->picture = picture;
  self->crop = mm_crop_new (gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture));
  mm_dialog_present (MM_DIALOG (self), GTK_WINDOW (parent), NULL);
}
