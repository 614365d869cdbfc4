/* SPDX-License-Identifier: MIT */

#pragma once

#include <pango/pangocairo.h>

#include "game/mm-layout.h"

G_BEGIN_DECLS

/* The letters and numbers along a board's edges. They are in the type of CONTEXT, so that they
 * follow the system's text size, and they grow with the view. */
typedef struct _MmPlaces MmPlaces;

MmPlaces *mm_places_new (PangoContext *context, MmShape shape, int view_width, int view_height);
void mm_places_free (MmPlaces *self);

/* In the source colour of CR: the LETTERS above the board, or else the numbers beside it. They stay
 * in view when it scrolls. */
void mm_places_draw (MmPlaces *self, cairo_t *cr, const MmLayout *layout, gboolean letters);

/* The strip that holds them. */
MmRect mm_places_get_bounds (const MmLayout *layout, gboolean letters);

/* The room that they need. */
int mm_places_measure (PangoContext *context, int view_width, int view_height);

G_END_DECLS
