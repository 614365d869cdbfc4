/* SPDX-License-Identifier: MIT */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

/* A sprite sheet: one picture that is a grid of tiles. */

/* Reads a grid such as "10x6". */
gboolean mm_sheet_parse_grid (const char *text, guint *columns, guint *rows, GError **error);

/* Whether a sheet of this size can be cut so. */
gboolean mm_sheet_check_grid (int width, int height, guint columns, guint rows, GError **error);

G_END_DECLS
