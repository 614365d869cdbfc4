/* SPDX-License-Identifier: MIT */

#include "render/mm-back-art.h"

#include <math.h>

/* On a smaller card a pattern is only noise. */
#define SMALLEST_PATTERNED 44

/* Patterns are drawn from the middle of the card, whose shorter side is 1. */
#define FRAME 0.065
#define MEDALLION 0.2
#define PITCH 0.12
#define RIPPLE 0.145
#define DIAMOND 0.29

/* One figure of a lattice, about the origin and 1 in radius. Every other one is MAIN. */
typedef void (*Motif) (cairo_t *cr, gboolean main);

static void
trace_disc (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

static void
trace_sparkle (cairo_t *cr, gboolean main)
{
  if (main)
    mm_trace_star (cr, 0, 0, 0.85, 4, 0.32);
  else
    trace_disc (cr, 0, 0, 0.15);
}

static void
trace_leaf (cairo_t *cr, gboolean main)
{
  cairo_rotate (cr, main ? G_PI_4 : -G_PI_4);

  /* Two halves, with the rib between them. */
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, side * 0.04, -0.95);
      cairo_curve_to (cr, side * 0.6, -0.4, side * 0.65, 0.45, side * 0.04, 0.9);
      cairo_close_path (cr);
    }
}

static void
trace_blossom (cairo_t *cr, gboolean main)
{
  if (!main)
    trace_disc (cr, 0, 0, 0.2);
  for (int petal = 0; main && petal < 5; petal++)
    trace_disc (cr, 0.5 * sin (petal * 0.4 * G_PI), -0.5 * cos (petal * 0.4 * G_PI), 0.29);
}

/* Only whole figures, mirrored about both axes, and spread to meet the frame. */
static void
fill_lattice (cairo_t *cr, MmSize field, Motif motif)
{
  double reach_x = field.width / 2 - PITCH * 0.72;
  double reach_y = field.height / 2 - PITCH * 0.72;
  int columns = (int) round (2 * reach_x / PITCH / 2) * 2;
  int rows = (int) round (2 * reach_y / PITCH / 2) * 2;

  for (int row = 0; row <= rows; row++)
    for (int column = 0; column <= columns; column++)
      {
        double x = reach_x * (2.0 * column / columns - 1);
        double y = reach_y * (2.0 * row / rows - 1);

        if (hypot (x, y) < MEDALLION + PITCH * 0.45)
          continue;

        cairo_save (cr);
        cairo_translate (cr, x, y);
        cairo_scale (cr, PITCH * 0.5, PITCH * 0.5);
        motif (cr, (row + column) % 2 == 0);
        cairo_restore (cr);
      }
  cairo_fill (cr);
}

/* Each row of ripples hides the foot of the one behind it. */
static void
draw_waves (cairo_t *cr, const MmColors *colors, MmSize field)
{
  int columns = (int) ceil (field.width / RIPPLE / 4);
  int rows = (int) ceil (field.height / RIPPLE) + 2;

  cairo_set_line_width (cr, 0.011);
  for (int row = -rows; row <= rows; row++)
    for (int column = -columns - 1; column <= columns; column++)
      for (int ring = 3; ring > 0; ring--)
        {
          trace_disc (cr, (2 * column + (row & 1)) * RIPPLE, row * RIPPLE / 2, RIPPLE * ring / 3);
          if (ring == 3)
            {
              mm_set_color (cr, colors->back);
              cairo_fill_preserve (cr);
            }
          mm_set_faint_color (cr, colors->trim, 0.14 * ring);
          cairo_stroke (cr);
        }
}

static void
fill_rays (cairo_t *cr, MmSize field)
{
  for (int ray = 0; ray < 16; ray++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, field.width + field.height, (ray - 0.25) * G_PI / 8,
                 (ray + 0.25) * G_PI / 8);
    }
  cairo_fill (cr);
}

static void
draw_trellis (cairo_t *cr, MmSize field)
{
  int n_lines = (int) ceil ((field.width + field.height) / DIAMOND);

  for (int line = -n_lines; line <= n_lines; line++)
    for (int slope = -1; slope <= 1; slope += 2)
      {
        cairo_move_to (cr, line * DIAMOND / 2 - slope * field.height / 2, -field.height / 2);
        cairo_rel_line_to (cr, slope * field.height, field.height);
      }
  cairo_set_line_width (cr, 0.008);
  cairo_stroke (cr);
}

