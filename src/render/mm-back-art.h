/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-shapes.h"

G_BEGIN_DECLS

/* The back of a card, at the origin of CR. */
void mm_draw_back (cairo_t *cr, const MmColors *colors, MmSize size);

/* That of a second side, where the sides lie apart: a diamond on a trellis, on a leaf. */
void mm_draw_second_back (cairo_t *cr, const MmColors *colors, MmSize size);

MmOutline mm_back_outline (const MmColors *colors, gboolean second);

/* The width of the line around a card, front or back. */
double mm_edge_width (cairo_t *cr, const MmColors *colors, MmSize size);

G_END_DECLS
