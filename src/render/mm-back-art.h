/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-shapes.h"

G_BEGIN_DECLS

/* The back of a card, at the origin of CR. */
void mm_draw_back (cairo_t *cr, const MmColors *colors, MmSize size);

/* The width of the line around a card, front or back. */
double mm_edge_width (const MmColors *colors, MmSize size);

G_END_DECLS
