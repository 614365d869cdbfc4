/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-shapes.h"

G_BEGIN_DECLS

/* What points at a card. Each lies in the GAP around a card of SIZE at the origin of CR. */
typedef struct
{
  MmSize size;
  MmOutline outline;
  int gap;
  double inset; /* of a found card's outline */
} MmTarget;

/* On a FRAMED card it takes the frame in, so that the card wears one ring. */
void mm_draw_focus_ring (cairo_t *cr, const MmColors *colors, MmTarget card, gboolean framed);

/* Thin and dashed, and so unlike the focus. */
void mm_draw_pointer_ring (cairo_t *cr, const MmColors *colors, MmTarget card);

/* A tag with the card's PLACE, on its corner. */
void mm_draw_place_tag (cairo_t *cr, const MmColors *colors, MmTarget card, const char *place);

/* A mat under a row of N_CARDS, from the first. */
void mm_draw_scan_mat (cairo_t *cr, const MmColors *colors, const MmTarget *cards, guint n_cards);

G_END_DECLS
