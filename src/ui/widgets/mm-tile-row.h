/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-tile.h"

G_BEGIN_DECLS

/* Tiles of one size in one tab stop, with the arrows inside it. They wrap to the width; what does
 * not fit is a page away, and is not made until it is near.
 *
 * Signals, each with a position: "activated", when a tile is pressed, and "reached", just before
 * an arrow key takes the focus to one. "paged" has the first and the last in view, when they
 * change. The arrows pass over a tile that is insensitive. */
#define MM_TYPE_TILE_ROW (mm_tile_row_get_type ())
G_DECLARE_FINAL_TYPE (MmTileRow, mm_tile_row, MM, TILE_ROW, GtkWidget)

typedef MmTile *(*MmTileFunc) (guint position, gpointer data);

/* A page has at most COLUMNS by LINES tiles. */
MmTileRow *
mm_tile_row_new (const char *name, guint columns, guint lines, MmTileFunc make, gpointer data);

/* Lets tiles grow as tall as they are wide, where there is room. */
void mm_tile_row_prefer_squares (MmTileRow *self);

/* For a row whose arrows choose, so that Enter can go on from any tile. */
void mm_tile_row_set_enter_action (MmTileRow *self, const char *action);

/* Replaces all tiles. */
void mm_tile_row_fill (MmTileRow *self, guint n_tiles, guint chosen);
/* NULL if it has not been made yet. */
MmTile *mm_tile_row_get_tile (MmTileRow *self, guint position);

GtkWidget *mm_tile_row_get_next_page_button (MmTileRow *self);

/* Turns to the page that ends with LAST. */
void mm_tile_row_show_page (MmTileRow *self, guint last);

/* Marks a tile, and turns to its page. Tab then comes to it. */
void mm_tile_row_choose (MmTileRow *self, guint position);

G_END_DECLS
