/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a picture's file says of itself, which gdk-pixbuf does not tell, or tells too late. */

/* The size that a PNG, JPEG, GIF, BMP, WebP, TIFF, HEIC or AVIF file states. FALSE for others. */
gboolean mm_picture_header_get_size (GBytes *bytes, int *width, int *height);

/* Some loaders take half a download for a picture, and leave the rest of it blank. */
gboolean mm_picture_header_is_cut_short (GBytes *bytes);

G_END_DECLS
