/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-chart.h"

#include <glib/gi18n.h>

#include "store/mm-history.h"
#include "ui/a11y/mm-spoken-name.h"

#define MARGIN 14
#define N_GRID_STEPS 4

typedef struct
{
  GArray *games;
  double par;
  guint top; /* the value at the top of the plot */

  GtkWidget *widget;
  GdkRGBA ink;
  cairo_rectangle_t plot;
} Chart;

static void
chart_free (gpointer data)
{
  Chart *self = data;

  g_array_unref (self->games);
  g_free (self);
}

static double
x_of (const Chart *self, guint game)
{
  return self->plot.x + self->plot.width * (game + 0.5) / self->games->len;
}

static double
y_of (const Chart *self, double value)
{
  return self->plot.y + self->plot.height * (1 - value / self->top);
}

static void
set_ink (const Chart *self, cairo_t *cr, double alpha)
{
  cairo_set_source_rgba (cr, self->ink.red, self->ink.green, self->ink.blue, alpha);
}

/* TEXT is centred on Y, and starts at X if ALIGN is 0 or ends there if it is 1. */
static void
draw_label (const Chart *self, cairo_t *cr, const char *text, double x, double y, double align)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->widget, text);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  set_ink (self, cr, 1);
  cairo_move_to (cr, x - width * align, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_level (const Chart *self, cairo_t *cr, double value)
{
  cairo_move_to (cr, self->plot.x, y_of (self, value));
  cairo_rel_line_to (cr, self->plot.width, 0);
  cairo_stroke (cr);
}

static void
draw_scale (const Chart *self, cairo_t *cr)
{
  double dash = 6;

  for (guint value = 0; value <= self->top; value += self->top / N_GRID_STEPS)
    {
      g_autofree char *text = g_strdup_printf ("%u", value);

      draw_label (self, cr, text, self->plot.x - 6, y_of (self, value), 1);
      set_ink (self, cr, 0.15);
      cairo_set_line_width (cr, 1);
      draw_level (self, cr, value);
    }

  set_ink (self, cr, 0.8);
  cairo_set_line_width (cr, 2);
  cairo_set_dash (cr, &dash, 1, 0);
  draw_level (self, cr, self->par);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_games (const Chart *self, cairo_t *cr)
{
  const MmRecord *games = &g_array_index (self->games, MmRecord, 0);
  double bar = MIN (18, 0.6 * self->plot.width / self->games->len);

  set_ink (self, cr, 0.55);
  for (guint i = 0; i < self->games->len; i++)
    cairo_rectangle (cr, x_of (self, i) - bar / 2, y_of (self, 0), bar,
                     y_of (self, games[i].slips) - y_of (self, 0));
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &(GdkRGBA){ 0.21F, 0.52F, 0.89F, 1 });
  cairo_set_line_width (cr, 2.5);
  for (guint i = 0; i < self->games->len; i++)
    cairo_line_to (cr, x_of (self, i), y_of (self, games[i].moves));
  cairo_stroke (cr);

  for (guint i = 0; i < self->games->len; i++)
    {
      cairo_arc (cr, x_of (self, i), y_of (self, games[i].moves), 4, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Chart *self = data;
  g_autofree char *widest = g_strdup_printf ("%u", self->top);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->widget, widest);
  int text_width;
  int text_height;

  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  gtk_style_context_get_color (gtk_widget_get_style_context (self->widget), &self->ink);
  self->plot = (cairo_rectangle_t){ MARGIN + text_width + 6, text_height,
                                    width - 2 * MARGIN - text_width - 6, height - 2 * text_height };

  draw_scale (self, cr);
  draw_games (self, cr);
}

GtkWidget *
mm_chart_new (GArray *games, double par)
{
  Chart *self = g_new0 (Chart, 1);
  guint most = (guint) par + 1;

  for (guint i = 0; i < games->len; i++)
    most = MAX (most, g_array_index (games, MmRecord, i).moves);

  self->games = g_array_ref (games);
  self->par = par;
  self->top = (most / N_GRID_STEPS + 1) * N_GRID_STEPS;
  self->widget = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                               "content-height", 200, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->widget), draw_cb, self, chart_free);
  mm_set_spoken_name (self->widget, _ ("Chart of the games listed below"));

  return self->widget;
}
