/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-back-art.h"
#include "render/mm-face-art.h"

G_BEGIN_DECLS

/* A found card is drawn at this share of its height, and as much narrower. */
#define MM_FOUND_SHARE 0.9

/* The front of a card in its state, at the origin of CR. */
void mm_draw_face (cairo_t *cr, MmBrush *brush, MmSize size, const MmFace *face);

/* In pixels, on every side. */
double mm_found_inset (MmSize size);

/* Where a card lay, with the mark of its OWNER, who counts as in MmFace. */
void mm_draw_empty_place (cairo_t *cr, const MmColors *colors, MmSize size, guint owner);

/* Whether most of the deck's cards are words, which want wide cards. */
gboolean mm_deck_is_words (const MmDeck *deck);

G_END_DECLS
