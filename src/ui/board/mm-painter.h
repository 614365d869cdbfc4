/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-difficulty.h"
#include "session/mm-round.h"
#include "ui/board/mm-palette.h"

G_BEGIN_DECLS

/* What a frame shows besides the game itself. */
typedef struct
{
  MmLayout layout; /* in the view's coordinates, after scrolling */
  int width;
  int height;
  int scale;
  guint focus;
  guint hover;
  double turned[MM_MAX_CARDS]; /* from 0, face down, to 1, face up */
} MmScene;

/* Paints a board. Each card is drawn once for a size, and then only copied. */
typedef struct _MmPainter MmPainter;

/* CONTEXT sets the places along the edges, so that they follow the system's text size. */
MmPainter *mm_painter_new (PangoContext *context);
void mm_painter_free (MmPainter *self);

/* Also to be called for a new round: it forgets every card drawn so far. */
void mm_painter_reset (MmPainter *self, const MmColors *colors, gboolean with_names);

/* The room that the places need. */
int mm_painter_measure_gutter (MmPainter *self);

void mm_painter_paint (MmPainter *self, cairo_t *cr, MmRound *round, const MmScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPainter, mm_painter_free)

G_END_DECLS
