/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "render/mm-brush.h"
#include "round/mm-update.h"

G_BEGIN_DECLS

/* What a window and its dialogs paint with: the player's palette in the system's style, and one
 * picture cache. It gives the style sheets @table_color, @found_color, @scan_color, and @player_1
 * to
 * @player_4. Its "changed" signal says that the colours have. */
#define MM_TYPE_LOOK (mm_look_get_type ())
G_DECLARE_FINAL_TYPE (MmLook, mm_look, MM, LOOK, GObject)

/* The look of the main window above WIDGET, which owns it. WIDGET must be in a window. */
MmLook *mm_look_for (gpointer widget);

/* The seats have the colours of the game on show, or else those of the next. */
void mm_look_apply (MmLook *self, const MmUpdate *update);

const MmPalette *mm_look_get_palette (MmLook *self);
MmBrush mm_look_get_brush (MmLook *self);

/* Another palette than the chosen one, in the system's style. */
MmColors mm_look_resolve (const MmPalette *palette);

G_END_DECLS
