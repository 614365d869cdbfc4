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
  double scale; /* pixels of the screen to one of these */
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

/* A frame is a stack of parts, such as a card or a ring, from part 0 at the bottom. A round always
 * has the same parts, of which those that show nothing have empty bounds. */
#define MM_MAX_PARTS (2 * MM_MAX_CARDS + 5)

/* Gives a new context, in the view's coordinates and clipped to BOUNDS, for what replaces a part.
 */
typedef cairo_t *(*MmRenewFunc) (guint part, MmRect bounds, gpointer data);

/* Paints the parts that differ from the last frame's, and says how many parts there are. */
guint mm_painter_paint (MmPainter *self, const MmScene *scene, MmRenewFunc renew, gpointer data);

G_END_DECLS
