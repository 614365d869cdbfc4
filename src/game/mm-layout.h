/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-shape.h"

G_BEGIN_DECLS

#define MM_MIN_CARD_SIZE 24
#define MM_MAX_ZOOM 5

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

#define MM_WORD_CARDS ((MmProportions){ 1.25, 3.2 })

/* Where a board lies, in whole pixels, so that buttons and painted cards agree exactly. */
typedef struct
{
  MmShape shape;
  gboolean zoomed;
  int card; /* the height of a card */
  int card_width;
  int gap;    /* between cards, and around the board */
  int divide; /* between the halves, besides the gap */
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

/* Where a card in that cell would lie. */
MmRect mm_cell_rect (const MmLayout *layout, MmShapeCell cell);

G_END_DECLS
