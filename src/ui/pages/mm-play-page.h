/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-dealer.h"
#include "ui/board/mm-board.h"

G_BEGIN_DECLS

/* The board, with its status above, its caption below and, once it is won, its result. */
#define MM_TYPE_PLAY_PAGE (mm_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayPage, mm_play_page, MM, PLAY_PAGE, GtkBox)

MmPlayPage *mm_play_page_new (MmDealer *dealer);

/* Shows the dealer's round, with the focus on its first card. */
void mm_play_page_show_round (MmPlayPage *self);
MmBoard *mm_play_page_get_board (MmPlayPage *self);

void mm_play_page_refuse (MmPlayPage *self, const char *why);
void mm_play_page_toggle_pause (MmPlayPage *self);

/* STEP is 1, -1, or 0 for the whole board. */
void mm_play_page_zoom (MmPlayPage *self, int step);

/* Takes the focus to the board, or from it to the result. FALSE if it is the header's turn. */
gboolean mm_play_page_toggle_focus (MmPlayPage *self);

/* When the page changes under the pointer, the second half of a double click must do nothing. */
void mm_play_page_ignore_double_click (MmPlayPage *self);

G_END_DECLS
