/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "store/mm-store.h"
#include "ui/board/mm-board.h"

G_BEGIN_DECLS

/* The board, with its status above, its caption below and, once it is won, its result. */
#define MM_TYPE_PLAY_PAGE (mm_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayPage, mm_play_page, MM, PLAY_PAGE, GtkBox)

MmPlayPage *mm_play_page_new (GSettings *settings, MmStore *store);

/* Also puts the focus on the first card. REPLACED_ONE is whether a game under way made room. */
void mm_play_page_set_round (MmPlayPage *self, MmRound *round, gboolean replaced_one);
MmBoard *mm_play_page_get_board (MmPlayPage *self);

void mm_play_page_toggle_pause (MmPlayPage *self);

/* STEP is 1, -1, or 0 for the whole board. */
void mm_play_page_zoom (MmPlayPage *self, int step);

/* Takes the focus to the board, or from it to the result. FALSE if it is the header's turn. */
gboolean mm_play_page_toggle_focus (MmPlayPage *self);

/* For the click that opens the page: the second half of a double click must turn no card. */
void mm_play_page_ignore_double_click (MmPlayPage *self);

G_END_DECLS
