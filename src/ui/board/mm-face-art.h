/* SPDX-License-Identifier: MIT */

#pragma once

#include <gdk/gdk.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* What stands on a card. Each is centred in BOX, in the source colour of CR. */

void
mm_draw_text (cairo_t *cr, const cairo_rectangle_t *box, const char *text, MmLettering lettering);

/* FALSE, with nothing drawn, if the file cannot be read. */
gboolean mm_draw_picture (cairo_t *cr, const cairo_rectangle_t *box, const char *path);

void mm_draw_speaker (cairo_t *cr, const cairo_rectangle_t *box);

/* TEXT set as mm_draw_text() sets it, before it is fitted. */
PangoLayout *mm_face_layout_new (cairo_t *cr, const char *text, MmLettering lettering);

G_END_DECLS
