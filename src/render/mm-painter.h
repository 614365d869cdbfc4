/* SPDX-License-Identifier: MIT */

#pragma once

#include <pango/pangocairo.h>

#include "render/mm-brush.h"
#include "render/mm-motion.h"

G_BEGIN_DECLS

/* What a frame shows besides the game itself. */
typedef struct
{
  MmLayout layout; /* in the view's coordinates, after scrolling */
  int width;
  int height;
  int scale;
  guint focus;
  guint scan_first; /* the card or the row that a switch would choose */
  guint scan_length;
  gboolean hides_focus;
  gboolean hides_places; /* their room is kept */
  MmMotion motion;
} MmScene;

/* Paints one round in one style. */
typedef struct _MmPainter MmPainter;

/* CONTEXT sets the places along the edges. Paint again when a picture arrives in BRUSH's cache. */
MmPainter *
mm_painter_new (MmRound *round, PangoContext *context, const MmBrush *brush, gboolean with_names);
void mm_painter_free (MmPainter *self);

void mm_painter_paint (MmPainter *self, cairo_t *cr, const MmScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPainter, mm_painter_free)

G_END_DECLS
