/* SPDX-License-Identifier: MIT */

#include "render/mm-shapes.h"

#include <math.h>

/* A shadow fades over twice this share of its depth, and falls by the rest. */
#define SHADOW_BLUR 0.5
#define SHADOW_STOPS 8
#define SHADOW_ALPHA 0.26

double
mm_size_shorter (MmSize size)
{
  return MIN (size.width, size.height);
}

/* RADII go clockwise from the bottom right. */
static void
trace_corners (cairo_t *cr, cairo_rectangle_t box, const double radii[4])
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 4; i++)
    cairo_arc (cr, box.x + (i % 3 == 0 ? box.width - radii[i] : radii[i]),
               box.y + (i < 2 ? box.height - radii[i] : radii[i]), radii[i], i * G_PI_2,
               (i + 1) * G_PI_2);
  cairo_close_path (cr);
}

void
mm_trace_rounded (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  trace_corners (cr, box, (double[]){ radius, radius, radius, radius });
}

/* CORNER counts as in trace_corners(). */
static double
get_radius (MmSize size, MmOutline outline, int corner)
{
  static const double shares[][2] = {
    [MM_OUTLINE_PLAIN] = { 0.12, 0.12 },
    [MM_OUTLINE_ROUND] = { 0.5, 0.5 },
    [MM_OUTLINE_LEAF] = { 0.36, 0.07 },
  };

  return shares[outline][corner % 2] * mm_size_shorter (size);
}

void
mm_trace_card (cairo_t *cr, MmSize size, double inset, MmOutline outline)
{
  cairo_rectangle_t box = { inset, inset, size.width - 2 * inset, size.height - 2 * inset };
  double radii[4];

  for (int i = 0; i < 4; i++)
    radii[i] = MAX (0, get_radius (size, outline, i) - inset);
  trace_corners (cr, box, radii);
}

double
mm_snap (cairo_t *cr, double length)
{
  double scale;

  cairo_surface_get_device_scale (cairo_get_target (cr), &scale, NULL);

  return MAX (1, floor (length * scale + 0.499)) / scale;
}

void
mm_set_sharp_source (cairo_t *cr, cairo_surface_t *image)
{
  /* Exactly between two pixels, rounding errors would choose now one and now the other. */
  double nudge = 1 / 64.0;

  cairo_set_source_surface (cr, image, nudge, nudge);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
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

static void
fill_with_fade (cairo_t *cr, cairo_pattern_t *gradient)
{
  for (int stop = 0; stop <= SHADOW_STOPS; stop++)
    {
      double share = (double) stop / SHADOW_STOPS;

      cairo_pattern_add_color_stop_rgba (gradient, share, 0, 0.02, 0.08,
                                         SHADOW_ALPHA * (1 + cos (share * G_PI)) / 2);
    }
  cairo_set_source (cr, gradient);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);
}

/* A gradient for each corner and each side. The card hides the rest, which is left out. */
void
mm_draw_shadow (cairo_t *cr, MmSize size, double depth, MmOutline outline)
{
  double blur = depth * SHADOW_BLUR;

  cairo_save (cr);
  /* Smoothed edges would show as seams between the gradients. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, size.width, size.height + depth - blur);

  for (int i = 0; i < 4; i++)
    {
      double side = i % 2 == 0 ? size.width : size.height;
      double radius = get_radius (size, outline, i);
      double straight = side - radius - get_radius (size, outline, i + 1);

      cairo_rectangle (cr, -radius, -radius, radius + blur, radius + blur);
      fill_with_fade (cr, cairo_pattern_create_radial (-radius, -radius, MAX (0, radius - blur),
                                                       -radius, -radius, radius + blur));
      cairo_rectangle (cr, -radius - straight, -blur, straight, 2 * blur);
      fill_with_fade (cr, cairo_pattern_create_linear (0, -blur, 0, blur));
      cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = -1, .x0 = -side });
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
