/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/board/mm-voice.h"

G_BEGIN_DECLS

/* The keys that work while the focus is on the board. None of them is ever silent. */
#define MM_TYPE_BOARD_KEYS (mm_board_keys_get_type ())
G_DECLARE_FINAL_TYPE (MmBoardKeys, mm_board_keys, MM, BOARD_KEYS, GObject)

MmBoardKeys *mm_board_keys_new (GSettings *settings, MmCardGrid *grid, MmVoice *voice);

G_END_DECLS
