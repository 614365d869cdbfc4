/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "game/mm-game.h"
#include "ui/board/mm-palette.h"

G_BEGIN_DECLS

/* One card, SIZE pixels square, at the origin of CR. */

typedef struct
{
  const MmSide *side;
  MmLettering lettering;
  MmCardState state; /* face down for a card that an aid shows */
  guint owner;       /* from 1, on a card matched in a party; else 0 */
  gboolean with_name;
} MmFace;

void mm_draw_back (cairo_t *cr, const MmColors *colors, double size);
void mm_draw_face (cairo_t *cr, const MmColors *colors, double size, const MmFace *face);

/* The path of a card's outline, INSET pixels inside it, or outside if negative. */
void mm_trace_card (cairo_t *cr, double size, double inset, gboolean round);

G_END_DECLS
