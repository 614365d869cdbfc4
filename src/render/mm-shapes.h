/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-palette.h"

G_BEGIN_DECLS

/* The outlines and small marks that the rest of the art is made of. */

typedef struct
{
  double width;
  double height;
} MmSize;

/* A card's measures are shares of its shorter side. */
double mm_size_shorter (MmSize size);

void mm_trace_rounded (cairo_t *cr, cairo_rectangle_t box, double radius);

typedef enum
{
  MM_OUTLINE_PLAIN,
  MM_OUTLINE_ROUND,
  MM_OUTLINE_LEAF, /* two opposite corners are far rounder: the mark of a second side */
} MmOutline;

/* The outline of a card at the origin, INSET pixels inside it, or outside if negative. */
void mm_trace_card (cairo_t *cr, MmSize size, double inset, MmOutline outline);

/* The nearest LENGTH that is whole pixels of the screen, and at least one. */
double mm_snap (cairo_t *cr, double length);

/* Makes an IMAGE of the screen's scale the source, to be copied pixel for pixel wherever the origin
 * falls. At a scale such as 1.5 that may be between two pixels. */
void mm_set_sharp_source (cairo_t *cr, cairo_surface_t *image);

/* INNER is the share of RADIUS at which the points meet. */
void mm_trace_star (cairo_t *cr, double x, double y, double radius, guint n_points, double inner);

/* The shadow of a card at the origin. It reaches DEPTH pixels below the card, and half of that
 * to each side. */
void mm_draw_shadow (cairo_t *cr, MmSize size, double depth, MmOutline outline);

/* A player's shape in their colour. PLAYER counts from 0. */
void
mm_draw_mark (cairo_t *cr, const MmColors *colors, guint player, double x, double y, double radius);

/* Gold if EARNED, and else an outline. */
void mm_draw_star (cairo_t *cr,
                   const MmColors *colors,
                   gboolean earned,
                   double x,
                   double y,
                   double radius);

/* From 0 to 1 as T does, and there it stays: the first slows down, and the second overshoots. */
double mm_ease_out (double t);
double mm_ease_pop (double t);

G_END_DECLS
