/* SPDX-License-Identifier: MIT */

#include "render/mm-rings.h"

#include <math.h>

#include "render/mm-card-art.h"
#include "render/mm-lettering.h"

/* From the card, as shares of the gap. A rim of the table's colour keeps a ring apart from cards
 * of any colour. */
#define RIM 0.13
#define THIN 0.25
#define PLAIN 0.42
#define HEAVY 0.82

static double
get_rim (MmTarget card)
{
  return MAX (1, round (card.gap * RIM));
}

/* NEAR and FAR are in pixels from the card's outline, outwards. */
static void
stroke_ring (cairo_t *cr, MmTarget card, double near, double far)
{
  mm_trace_card (cr, card.size, card.inset - (near + far) / 2, card.outline);
  cairo_set_line_width (cr, far - near);
  cairo_stroke (cr);
}

void
mm_draw_focus_ring (cairo_t *cr, const MmColors *colors, MmTarget card, gboolean framed)
{
  double far = MAX (get_rim (card) + 2, round (card.gap * (colors->bold_lines ? HEAVY : PLAIN)));

  mm_set_color (cr, colors->focus);
  stroke_ring (cr, card, framed ? -mm_frame_width (cr, colors, card.size) - 1 : get_rim (card),
               far);
}

void
mm_draw_pointer_ring (cairo_t *cr, const MmColors *colors, MmTarget card)
{
  double dash = card.gap * 0.6;

  cairo_save (cr);
  cairo_set_dash (cr, &dash, 1, 0);
  mm_set_color (cr, colors->edge);
  stroke_ring (cr, card, get_rim (card), MAX (get_rim (card) + 2, round (card.gap * THIN)));
  cairo_restore (cr);
}

void
mm_draw_place_tag (cairo_t *cr, const MmColors *colors, MmTarget card, const char *place)
{
  double height = round (MAX (1.6 * MM_SMALLEST_TYPE, card.size.height * 0.24));
  double corner = card.inset - round (card.gap * PLAIN);
  cairo_rectangle_t tag = { corner, corner, round (height * (0.4 + 0.5 * (double) strlen (place))),
                            height };

  mm_trace_rounded (cr, tag, height * 0.3);
  mm_set_color (cr, colors->ground);
  cairo_set_line_width (cr, 2 * MAX (1, round (height / 24)));
  cairo_stroke_preserve (cr);
  mm_set_color (cr, colors->focus);
  cairo_fill (cr);

  mm_set_color (cr, colors->ground);
  mm_draw_words (cr, tag, place, (int) (height * 0.7));
}

void
mm_draw_scan_mat (cairo_t *cr, const MmColors *colors, const MmTarget *cards, guint n_cards)
{
  double pitch = cards->size.width + cards->gap;

  cairo_save (cr);
  mm_trace_card (cr, (MmSize){ n_cards * pitch - cards->gap, cards->size.height },
                 -round (cards->gap * HEAVY), MM_OUTLINE_PLAIN);
  mm_set_color (cr, colors->scan);
  cairo_fill (cr);

  for (guint i = 0; i < n_cards; i++)
    {
      mm_trace_card (cr, cards[i].size, -get_rim (cards[i]), cards[i].outline);
      cairo_translate (cr, pitch, 0);
    }
  mm_set_color (cr, colors->ground);
  cairo_fill (cr);
  cairo_restore (cr);
}
