/* SPDX-License-Identifier: MIT */

#include "game/mm-layout.h"

#include <math.h>

#define DIVIDES_IN_A_VIEW 40

/* Wide enough to hold the focus ring. */
static int
gap_for (int card)
{
  return MAX (6, card / 9);
}

static int
span (guint n_cards, int side, int gap)
{
  return (int) n_cards * (side + gap) + gap;
}

static int
largest_card (guint columns, guint rows, double narrowest, int width, int height)
{
  int card = MIN (width / (int) columns, height / (int) rows);

  while (card > MM_MIN_CARD_SIZE &&
         (span (columns, (int) (card * narrowest), gap_for (card)) > width ||
          span (rows, card, gap_for (card)) > height))
    card--;

  return MAX (card, MM_MIN_CARD_SIZE);
}

/* The width of each of COLUMNS cards that share WIDTH. */
static int
share_width (guint columns, int card, MmProportions proportions, int width)
{
  int room = (width - gap_for (card)) / (int) columns - gap_for (card);

  return CLAMP (room, (int) (card * proportions.narrowest), (int) (card * proportions.widest));
}

/* Centres the cards alone where there is room, and else leaves the gutter before them. */
static int
origin (int cards_span, int view, int gutter)
{
  return MAX (gutter, (view - cards_span) / 2);
}

MmLayout
mm_layout_new (MmShape shape,
               MmProportions proportions,
               int view_width,
               int view_height,
               int gutter,
               int zoom)
{
  int divide =
      shape.halves != MM_HALVES_NONE ? MAX (view_width, view_height) / DIVIDES_IN_A_VIEW : 0;
  int beside = shape.halves == MM_HALVES_BESIDE ? divide : 0;
  int across = view_width - gutter - beside;
  int down = view_height - gutter - (divide - beside);
  int fitting = largest_card (shape.columns, shape.rows, proportions.narrowest, across, down);
  int fitting_width = share_width (shape.columns, fitting, proportions, across);
  int filling = largest_card (1, 1, proportions.narrowest, across, down);
  int card = (int) round (fitting * pow ((double) filling / fitting, (double) zoom / MM_MAX_ZOOM));
  int gap = gap_for (card);
  /* Zoom keeps the cards' shape, while one of them fits. */
  int card_width = MIN (fitting_width * card / fitting, share_width (1, card, proportions, across));
  int width = span (shape.columns, card_width, gap) + beside;
  int height = span (shape.rows, card, gap) + divide - beside;

  return (MmLayout){
    .shape = shape,
    .zoomed = zoom > 0,
    .card = card,
    .card_width = card_width,
    .gap = gap,
    .divide = divide,
    .gutter = gutter,
    .x = origin (width, view_width, gutter) + gap,
    .y = origin (height, view_height, gutter) + gap,
    .width = MAX (view_width, gutter + width),
    .height = MAX (view_height, gutter + height),
  };
}

MmRect
mm_cell_rect (const MmLayout *layout, MmShapeCell cell)
{
  MmShape half = mm_shape_get_half (layout->shape);

  return (MmRect){
    .x = layout->x + (int) cell.column * (layout->card_width + layout->gap) +
         (cell.column >= half.columns ? layout->divide : 0),
    .y = layout->y + (int) cell.row * (layout->card + layout->gap) +
         (cell.row >= half.rows ? layout->divide : 0),
    .width = layout->card_width,
    .height = layout->card,
  };
}

MmRect
mm_card_rect (const MmLayout *layout, guint index)
{
  return mm_cell_rect (layout, mm_shape_cell (layout->shape, index));
}
