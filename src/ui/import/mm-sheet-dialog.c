/* SPDX-License-Identifier: MIT */

#include "ui/import/mm-sheet-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/mm-text.h"
#include "formats/mm-pixbuf.h"
#include "import/mm-sprite-sheet.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/widgets/mm-dialog.h"

#define PREVIEW_SIZE 1200

typedef struct
{
  GdkPixbuf *preview;
  int width;
  int height;
} Sheet;

struct _MmSheetDialog
{
  MmDialog parent_instance;

  GtkSpinButton *columns;
  GtkSpinButton *rows;
  GtkLabel *status;
  GtkDrawingArea *preview;

  char *path;
  Sheet *sheet; /* NULL until it is loaded, and if it cannot be */
};

G_DEFINE_FINAL_TYPE (MmSheetDialog, mm_sheet_dialog, MM_TYPE_DIALOG)

static guint cut_signal;

static void
sheet_free (gpointer data)
{
  Sheet *sheet = data;

  g_object_unref (sheet->preview);
  g_free (sheet);
}

static void
trace_grid (cairo_t *cr, double width, double height, int columns, int rows)
{
  for (int i = 0; i <= columns; i++)
    {
      cairo_move_to (cr, round (width * i / columns) + 0.5, 0);
      cairo_rel_line_to (cr, 0, height);
    }
  for (int i = 0; i <= rows; i++)
    {
      cairo_move_to (cr, 0, round (height * i / rows) + 0.5);
      cairo_rel_line_to (cr, width, 0);
    }
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int area_width, int area_height, gpointer data)
{
  MmSheetDialog *self = data;
  double width;
  double height;
  double scale;

  if (self->sheet == NULL)
    return;

  width = gdk_pixbuf_get_width (self->sheet->preview);
  height = gdk_pixbuf_get_height (self->sheet->preview);
  scale = MAX (0.001, MIN ((area_width - 4) / width, (area_height - 4) / height));
  cairo_translate (cr, floor ((area_width - width * scale) / 2), 1);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  gdk_cairo_set_source_pixbuf (cr, self->sheet->preview, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            scale > 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
  cairo_restore (cr);

  /* White on black shows on any picture. */
  trace_grid (cr, width * scale, height * scale, gtk_spin_button_get_value_as_int (self->columns),
              gtk_spin_button_get_value_as_int (self->rows));
  cairo_set_source_rgba (cr, 0, 0, 0, 0.7);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
set_status (MmSheetDialog *self, const char *text)
{
  gtk_label_set_text (self->status, text);
  if (mm_announce_is_pending (GTK_WIDGET (self)))
    mm_announce_new_page (GTK_WIDGET (self));
  mm_announce (GTK_WIDGET (self), text);
}

/* Returns whether the sheet can be cut so. */
static gboolean
show_cut (MmSheetDialog *self)
{
  int columns = gtk_spin_button_get_value_as_int (self->columns);
  int rows = gtk_spin_button_get_value_as_int (self->rows);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  const Sheet *sheet = self->sheet;

  if (sheet == NULL)
    g_string_append (text, gtk_label_get_text (self->status));
  else if (!mm_sprite_sheet_check_grid (sheet->width, sheet->height, columns, rows, &error))
    g_string_append (text, error->message);
  else
    {
      /* Orca 43 does not speak a spin button's new value, so this starts with the grid. */
      /* Translators: the columns and rows, then how many tiles that makes, and their size. */
      g_string_printf (text,
                       ngettext ("%d by %d: %d tile of %d × %d pixels.",
                                 "%d by %d: %d tiles of %d × %d pixels.", columns * rows),
                       columns, rows, columns * rows, sheet->width / columns, sheet->height / rows);
      if (sheet->width % columns != 0 || sheet->height % rows != 0)
        mm_add_sentence (text,
                         g_strdup_printf (_ ("The sheet measures %d × %d, so this cut is uneven."),
                                          sheet->width, sheet->height));
    }

  set_status (self, text->str);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));

  return sheet != NULL && error == NULL;
}

static void
cut_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmSheetDialog) self = g_object_ref (MM_SHEET_DIALOG (widget));

  gtk_spin_button_update (self->columns);
  gtk_spin_button_update (self->rows);
  if (!show_cut (self))
    return;

  g_signal_emit (self, cut_signal, 0, self->path, gtk_spin_button_get_value_as_int (self->columns),
                 gtk_spin_button_get_value_as_int (self->rows));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
load_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GdkPixbuf) whole = mm_pixbuf_load (path, 0, &error);
  Sheet *sheet;
  double scale;

  if (whole == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  sheet = g_new (Sheet, 1);
  sheet->width = gdk_pixbuf_get_width (whole);
  sheet->height = gdk_pixbuf_get_height (whole);
  scale = MIN (1, (double) PREVIEW_SIZE / MAX (sheet->width, sheet->height));
  sheet->preview =
      gdk_pixbuf_scale_simple (whole, (int) ceil (sheet->width * scale),
                               (int) ceil (sheet->height * scale), GDK_INTERP_BILINEAR);
  g_task_return_pointer (task, sheet, sheet_free);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MmSheetDialog) self = data;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  self->sheet = g_task_propagate_pointer (G_TASK (result), &error);
  if (error != NULL)
    {
      g_autofree char *name = g_filename_display_basename (self->path);
      /* Translators: the name of a file, then a sentence that says why. */
      g_autofree char *text = g_strdup_printf (_ ("“%s” cannot be used. %s"), name, error->message);

      gtk_label_set_text (self->status, text);
    }
  show_cut (self);
}

static void
mm_sheet_dialog_finalize (GObject *object)
{
  MmSheetDialog *self = MM_SHEET_DIALOG (object);

  g_free (self->path);
  g_clear_pointer (&self->sheet, sheet_free);

  G_OBJECT_CLASS (mm_sheet_dialog_parent_class)->finalize (object);
}

static void
mm_sheet_dialog_class_init (MmSheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_sheet_dialog_finalize;
  cut_signal = g_signal_new ("cut", MM_TYPE_SHEET_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_UINT, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "sheet.cut", NULL, cut_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/import/mm-sheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSheetDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, MmSheetDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MmSheetDialog, status);
  gtk_widget_class_bind_template_child (widget_class, MmSheetDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, show_cut);
}

static void
mm_sheet_dialog_init (MmSheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_cb, self, NULL);
  mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), _ ("C_ut"), "sheet.cut");

  /* A spin button has no "activates-default" before GTK 4.14, but the text inside it has. */
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (self->columns)), "activates-default", TRUE,
                NULL);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (self->rows)), "activates-default", TRUE,
                NULL);
}

MmSheetDialog *
mm_sheet_dialog_present (GtkWindow *parent, const char *path)
{
  MmSheetDialog *self = g_object_new (MM_TYPE_SHEET_DIALOG, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, loaded_cb, g_object_ref (self));

  self->path = g_strdup (path);
  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load_thread);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);

  return self;
}