static void
draw_pattern (cairo_t *cr, const MmColors *colors, MmSize size, MmOutline outline)
{
  static const Motif motifs[] = {
    [MM_PATTERN_STARS] = trace_sparkle,
    [MM_PATTERN_LEAVES] = trace_leaf,
    [MM_PATTERN_BLOSSOM] = trace_blossom,
  };
  double unit = mm_size_shorter (size);
  MmSize field = { size.width / unit - 2 * FRAME, size.height / unit - 2 * FRAME };

  cairo_save (cr);
  mm_trace_card (cr, size, FRAME * unit, outline);
  mm_set_faint_color (cr, colors->trim, MIN (0.6, unit / 200));
  cairo_set_line_width (cr, MAX (1, unit * 0.01));
  cairo_stroke_preserve (cr);
  cairo_clip (cr);

  cairo_translate (cr, size.width / 2, size.height / 2);
  cairo_scale (cr, unit, unit);
  mm_set_faint_color (cr, colors->trim, 0.55);
  if (colors->pattern == MM_PATTERN_WAVES)
    draw_waves (cr, colors, field);
  else if (colors->pattern == MM_PATTERN_RAYS)
    fill_rays (cr, field);
  else if (colors->pattern == MM_PATTERN_TRELLIS)
    draw_trellis (cr, field);
  else
    fill_lattice (cr, field, motifs[colors->pattern]);

  if (colors->pattern == MM_PATTERN_TRELLIS)
    mm_trace_star (cr, 0, 0, DIAMOND, 2, 1);
  else
    trace_disc (cr, 0, 0, MEDALLION);
  mm_set_color (cr, colors->back);
  cairo_fill_preserve (cr);
  mm_set_color (cr, colors->trim);
  cairo_set_line_width (cr, MAX (1 / unit, 0.014));
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Drawn, not set, so that it is the same whatever fonts there are. */
static void
draw_question_mark (cairo_t *cr, double x, double y, double height)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, height, height);
  cairo_arc (cr, 0, -0.22, 0.21, -0.92 * G_PI, 0.22 * G_PI);
  cairo_curve_to (cr, 0.1, -0.01, 0, 0.01, 0, 0.14);
  cairo_set_line_width (cr, 0.16);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  trace_disc (cr, 0, 0.41, 0.105);
  cairo_fill (cr);
  cairo_restore (cr);
}

double
mm_edge_width (cairo_t *cr, const MmColors *colors, MmSize size)
{
  double unit = mm_size_shorter (size);

  return mm_snap (cr, colors->bold_lines ? MAX (2, unit / 36) : MAX (1, unit / 120));
}

MmOutline
mm_back_outline (const MmColors *colors, gboolean second)
{
  if (second)
    return MM_OUTLINE_LEAF;

  return colors->round_backs ? MM_OUTLINE_ROUND : MM_OUTLINE_PLAIN;
}

static void
draw_back (cairo_t *cr, const MmColors *colors, MmSize size, MmOutline outline)
{
  double unit = mm_size_shorter (size);
  double edge = mm_edge_width (cr, colors, size);
  gboolean patterned = colors->pattern != MM_PATTERN_NONE && unit >= SMALLEST_PATTERNED;

  mm_trace_card (cr, size, edge / 2, outline);
  mm_set_color (cr, colors->back);
  cairo_fill_preserve (cr);
  mm_set_color (cr, colors->edge);
  cairo_set_line_width (cr, edge);
  cairo_stroke (cr);

  if (patterned)
    draw_pattern (cr, colors, size, outline);

  mm_set_color (cr, colors->back_ink);
  draw_question_mark (cr, size.width / 2, size.height / 2, unit * (patterned ? 0.23 : 0.45));
}

void
mm_draw_back (cairo_t *cr, const MmColors *colors, MmSize size)
{
  draw_back (cr, colors, size, mm_back_outline (colors, FALSE));
}

void
mm_draw_second_back (cairo_t *cr, const MmColors *colors, MmSize size)
{
  double unit = mm_size_shorter (size);
  MmColors second = *colors;

  second.back = colors->second_back;
  second.trim = mm_color_mix (colors->second_back, colors->back_ink, 0.7);
  second.pattern = colors->pattern != MM_PATTERN_NONE ? MM_PATTERN_TRELLIS : MM_PATTERN_NONE;
  draw_back (cr, &second, size, mm_back_outline (colors, TRUE));

  /* Without a pattern, the diamond is still there. */
  if (second.pattern == MM_PATTERN_NONE || unit < SMALLEST_PATTERNED)
    {
      mm_trace_star (cr, size.width / 2, size.height / 2, unit * 0.41, 2, 1);
      cairo_set_line_width (cr, mm_edge_width (cr, colors, size));
      cairo_stroke (cr);
    }
}
