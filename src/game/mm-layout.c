/* SPDX-License-Identifier: MIT */

#include "game/mm-layout.h"

#include <math.h>

#include "game/mm-difficulty.h"

#define MAX_COLUMNS 12

static MmShape
shape_with_columns (guint n_cards, guint columns)
{
  return (MmShape){ n_cards, columns, (n_cards + columns - 1) / columns };
}

/* Empty cells count against a shape, and so does being far from square. */
static guint
awkwardness (MmShape shape)
{
  return 3 * (shape.columns * shape.rows - shape.n_cards) + shape.columns - shape.rows;
}

MmShape
mm_shape_for_pairs (guint n_pairs)
{
  guint n_cards = 2 * n_pairs;
  guint columns = (guint) ceil (sqrt (n_cards));
  MmShape best = shape_with_columns (n_cards, columns);

  /* The sizes from Starter to Hard are as near to square as can be. */
  if (mm_difficulty_for_pairs (n_pairs) != MM_DIFFICULTY_CUSTOM &&
      mm_difficulty_for_pairs (n_pairs) >= MM_DIFFICULTY_STARTER)
    return best;

  while (++columns <= MAX_COLUMNS)
    {
      MmShape wider = shape_with_columns (n_cards, columns);

      if (awkwardness (wider) < awkwardness (best))
        best = wider;
    }

  return best;
}

MmShape
mm_shape_tall (MmShape shape)
{
  return shape_with_columns (shape.n_cards, shape.rows);
}

guint
mm_shape_card_at (MmShape shape, int column, int row)
{
  guint index = (guint) row * shape.columns + (guint) column;

  if (column < 0 || row < 0 || (guint) column >= shape.columns || index >= shape.n_cards)
    return MM_NO_CARD;

  return index;
}

MmShapeCell
mm_shape_cell (MmShape shape, guint index)
{
  return (MmShapeCell){ index % shape.columns, index / shape.columns };
}

guint
mm_shape_step (MmShape shape, guint index, int dx, int dy)
{
  MmShapeCell cell = mm_shape_cell (shape, index);

  return mm_shape_card_at (shape, (int) cell.column + dx, (int) cell.row + dy);
}

guint
mm_shape_get_row_start (MmShape shape, guint index)
{
  return index - index % shape.columns;
}

MmPlace
mm_shape_place (MmShape shape, guint index)
{
  MmPlace place;

  g_snprintf (place.text, sizeof place.text, "%c%u", 'A' + index % shape.columns,
              index / shape.columns + 1);

  return place;
}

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
  int across = view_width - gutter;
  int down = view_height - gutter;
  int fitting = largest_card (shape.columns, shape.rows, proportions.narrowest, across, down);
  int fitting_width = share_width (shape.columns, fitting, proportions, across);
  int filling = largest_card (1, 1, proportions.narrowest, across, down);
  int card = (int) round (fitting * pow ((double) filling / fitting, (double) zoom / MM_MAX_ZOOM));
  int gap = gap_for (card);
  /* Zoom keeps the cards' shape, while one of them fits. */
  int card_width = MIN (fitting_width * card / fitting, share_width (1, card, proportions, across));
  int width = span (shape.columns, card_width, gap);
  int height = span (shape.rows, card, gap);

  return (MmLayout){
    .shape = shape,
    .zoomed = zoom > 0,
    .card = card,
    .card_width = card_width,
    .gap = gap,
    .gutter = gutter,
    .x = origin (width, view_width, gutter) + gap,
    .y = origin (height, view_height, gutter) + gap,
    .width = MAX (view_width, gutter + width),
    .height = MAX (view_height, gutter + height),
  };
}

MmRect
mm_card_rect (const MmLayout *layout, guint index)
{
  return (MmRect){
    .x = layout->x + (int) (index % layout->shape.columns) * (layout->card_width + layout->gap),
    .y = layout->y + (int) (index / layout->shape.columns) * (layout->card + layout->gap),
    .width = layout->card_width,
    .height = layout->card,
  };
}
