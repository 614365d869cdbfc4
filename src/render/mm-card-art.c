/* SPDX-License-Identifier: MIT */

#include "render/mm-card-art.h"

#include <math.h>

/* A long deck is judged by its start, since every printed page asks. */
#define SAMPLE_PAIRS 200

gboolean
mm_deck_is_words (const MmDeck *deck)
{
  guint n_pairs = MIN (mm_deck_get_n_pairs (deck), SAMPLE_PAIRS);
  guint n_words = 0;

  for (guint card = 0; card < 2 * n_pairs; card++)
    {
      MmFace face = mm_face_of (deck, card / 2, card % 2);

      n_words += mm_face_is_words (&face);
    }

  return n_words > n_pairs;
}

double
mm_found_inset (MmSize size)
{
  return round (mm_size_shorter (size) * (1 - MM_FOUND_SHARE) / 2);
}

void
mm_draw_empty_place (cairo_t *cr, const MmColors *colors, MmSize size, guint owner)
{
  double edge = mm_edge_width (colors, size);
  double dash = 4 * edge;

  cairo_save (cr);
  mm_trace_card (cr, size, mm_found_inset (size) + edge / 2, FALSE);
  mm_set_color (cr, colors->found_edge);
  cairo_set_line_width (cr, edge);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_stroke (cr);
  cairo_restore (cr);

  if (owner > 0)
    mm_draw_mark (cr, colors, owner - 1, size.width / 2, size.height / 2,
                  MAX (5, mm_size_shorter (size) * 0.12));
}

/* A cross, a tick or a player's shape, so that no state rests on colour alone. */
static void
draw_badge (cairo_t *cr, const MmColors *colors, MmSize size, const MmFace *face)
{
  gboolean missed = face->state == MM_CARD_MISSED;
  double unit = mm_size_shorter (size);
  double radius = MAX (4.5, unit * (missed || face->owner > 0 ? 0.1 : 0.075));
  double offset = radius + unit * 0.035;
  MmColor paper = missed ? colors->face : colors->found_face;

  cairo_translate (cr, size.width - offset, offset);
  cairo_scale (cr, radius, radius);
  cairo_arc (cr, 0, 0, 1.18, 0, 2 * G_PI);
  mm_set_color (cr, paper);
  cairo_fill (cr);

  if (face->owner > 0)
    {
      mm_draw_mark (cr, colors, face->owner - 1, 0, 0, 0.95);
      return;
    }

  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  mm_set_color (cr, missed ? colors->miss : colors->match);
  cairo_fill (cr);

  if (missed)
    {
      cairo_move_to (cr, -0.35, -0.35);
      cairo_line_to (cr, 0.35, 0.35);
      cairo_move_to (cr, 0.35, -0.35);
      cairo_line_to (cr, -0.35, 0.35);
    }
  else
    {
      cairo_move_to (cr, -0.44, 0.02);
      cairo_line_to (cr, -0.12, 0.34);
      cairo_line_to (cr, 0.44, -0.3);
    }
  mm_set_color (cr, paper);
  cairo_set_line_width (cr, 0.25);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* Solid on the open card, and broken on a miss. */
static void
draw_frame (cairo_t *cr, const MmColors *colors, MmSize size, gboolean missed)
{
  double width = MAX (2, round (mm_size_shorter (size) * 0.032));
  double dash = width * 2.6;

  mm_trace_card (cr, size, mm_edge_width (colors, size) + width / 2, FALSE);
  mm_set_color (cr, missed ? colors->miss : colors->ink);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, &dash, missed ? 1 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* Tells the second side from the first without colour. */
static void
draw_rule (cairo_t *cr, MmSize size)
{
  double unit = mm_size_shorter (size);
  double line = MAX (1, round (unit * 0.022));

  mm_trace_rounded (cr,
                    (cairo_rectangle_t){ round (size.width * 0.3),
                                         round (size.height - unit * 0.14),
                                         round (size.width * 0.4), line },
                    line / 2);
  cairo_fill (cr);
}

void
mm_draw_face (cairo_t *cr, MmBrush *brush, MmSize size, const MmFace *face)
{
  const MmColors *colors = &brush->colors;
  gboolean found = face->state == MM_CARD_MATCHED;
  double inset = found ? mm_found_inset (size) : 0;
  double edge = mm_edge_width (colors, size);
  MmColor paper = face->second ? colors->second_face : colors->face;

  cairo_save (cr);
  mm_trace_card (cr, size, inset + edge / 2, FALSE);
  mm_set_color (cr, found ? colors->found_face : paper);
  cairo_fill_preserve (cr);
  mm_set_color (cr, found ? colors->found_edge : colors->edge);
  cairo_set_line_width (cr, edge);
  cairo_stroke (cr);

  cairo_save (cr);
  cairo_rectangle (cr, inset + edge, inset + edge, size.width - 2 * (inset + edge),
                   size.height - 2 * (inset + edge));
  cairo_clip (cr);
  mm_set_color (cr, found ? colors->found_ink : colors->ink);
  if (face->second && face->side->picture == NULL && !mm_side_is_sound (face->side) &&
      (mm_face_is_words (face) || !face->with_name))
    draw_rule (cr, size);

  /* Words keep their size and their lines on a found card; all else shrinks with it. */
  if (mm_face_is_words (face))
    mm_draw_content (cr, brush, size, face);
  else
    {
      cairo_translate (cr, inset, inset);
      mm_draw_content (cr, brush, (MmSize){ size.width - 2 * inset, size.height - 2 * inset },
                       face);
    }
  cairo_restore (cr);

  if (face->state == MM_CARD_OPEN || face->state == MM_CARD_MISSED)
    draw_frame (cr, colors, size, face->state == MM_CARD_MISSED);
  cairo_translate (cr, -inset, inset);
  if (found || face->state == MM_CARD_MISSED)
    draw_badge (cr, colors, size, face);
  cairo_restore (cr);
}
