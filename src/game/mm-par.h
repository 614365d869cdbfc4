/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The expected moves of a player with perfect memory, exactly. */
double mm_par (guint n_pairs);

G_END_DECLS
