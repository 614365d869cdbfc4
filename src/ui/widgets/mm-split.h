/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Two children. The second, when visible, takes at most half: at the side of a wide view,
 * and at the foot of a tall one. */
#define MM_TYPE_SPLIT (mm_split_get_type ())
G_DECLARE_FINAL_TYPE (MmSplit, mm_split, MM, SPLIT, GtkWidget)

G_END_DECLS
