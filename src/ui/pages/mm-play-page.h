/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/board/mm-board.h"

G_BEGIN_DECLS

/* The board, with its status above and its caption below. The result, or the scan's menu, may
 * lie over it. */
#define MM_TYPE_PLAY_PAGE (mm_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayPage, mm_play_page, MM, PLAY_PAGE, GtkWidget)

GtkWidget *mm_play_page_new (MmSession *session, MmProfiles *profiles);
void mm_play_page_apply (GtkWidget *page, const MmUpdate *update);

MmBoard *mm_play_page_get_board (MmPlayPage *self);

G_END_DECLS
