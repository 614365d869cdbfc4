/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/mm-game.h"

G_BEGIN_DECLS

/* A pip for each pair, filled once it is found. */
#define MM_TYPE_PIPS (mm_pips_get_type ())
G_DECLARE_FINAL_TYPE (MmPips, mm_pips, MM, PIPS, AdwBin)

void mm_pips_show (MmPips *self, const MmGame *game);

G_END_DECLS
