/* SPDX-License-Identifier: MIT */

#pragma once

#include <pango/pangocairo.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* Text on a card. Each drawing is centred in BOX, in the source colour of CR. */

/* In pixels. Words that do not fit at this size are shortened. */
#define MM_SMALLEST_TYPE 12

/* Whether the system has a font for TEXT. */
gboolean mm_can_letter (cairo_t *cr, const char *text, MmLettering lettering);

/* One letter, symbol or emoji, as large as BOX allows. */
void mm_draw_glyph (cairo_t *cr, cairo_rectangle_t box, const char *text, MmLettering lettering);

/* The largest type, up to SIZE, in which most of TEXTS fit with no word broken; else the smallest.
 * It takes those that fit out of TEXTS. */
int mm_fit_words (cairo_t *cr, cairo_rectangle_t box, GPtrArray *texts, int size);

/* TEXT in the largest type, up to SIZE, in which it fits: broken and shortened if it must be. */
PangoLayout *mm_set_words (cairo_t *cr, cairo_rectangle_t box, const char *text, int size);
void mm_draw_words (cairo_t *cr, cairo_rectangle_t box, const char *text, int size);

G_END_DECLS
