/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-sheet-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/mm-text.h"
#include "formats/mm-pixbuf.h"
#include "import/mm-sprite-sheet.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-row.h"

#define PREVIEW_SIZE 1200

typedef struct
{
  char *path;
  GdkPixbuf *preview;
  int width;
  int height;
} Sheet;

struct _MmSheetPage
{
  GtkBox parent_instance;

  GtkWidget *cut;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  GtkLabel *status;
  GtkDrawingArea *preview;

  MmJob *job;
  const Sheet *sheet; /* the job's; NULL until it is loaded, and if it cannot be */
};

G_DEFINE_FINAL_TYPE (MmSheetPage, mm_sheet_page, GTK_TYPE_BOX)

static guint cut_signal;

static void
sheet_free (gpointer data)
{
  Sheet *sheet = data;

  g_clear_object (&sheet->preview);
  g_free (sheet->path);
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
  MmSheetPage *self = data;
  double width;
  double height;
  double scale;

  if (self->sheet == NULL)
    return;

  width = gdk_pixbuf_get_width (self->sheet->preview);
  height = gdk_pixbuf_get_height (self->sheet->preview);
  scale = MAX (0.001, MIN ((area_width - 4) / width, (area_height - 4) / height));
  cairo_translate (cr, floor ((area_width - width * scale) / 2),
                   floor ((area_height - height * scale) / 2));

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
set_status (MmSheetPage *self, const char *text)
{
  gtk_label_set_text (self->status, text);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL && mm_announce_is_pending (GTK_WIDGET (self)))
    mm_announce_new_page (GTK_WIDGET (self));
  mm_announce (GTK_WIDGET (self), text);
}

/* Returns whether the sheet can be cut so. */
static gboolean
show_cut (MmSheetPage *self)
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
  MmSheetPage *self = MM_SHEET_PAGE (widget);

  gtk_spin_button_update (self->columns);
  gtk_spin_button_update (self->rows);
  if (show_cut (self))
    g_signal_emit (self, cut_signal, 0, self->sheet->path,
                   gtk_spin_button_get_value_as_int (self->columns),
                   gtk_spin_button_get_value_as_int (self->rows));
}

static void
entered_cb (GtkWidget *page)
{
  cut_cb (page, NULL, NULL);
}

static gboolean
load (MmJob *job, gpointer data, GError **error)
{
  Sheet *sheet = data;
  g_autoptr (GdkPixbuf) whole = mm_pixbuf_load (sheet->path, 0, error);
  double scale;

  if (whole == NULL)
    return FALSE;

  sheet->width = gdk_pixbuf_get_width (whole);
  sheet->height = gdk_pixbuf_get_height (whole);
  scale = MIN (1, (double) PREVIEW_SIZE / MAX (sheet->width, sheet->height));
  sheet->preview =
      gdk_pixbuf_scale_simple (whole, (int) ceil (sheet->width * scale),
                               (int) ceil (sheet->height * scale), GDK_INTERP_BILINEAR);

  return TRUE;
}

static void
loaded_cb (MmSheetPage *self, const GError *error)
{
  const Sheet *sheet = mm_job_get_data (self->job);

  if (error == NULL)
    {
      self->sheet = sheet;
    }
  else
    {
      g_autofree char *name = g_filename_display_basename (sheet->path);
      /* Translators: the name of a file, then a sentence that says why. */
      g_autofree char *text = g_strdup_printf (_ ("“%s” cannot be used. %s"), name, error->message);

      gtk_label_set_text (self->status, text);
    }

  show_cut (self);
}

static gboolean
mm_sheet_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MM_SHEET_PAGE (widget)->columns));
}

static void
mm_sheet_page_finalize (GObject *object)
{
  g_object_unref (MM_SHEET_PAGE (object)->job);

  G_OBJECT_CLASS (mm_sheet_page_parent_class)->finalize (object);
}

static void
mm_sheet_page_class_init (MmSheetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_sheet_page_finalize;
  widget_class->grab_focus = mm_sheet_page_grab_focus;
  cut_signal = g_signal_new ("cut", MM_TYPE_SHEET_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_UINT, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "sheet.cut", NULL, cut_cb);

  g_type_ensure (MM_TYPE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-sheet-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSheetPage, cut);
  gtk_widget_class_bind_template_child (widget_class, MmSheetPage, columns);
  gtk_widget_class_bind_template_child (widget_class, MmSheetPage, rows);
  gtk_widget_class_bind_template_child (widget_class, MmSheetPage, status);
  gtk_widget_class_bind_template_child (widget_class, MmSheetPage, preview);
  gtk_widget_class_bind_template_callback (widget_class, show_cut);
}

static void
mm_sheet_page_init (MmSheetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_cb, self, NULL);
  mm_name_mnemonic_buttons (self->cut);

  /* A spin button has no "activate" before GTK 4.14, but the text inside it has. */
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->columns)), "activate",
                            G_CALLBACK (entered_cb), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->rows)), "activate",
                            G_CALLBACK (entered_cb), self);
}

GtkWidget *
mm_sheet_page_new (const char *path)
{
  MmSheetPage *self = g_object_new (MM_TYPE_SHEET_PAGE, NULL);

  self->job =
      mm_job_start (load, g_memdup2 (&(Sheet){ g_strdup (path) }, sizeof (Sheet)), sheet_free);
  g_signal_connect_object (self->job, "done", G_CALLBACK (loaded_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
