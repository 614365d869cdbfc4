/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-card-art.h"

#include <math.h>

#include "ui/board/mm-face-art.h"

/* As shares of the card's size. */
#define CORNER 0.13
#define MATCHED_INSET 0.04
#define BADGE_RADIUS 0.125

void
mm_trace_card (cairo_t *cr, double size, double inset, gboolean round)
{
  double radius = MAX (0, (round ? 0.5 : CORNER) * size - inset);
  double near = inset + radius;
  double far = size - near;

  cairo_new_sub_path (cr);
  cairo_arc (cr, far, near, radius, -G_PI_2, 0);
  cairo_arc (cr, far, far, radius, 0, G_PI_2);
  cairo_arc (cr, near, far, radius, G_PI_2, G_PI);
  cairo_arc (cr, near, near, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static double
edge_width (const MmColors *colors, double size)
{
  return colors->bold_lines ? MAX (2, round (size / 36)) : MAX (1, round (size / 72));
}

static void
draw_blank (cairo_t *cr, const MmColors *colors, double size, const GdkRGBA *fill, gboolean round)
{
  double width = edge_width (colors, size);

  mm_trace_card (cr, size, width / 2, round);
  gdk_cairo_set_source_rgba (cr, fill);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &colors->edge);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static cairo_rectangle_t
share_of (double size, double x, double y, double width, double height)
{
  return (cairo_rectangle_t){ size * x, size * y, size * width, size * height };
}

void
mm_draw_back (cairo_t *cr, const MmColors *colors, double size)
{
  cairo_rectangle_t box = share_of (size, 0.1, 0.1, 0.8, 0.8);
  GdkRGBA faint = colors->back_ink;

  draw_blank (cr, colors, size, &colors->back, colors->round_backs);

  if (!colors->bold_lines)
    {
      faint.alpha = 0.2F;
      gdk_cairo_set_source_rgba (cr, &faint);
      mm_trace_card (cr, size, size * 0.075, colors->round_backs);
      cairo_stroke (cr);
    }

  gdk_cairo_set_source_rgba (cr, &colors->back_ink);
  mm_draw_text (cr, &box, "?", MM_LETTERING_WORDS);
}

static void
draw_content (cairo_t *cr, double size, const MmFace *face)
{
  const MmSide *side = face->side;
  gboolean says_itself = side->text != NULL && face->lettering == MM_LETTERING_WORDS;
  /* A sound keeps its name to itself until it is matched, and then always shows it. */
  gboolean with_name =
      mm_side_is_sound (side) ? face->state == MM_CARD_MATCHED : face->with_name && !says_itself;
  double margin = side->picture != NULL ? 0.09 : 0.13;
  cairo_rectangle_t whole = share_of (size, margin, margin, 1 - 2 * margin, 1 - 2 * margin);
  cairo_rectangle_t box = with_name ? share_of (size, margin, 0.1, 1 - 2 * margin, 0.56) : whole;
  cairo_rectangle_t foot = share_of (size, 0.09, 0.68, 0.82, 0.23);

  if (mm_side_is_sound (side))
    mm_draw_speaker (cr, &box);
  else if (side->picture == NULL)
    mm_draw_text (cr, &box, side->text, face->lettering);
  else if (!mm_draw_picture (cr, &box, side->picture))
    mm_draw_text (cr, &box, side->name, MM_LETTERING_WORDS);

  if (with_name)
    mm_draw_text (cr, &foot, side->name, MM_LETTERING_WORDS);
}

/* A cross, a tick or a player's number, so that no state rests on colour alone. */
static void
draw_badge (cairo_t *cr, const MmColors *colors, double size, const MmFace *face)
{
  double radius = MAX (5, size * BADGE_RADIUS);

  cairo_translate (cr, size - radius, radius);
  cairo_arc (cr, 0, 0, radius * 0.94, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, face->state == MM_CARD_MISSED ? &colors->miss : &colors->match);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, radius * 0.12);
  cairo_stroke (cr);

  if (face->owner > 0)
    {
      cairo_rectangle_t box = share_of (radius, -1.1, -1.1, 2.2, 2.2);

      mm_draw_text (cr, &box, (char[]){ (char) ('0' + face->owner), '\0' }, MM_LETTERING_WORDS);
      return;
    }

  cairo_scale (cr, radius, radius);
  if (face->state == MM_CARD_MISSED)
    {
      cairo_move_to (cr, -0.33, -0.33);
      cairo_line_to (cr, 0.33, 0.33);
      cairo_move_to (cr, 0.33, -0.33);
      cairo_line_to (cr, -0.33, 0.33);
    }
  else
    {
      cairo_move_to (cr, -0.42, 0.02);
      cairo_line_to (cr, -0.12, 0.33);
      cairo_line_to (cr, 0.42, -0.3);
    }
  cairo_set_line_width (cr, 0.22);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* Solid on the open card, and broken on a miss. */
static void
draw_frame (cairo_t *cr, const MmColors *colors, double size, gboolean missed)
{
  double width = MAX (2, size * 0.04);
  double dash = size * 0.09;

  mm_trace_card (cr, size, edge_width (colors, size) + width / 2, FALSE);
  gdk_cairo_set_source_rgba (cr, missed ? &colors->miss : &colors->ink);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, &dash, missed ? 1 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

void
mm_draw_face (cairo_t *cr, const MmColors *colors, double size, const MmFace *face)
{
  gboolean matched = face->state == MM_CARD_MATCHED;
  double inset = matched ? round (size * MATCHED_INSET) : 0;

  cairo_save (cr);
  cairo_translate (cr, inset, inset);
  draw_blank (cr, colors, size - 2 * inset, matched ? &colors->matched_face : &colors->face, FALSE);
  gdk_cairo_set_source_rgba (cr, &colors->ink);
  draw_content (cr, size - 2 * inset, face);
  cairo_translate (cr, -inset, -inset);

  if (face->state == MM_CARD_OPEN || face->state == MM_CARD_MISSED)
    draw_frame (cr, colors, size, face->state == MM_CARD_MISSED);
  if (matched || face->state == MM_CARD_MISSED)
    draw_badge (cr, colors, size, face);
  cairo_restore (cr);
}
