/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-covers.h"
#include "round/mm-round.h"

G_BEGIN_DECLS

/* What is drawn for a match and for a win. Each is a function of time, and keeps no state. */

/* From this many seconds on, the stars are at rest, and the confetti is gone. */
#define MM_PRIZE_SECONDS 0.85
#define MM_CONFETTI_SECONDS 1.9

/* Three large stars, of which N_EARNED pop in one by one. */
void
mm_draw_prize (cairo_t *cr, const MmColors *colors, MmSize size, guint n_earned, double seconds);

/* The pairs of a finished round, those that gave most trouble first. Where sides differ, there is
 * something to learn from those that were missed, and so the rest are left out. */
MmDeck *mm_pick_pairs_to_show (MmRound *round);

/* As many of the deck's pairs as fit, in an arc. Sides that differ are both shown. */
void mm_draw_pairs (cairo_t *cr, MmBrush *brush, MmSize size, const MmDeck *deck);

#define MM_N_CONFETTI 110

/* A scrap of paper: a rectangle that is turned about its middle. */
typedef struct
{
  double x;
  double y;
  MmSize size;
  double angle; /* in radians */
  MmColor color;
  double alpha;
} MmScrap;

/* Thrown up at both sides of a page of SIZE, and clear of its text where there is room. The first
 * half of SCRAPS is on the left. */
void mm_throw_confetti (MmScrap scraps[MM_N_CONFETTI], MmSize size, double seconds);

/* Sparks around a card at the origin, for PROGRESS from 0 to 1. */
void mm_draw_burst (cairo_t *cr, MmColor color, MmSize size, double progress);

G_END_DECLS
