/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A picture over a title, which is one button and says all that it shows. */
#define MM_TYPE_TILE (mm_tile_get_type ())
G_DECLARE_FINAL_TYPE (MmTile, mm_tile, MM, TILE, GtkWidget)

/* ROLE is that of a radio button or a tab, for one choice among others, of a check box, or of a
 * plain button. */
MmTile *mm_tile_new (GtkAccessibleRole role, GtkWidget *picture);

/* TITLE may be NULL. */
void mm_tile_set_text (MmTile *self, const char *title, const char *spoken);
void mm_tile_set_chosen (MmTile *self, gboolean chosen);

/* Puts WIDGET under the title, inside the button. */
void mm_tile_append (MmTile *self, GtkWidget *widget);

GtkWidget *mm_tile_get_button (MmTile *self);

G_END_DECLS
