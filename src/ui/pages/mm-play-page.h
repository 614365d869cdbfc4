/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/board/mm-board.h"

G_BEGIN_DECLS

/* The board, with its status above, its caption below and, once it is won, its result. */
#define MM_TYPE_PLAY_PAGE (mm_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayPage, mm_play_page, MM, PLAY_PAGE, AdwBin)

MmPlayPage *mm_play_page_new (MmSession *session);

/* To all but the board, which has had it. */
void mm_play_page_apply (MmPlayPage *self, const MmUpdate *update);
MmBoard *mm_play_page_get_board (MmPlayPage *self);

/* Whether a key on the board was taken for the result that lies over it. */
gboolean mm_play_page_intercept (MmPlayPage *self, MmVerb verb);

/* Takes the focus to the board, or from it to the result. FALSE if it is the header's turn. */
gboolean mm_play_page_toggle_focus (MmPlayPage *self);

/* When the page changes under the pointer, the second half of a double click must do nothing. */
void mm_play_page_ignore_double_click (MmPlayPage *self);

G_END_DECLS
