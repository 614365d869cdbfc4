/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MM_NO_CARD G_MAXUINT
#define MM_MIN_CARD_SIZE 24
#define MM_MAX_ZOOM 5

/* Cards fill the rows from the left; only the last row can have empty cells. */
typedef struct
{
  guint n_cards;
  guint columns;
  guint rows;
} MmShape;

MmShape mm_shape_for_pairs (guint n_pairs);

/* For a tall window: columns and rows swapped, with the cards in the same reading order. */
MmShape mm_shape_tall (MmShape shape);

/* MM_NO_CARD for an empty cell, or one off the board. */
guint mm_shape_card_at (MmShape shape, int column, int row);

typedef struct
{
  guint column;
  guint row;
} MmShapeCell;

MmShapeCell mm_shape_cell (MmShape shape, guint index);

/* The nearest card from INDEX in the direction of DX and DY, or MM_NO_CARD. */
guint mm_shape_step (MmShape shape, guint index, int dx, int dy);

/* The first card of the row that holds INDEX. */
guint mm_shape_get_row_start (MmShape shape, guint index);

/* A card's place, such as "B3". */
typedef struct
{
  char text[12];
} MmPlace;

MmPlace mm_shape_place (MmShape shape, guint index);

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} MmRect;

/* A card takes the width that there is, between these multiples of its height. */
typedef struct
{
  double narrowest;
  double widest;
} MmProportions;

#define MM_SQUARE_CARDS ((MmProportions){ 1, 1 })
#define MM_WORD_CARDS ((MmProportions){ 1.25, 3.2 })

/* Where a board lies, in whole pixels, so that buttons and painted cards agree exactly. */
typedef struct
{
  MmShape shape;
  gboolean zoomed;
  int card; /* the height of a card */
  int card_width;
  int gap;    /* between cards, and around the board */
  int gutter; /* above and to the left, for the places' letters and numbers */
  int x;      /* the first card's corner */
  int y;
  int width; /* of everything; more than the view's when the board must scroll */
  int height;
} MmLayout;

/* Zoom 0 fits the board to the view; at MM_MAX_ZOOM one card fills most of it. */
MmLayout mm_layout_new (MmShape shape,
                        MmProportions proportions,
                        int view_width,
                        int view_height,
                        int gutter,
                        int zoom);

MmRect mm_card_rect (const MmLayout *layout, guint index);

G_END_DECLS
