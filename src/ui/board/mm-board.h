/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/board/mm-canvas.h"
#include "ui/board/mm-card-grid.h"

G_BEGIN_DECLS

/* Lays the grid of buttons over the canvas, and scrolls both to keep the focus in view.
 * It goes directly in a GtkScrolledWindow, and paints no more than is seen. */
#define MM_TYPE_BOARD (mm_board_get_type ())
G_DECLARE_FINAL_TYPE (MmBoard, mm_board, MM, BOARD, GtkWidget)

MmBoard *mm_board_new (MmSession *session);

/* To the canvas, and then to the cards' names and the focus. */
void mm_board_apply (MmBoard *self, const MmUpdate *update);

MmCanvas *mm_board_get_canvas (MmBoard *self);
MmCardGrid *mm_board_get_grid (MmBoard *self);

/* As last allocated, in the board's own coordinates. */
const MmLayout *mm_board_get_layout (MmBoard *self);

G_END_DECLS
