/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "round/mm-update.h"

G_BEGIN_DECLS

/* The board as the eye knows it: paints a round, and moves its cards. */
#define MM_TYPE_CANVAS (mm_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MmCanvas, mm_canvas, MM, CANVAS, GtkDrawingArea)

MmCanvas *mm_canvas_new (void);

void mm_canvas_apply (MmCanvas *self, const MmUpdate *update);
void mm_canvas_set_layout (MmCanvas *self, const MmLayout *layout);
void mm_canvas_set_marks (MmCanvas *self, guint focus, guint hover);

/* Whether the focus ring is shown, and the letters and numbers along the edges. Both are at first.
 * No card moves when they come or go. */
void mm_canvas_set_guides (MmCanvas *self, gboolean focus_ring, gboolean places);

void mm_canvas_show_fps (MmCanvas *self);

G_END_DECLS
