/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MM_NO_CARD G_MAXUINT

typedef enum
{
  MM_HALVES_NONE,
  MM_HALVES_BESIDE, /* left and right */
  MM_HALVES_STACKED,
} MmHalves;

/* A board's columns and rows. Cards fill the rows from the left, so only the last row can have
 * empty cells. With halves, the first half of the cards fills one in that way, and the rest the
 * other. */
typedef struct
{
  guint n_cards;
  guint columns;
  guint rows;
  MmHalves halves;
} MmShape;

typedef struct
{
  guint column;
  guint row;
} MmShapeCell;

/* A card's place, such as "B3". */
typedef struct
{
  char text[12];
} MmPlace;

MmShape mm_shape_for_pairs (guint n_pairs);
MmShape mm_shape_with_halves (guint n_pairs);

/* For a tall window: columns and rows swapped, with the cards in the same order. */
MmShape mm_shape_tall (MmShape shape);

/* The shape of either half, or the whole of a board that has none. */
MmShape mm_shape_get_half (MmShape shape);

/* 0 or 1. */
guint mm_shape_find_half (MmShape shape, guint index);

MmShapeCell mm_shape_cell (MmShape shape, guint index);
MmPlace mm_shape_place (MmShape shape, guint index);

/* MM_NO_CARD for an empty cell, or one off the board. */
guint mm_shape_card_at (MmShape shape, int column, int row);

/* The nearest card from INDEX in the direction of DX and DY, or MM_NO_CARD. */
guint mm_shape_step (MmShape shape, guint index, int dx, int dy);

/* The first card of the row that holds INDEX, within its half. */
guint mm_shape_get_row_start (MmShape shape, guint index);

G_END_DECLS
