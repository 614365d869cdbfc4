/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MM_MAX_STARS 3

/* From 1 to 3. Slips decide, and not moves, so that stars measure memory and not luck. */
guint mm_stars (guint n_pairs, guint slips);

G_END_DECLS
