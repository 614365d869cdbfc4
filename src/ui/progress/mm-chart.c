/* SPDX-License-Identifier: MIT */

#include "ui/progress/mm-chart.h"

#include <math.h>

#include "speech/mm-progress-words.h"
#include "ui/board/mm-art.h"

#define GAP 8
#define WIDEST_BAR 36

/* A period with no slip still shows, unlike one with no game. */
#define LOWEST_BAR 3

/* A few bars do not spread over the whole width. */
#define FEWEST_SLOTS 4

typedef struct
{
  MmTrend trend;
  guint today;
  GtkWidget *widget;
  double step; /* between the lines of the scale, of which there are three */
  cairo_rectangle_t plot;
} Chart;

static double
get_slot (const Chart *self)
{
  return self->plot.width / MAX (self->trend.n_bars, FEWEST_SLOTS);
}

static double
get_x (const Chart *self, guint bar)
{
  return self->plot.x + get_slot (self) * (bar + 0.5);
}

static double
get_y (const Chart *self, double rate)
{
  return round (self->plot.y + self->plot.height * (1 - rate / (2 * self->step)));
}

/* Takes TEXT. */
static PangoLayout *
lay_out (const Chart *self, char *text, MmSize *size)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (self->widget, text);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  *size = (MmSize){ width, height };
  g_free (text);

  return layout;
}

static void
show_text (cairo_t *cr, const MmColors *colors, PangoLayout *layout, double x, double y)
{
  mm_set_color (cr, colors->label);
  cairo_move_to (cr, round (x), round (y));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_scale (const Chart *self, cairo_t *cr, const MmColors *colors)
{
  for (int line = 0; line <= 2; line++)
    {
      MmSize text;
      g_autoptr (PangoLayout) layout =
          lay_out (self, g_strdup_printf ("%.0f", line * self->step), &text);
      double y = get_y (self, line * self->step);

      show_text (cr, colors, layout, self->plot.x - GAP - text.width, y - text.height / 2);
      mm_set_faint_color (cr, colors->label, colors->bold_lines ? 1 : 0.22);
      cairo_rectangle (cr, self->plot.x, y, self->plot.width, 1);
      cairo_fill (cr);
    }
}

static void
draw_bars (const Chart *self, cairo_t *cr, const MmColors *colors)
{
  double width = round (MIN (0.64 * get_slot (self), WIDEST_BAR));
  double floor = get_y (self, 0);

  for (guint i = 0; i < self->trend.n_bars; i++)
    {
      double height = MAX (LOWEST_BAR, floor - get_y (self, mm_bar_get_rate (self->trend.bars[i])));
      cairo_rectangle_t bar = { round (get_x (self, i) - width / 2), floor - height, width,
                                height };

      if (self->trend.bars[i].n_games == 0)
        continue;

      mm_trace_rounded (cr, bar, MIN (4, MIN (width, height) / 2));
      mm_set_color (cr, colors->focus);
      cairo_fill (cr);
    }
}

/* How many bars lie between two dates, so that they are evenly spaced. Games share their dates. */
static guint
find_stride (const Chart *self)
{
  double widest = 0;

  for (guint i = 0; self->trend.period != MM_PERIOD_GAME && i < self->trend.n_bars; i++)
    {
      MmSize text;

      g_object_unref (lay_out (self, mm_phrase_bar (&self->trend, i, self->today), &text));
      widest = MAX (widest, text.width);
    }

  return (guint) ceil ((widest + GAP) / MAX (1, get_slot (self)));
}

/* From the last bar back, as many as there is room for. A day stands once, under its first game. */
static void
draw_dates (const Chart *self, cairo_t *cr, const MmColors *colors)
{
  double end = self->plot.x + self->plot.width;
  guint stride = find_stride (self);

  for (guint i = self->trend.n_bars; i-- > 0;)
    {
      MmSize text;
      g_autoptr (PangoLayout) layout =
          lay_out (self, mm_phrase_bar (&self->trend, i, self->today), &text);
      double x =
          CLAMP (get_x (self, i) - text.width / 2, 0, self->plot.x + self->plot.width - text.width);

      if ((self->trend.n_bars - 1 - i) % stride != 0 || x + text.width > end ||
          (i > 0 && self->trend.bars[i - 1].day == self->trend.bars[i].day))
        continue;

      show_text (cr, colors, layout, x, get_y (self, 0) + GAP / 2.0);
      end = x - GAP / 2.0;
    }
}

static void
draw (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer data)
{
  Chart *self = data;
  MmSize text;

  g_object_unref (lay_out (self, g_strdup_printf ("%.0f", 2 * self->step), &text));
  self->plot =
      (cairo_rectangle_t){ text.width + GAP, text.height / 2, size.width - text.width - GAP,
                           size.height - 1.5 * text.height - GAP / 2.0 };

  draw_scale (self, cr, &brush->colors);
  draw_bars (self, cr, &brush->colors);
  draw_dates (self, cr, &brush->colors);
}

GtkWidget *
mm_chart_new (const MmTrend *trend, guint today)
{
  Chart *self = g_new (Chart, 1);

  *self = (Chart){ *trend, today, mm_art_new (0, 0), 1 };
  for (guint i = 0; i < trend->n_bars; i++)
    self->step = MAX (self->step, ceil (mm_bar_get_rate (trend->bars[i]) / 2));

  gtk_widget_add_css_class (self->widget, "mm-chart");
  mm_art_show (MM_ART (self->widget), draw, self, g_free);

  return self->widget;
}
