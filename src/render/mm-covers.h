/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-card-art.h"

G_BEGIN_DECLS

/* Small pictures by which to choose. Each is centred in SIZE, at the origin of CR. */

/* A fan of the deck's own cards. */
void mm_draw_cover (cairo_t *cr, MmBrush *brush, MmSize size, const MmDeck *deck);

/* A board of this shape, from afar. */
void mm_draw_board_picture (cairo_t *cr, const MmColors *colors, MmSize size, MmShape shape);

/* Three stars in a row, of which N_EARNED are gold. */
void mm_draw_stars (cairo_t *cr, const MmColors *colors, MmSize size, guint n_earned);

/* A card about the origin with its shadow, as one of a fan: its back, if FACE is NULL. */
void mm_draw_loose_card (cairo_t *cr, MmBrush *brush, MmSize size, const MmFace *face);

G_END_DECLS
