/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-covers.h"

G_BEGIN_DECLS

/* What is drawn for a match and for a win. Each is a function of time, and keeps no state. */

/* From this many seconds on, each of a win's drawings is at rest. */
#define MM_CELEBRATION_SECONDS 1.9

/* Three large stars, of which N_EARNED pop in one by one. */
void
mm_draw_prize (cairo_t *cr, const MmColors *colors, MmSize size, guint n_earned, double seconds);

/* As many of the deck's pairs as fit, spread in an arc, each a card on the back of its partner. */
void
mm_draw_found_pairs (cairo_t *cr, MmBrush *brush, MmSize size, const MmDeck *deck, double seconds);

/* Thrown up at both sides. It keeps clear of a column in the middle, CLEAR_WIDTH wide. */
void mm_draw_confetti (cairo_t *cr, MmSize size, double clear_width, double seconds);

/* Sparks around a card at the origin, for PROGRESS from 0 to 1. */
void mm_draw_burst (cairo_t *cr, MmColor color, MmSize size, double progress);

G_END_DECLS
