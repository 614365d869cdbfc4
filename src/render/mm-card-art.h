/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-back-art.h"
#include "render/mm-face-art.h"
#include "round/mm-round.h"

G_BEGIN_DECLS

/* A found card is drawn at this share of its height, and as much narrower. */
#define MM_FOUND_SHARE 0.9

/* The front of a card in its state, at the origin of CR. */
void mm_draw_face (cairo_t *cr, MmBrush *brush, MmSize size, const MmFace *face);

/* In pixels, on every side. */
double mm_found_inset (MmSize size);

/* How far the frame of an open card reaches in from its outline. */
double mm_frame_width (cairo_t *cr, const MmColors *colors, MmSize size);

/* Where a card lay, with the mark of its OWNER, who counts as in MmFace. */
void mm_draw_empty_place (cairo_t *cr, const MmColors *colors, MmSize size, guint owner);

/* Whether most of the deck's cards are words, which want wide cards. */
gboolean mm_deck_is_words (const MmDeck *deck);

/* The shape of card that the deck's words or pictures fill best. It looks into a few pictures. */
MmProportions mm_deck_get_proportions (const MmDeck *deck);

/* Adds to CAPTION the words of each turned card that do not all fit on a card of this SIZE. */
void mm_add_shortened_words (GString *caption, MmRound *round, MmSize size);

G_END_DECLS
