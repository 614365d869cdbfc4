/* SPDX-License-Identifier: MIT */

#include "game/mm-shape.h"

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

static MmShape
join_halves (MmShape half, MmHalves halves)
{
  return (MmShape){ 2 * half.n_cards, halves == MM_HALVES_BESIDE ? 2 * half.columns : half.columns,
                    halves == MM_HALVES_STACKED ? 2 * half.rows : half.rows, halves };
}

/* The window is wide, so a row too many counts for more than a column too many. */
static guint
awkwardness_of_halves (MmShape shape)
{
  return shape.columns * shape.rows - shape.n_cards +
         (shape.rows > shape.columns ? 2 * (shape.rows - shape.columns)
                                     : shape.columns - shape.rows);
}

MmShape
mm_shape_with_halves (guint n_pairs)
{
  MmShape best = join_halves (shape_with_columns (n_pairs, 1), MM_HALVES_BESIDE);

  for (guint columns = 2; columns <= MIN (n_pairs, MAX_COLUMNS / 2); columns++)
    {
      MmShape wider = join_halves (shape_with_columns (n_pairs, columns), MM_HALVES_BESIDE);

      if (awkwardness_of_halves (wider) < awkwardness_of_halves (best))
        best = wider;
    }

  return best;
}

MmShape
mm_shape_tall (MmShape shape)
{
  if (shape.halves != MM_HALVES_NONE)
    return join_halves (shape_with_columns (shape.n_cards / 2, shape.rows), MM_HALVES_STACKED);

  return shape_with_columns (shape.n_cards, shape.rows);
}

MmShape
mm_shape_get_half (MmShape shape)
{
  if (shape.halves == MM_HALVES_NONE)
    return shape;

  return shape_with_columns (shape.n_cards / 2,
                             shape.halves == MM_HALVES_BESIDE ? shape.columns / 2 : shape.columns);
}

guint
mm_shape_find_half (MmShape shape, guint index)
{
  return shape.halves != MM_HALVES_NONE && index >= shape.n_cards / 2;
}

MmShapeCell
mm_shape_cell (MmShape shape, guint index)
{
  MmShape half = mm_shape_get_half (shape);
  gboolean second = mm_shape_find_half (shape, index) == 1;
  guint within = second ? index - half.n_cards : index;
  MmShapeCell cell = { within % half.columns, within / half.columns };

  if (second && shape.halves == MM_HALVES_BESIDE)
    cell.column += half.columns;
  else if (second)
    cell.row += half.rows;

  return cell;
}

MmPlace
mm_shape_place (MmShape shape, guint index)
{
  MmShapeCell cell = mm_shape_cell (shape, index);
  MmPlace place;

  g_snprintf (place.text, sizeof place.text, "%c%u", 'A' + cell.column, cell.row + 1);

  return place;
}

static gboolean
is_on_board (MmShape shape, int column, int row)
{
  return column >= 0 && row >= 0 && (guint) column < shape.columns && (guint) row < shape.rows;
}

guint
mm_shape_card_at (MmShape shape, int column, int row)
{
  MmShape half = mm_shape_get_half (shape);
  guint within = (guint) row % half.rows * half.columns + (guint) column % half.columns;

  if (!is_on_board (shape, column, row) || within >= half.n_cards)
    return MM_NO_CARD;

  return (guint) column >= half.columns || (guint) row >= half.rows ? half.n_cards + within
                                                                    : within;
}

guint
mm_shape_step (MmShape shape, guint index, int dx, int dy)
{
  MmShapeCell cell = mm_shape_cell (shape, index);
  guint card = MM_NO_CARD;

  for (int column = (int) cell.column + dx, row = (int) cell.row + dy;
       card == MM_NO_CARD && is_on_board (shape, column, row); column += dx, row += dy)
    card = mm_shape_card_at (shape, column, row);

  return card;
}

guint
mm_shape_get_row_start (MmShape shape, guint index)
{
  return index - mm_shape_cell (shape, index).column % mm_shape_get_half (shape).columns;
}
