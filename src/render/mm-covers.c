/* SPDX-License-Identifier: MIT */

#include "render/mm-covers.h"

#include <math.h>

#include "game/mm-stars.h"

void
mm_draw_loose_card (cairo_t *cr, MmBrush *brush, MmSize size, const MmFace *face)
{
  cairo_save (cr);
  cairo_translate (cr, -round (size.width / 2), -round (size.height / 2));
  if (!brush->colors.bold_lines)
    mm_draw_shadow (cr, size, size.height * 0.05,
                    face != NULL ? mm_face_outline (face)
                                 : mm_back_outline (&brush->colors, FALSE));
  if (face != NULL)
    mm_draw_face (cr, brush, size, face);
  else
    mm_draw_back (cr, &brush->colors, size);
  cairo_restore (cr);
}

/* Where a card of a cover lies, in card heights from the middle. */
typedef struct
{
  double x;
  double y;
  double angle;
} Spot;

static void
draw_at (cairo_t *cr, MmBrush *brush, MmSize card, Spot spot, const MmFace *face)
{
  cairo_save (cr);
  cairo_translate (cr, round (spot.x * card.height), round (spot.y * card.height));
  cairo_rotate (cr, spot.angle);
  mm_draw_loose_card (cr, brush, card, face);
  cairo_restore (cr);
}

/* Half a word says nothing, so words lie as one pair, each clear of the other. */
static void
draw_pair_of_words (cairo_t *cr, MmBrush *brush, MmSize size, const MmDeck *deck)
{
  double height = floor (MIN (size.height / 2.1, size.width / 2.6));
  MmSize card = { round (height * 2), height };
  MmFace faces[] = { mm_face_of (deck, 0, 0), mm_face_of (deck, 0, 1) };

  faces[0].miniature = faces[1].miniature = TRUE;
  faces[0].type_size = faces[1].type_size = mm_share_type_size (cr, card, faces, 2);
  draw_at (cr, brush, card, (Spot){ -0.2, -0.42, -0.08 }, &faces[0]);
  draw_at (cr, brush, card, (Spot){ 0.2, 0.4, 0.05 }, &faces[1]);
}

void
mm_draw_cover (cairo_t *cr, MmBrush *brush, MmSize size, const MmDeck *deck)
{
  static const Spot spots[] = { { 0, -0.06, 0 }, { -0.62, 0.04, -0.22 }, { 0.62, 0.04, 0.22 } };
  double side = floor (MIN (size.height / 1.36, size.width / 2.5));

  cairo_save (cr);
  cairo_translate (cr, round (size.width / 2), round (size.height / 2));

  if (mm_deck_is_words (deck))
    draw_pair_of_words (cr, brush, size, deck);
  else
    for (guint spot = G_N_ELEMENTS (spots); spot-- > 0;)
      {
        /* The first pair is in front, but letters read from the left. */
        guint pair =
            mm_deck_get_lettering (deck) == MM_LETTERING_LETTERS && spot < 2 ? 1 - spot : spot;
        MmFace face = { 0 };

        if (pair < mm_deck_get_n_pairs (deck))
          face = mm_face_of (deck, pair, 0);
        if (face.side != NULL && mm_face_is_words (&face))
          face = mm_face_of (deck, pair, 1);
        draw_at (cr, brush, (MmSize){ side, side }, spots[spot], face.side != NULL ? &face : NULL);
      }

  cairo_restore (cr);
}

void
mm_draw_board_picture (cairo_t *cr, const MmColors *colors, MmSize size, MmShape shape)
{
  double pitch =
      MAX (3, floor (MIN (size.width / shape.columns, size.height / MAX (3, shape.rows))));
  double gap = MAX (1, round (pitch / 7));
  MmSize card = { pitch - gap, pitch - gap };
  double left = round ((size.width - shape.columns * pitch + gap) / 2);
  double top = round ((size.height - shape.rows * pitch + gap) / 2);

  for (guint i = 0; i < shape.n_cards; i++)
    {
      guint row = i / shape.columns;
      cairo_rectangle_t box = { left + i % shape.columns * pitch + 0.5, top + row * pitch + 0.5,
                                card.width - 1, card.height - 1 };

      mm_trace_rounded (cr, box, box.width * (colors->round_backs ? 0.5 : 0.2));
    }

  mm_set_color (cr, mm_color_mix (colors->back, colors->edge, colors->round_backs ? 0 : 0.3));
  cairo_fill_preserve (cr);
  mm_set_color (cr, colors->edge);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

void
mm_draw_stars (cairo_t *cr, const MmColors *colors, MmSize size, guint n_earned)
{
  double radius = MIN (size.height / 2, size.width / 6.2);

  for (guint i = 0; i < MM_MAX_STARS; i++)
    mm_draw_star (cr, colors, i < n_earned, size.width / 2 + (i - 1.0) * radius * 2.1,
                  size.height / 2, radius);
}
