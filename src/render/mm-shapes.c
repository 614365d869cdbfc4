/* SPDX-License-Identifier: MIT */

#include "render/mm-shapes.h"

#include <math.h>

#define CORNER 0.12
#define SHADOW_LAYERS 5

double
mm_size_shorter (MmSize size)
{
  return MIN (size.width, size.height);
}

void
mm_trace_rounded (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  double left = box.x + radius;
  double top = box.y + radius;
  double right = box.x + box.width - radius;
  double bottom = box.y + box.height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
mm_trace_card (cairo_t *cr, MmSize size, double inset, gboolean round)
{
  cairo_rectangle_t box = { inset, inset, size.width - 2 * inset, size.height - 2 * inset };

  mm_trace_rounded (cr, box, MAX (0, (round ? 0.5 : CORNER) * mm_size_shorter (size) - inset));
}

void
mm_trace_star (cairo_t *cr, double x, double y, double radius, guint n_points, double inner)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < 2 * n_points; i++)
    {
      double reach = i % 2 == 0 ? radius : radius * inner;

      cairo_line_to (cr, x + reach * sin (i * G_PI / n_points),
                     y - reach * cos (i * G_PI / n_points));
    }
  cairo_close_path (cr);
}

void
mm_draw_shadow (cairo_t *cr, MmSize size, double depth, gboolean round)
{
  cairo_save (cr);
  cairo_set_source_rgba (cr, 0, 0.02, 0.08, 0.055);
  for (int layer = 1; layer <= SHADOW_LAYERS; layer++)
    {
      cairo_translate (cr, 0, depth * 0.6 / SHADOW_LAYERS);
      mm_trace_card (cr, size, -depth * 0.4 * layer / SHADOW_LAYERS, round);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

void
mm_draw_mark (cairo_t *cr, const MmColors *colors, guint player, double x, double y, double radius)
{
  double line = radius * 0.3;
  double reach = radius - line / 2;

  /* A circle, a triangle, a square and a diamond, of about one weight. */
  cairo_save (cr);
  cairo_new_path (cr);
  if (player == 0)
    cairo_arc (cr, x, y, reach * 0.92, 0, 2 * G_PI);
  else if (player == 1)
    mm_trace_star (cr, x, y + reach * 0.28, reach * 1.15, 3, 0.5);
  else if (player == 2)
    cairo_rectangle (cr, x - reach * 0.8, y - reach * 0.8, reach * 1.6, reach * 1.6);
  else
    mm_trace_star (cr, x, y, reach, 2, 0.82);

  mm_set_color (cr, colors->players[player]);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, line);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mm_draw_star (cairo_t *cr,
              const MmColors *colors,
              gboolean earned,
              double x,
              double y,
              double radius)
{
  double line = MAX (1, radius * 0.085);

  cairo_save (cr);
  mm_trace_star (cr, x, y + radius * 0.09, radius - line / 2, 5, 0.52);
  if (earned)
    {
      MmColor light = mm_color_mix (colors->star, mm_color_from_hex (0xfff3b0), 0.6);
      cairo_pattern_t *gold = cairo_pattern_create_linear (0, y - radius, 0, y + radius * 0.4);

      cairo_pattern_add_color_stop_rgb (gold, 0, light.red, light.green, light.blue);
      cairo_pattern_add_color_stop_rgb (gold, 1, colors->star.red, colors->star.green,
                                        colors->star.blue);
      cairo_set_source (cr, gold);
      cairo_fill_preserve (cr);
      cairo_pattern_destroy (gold);
    }

  mm_set_color (cr, earned ? colors->star_edge : colors->label);
  cairo_set_line_width (cr, earned ? line : MAX (1, line / 2));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

double
mm_ease_out (double t)
{
  return 1 - pow (1 - CLAMP (t, 0, 1), 3);
}

double
mm_ease_pop (double t)
{
  double left = 1 - CLAMP (t, 0, 1);

  return 1 - left * left * (3 * left - 2);
}
