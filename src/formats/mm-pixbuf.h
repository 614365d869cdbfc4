/* SPDX-License-Identifier: MIT */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

/* The longer edge of a deck's copy of a picture, in pixels. */
#define MM_PICTURE_SIZE 1024

/* Each decodes a picture once and turns it upright, on any thread. With a SIZE above 0, no edge is
 * longer than that. */
GdkPixbuf *mm_pixbuf_decode (GBytes *bytes, int size, GError **error);
GdkPixbuf *mm_pixbuf_load (const char *path, int size, GError **error);

/* Scales a large picture down to MM_PICTURE_SIZE, and a tiny one up with its pixels kept square. */
GdkPixbuf *mm_pixbuf_fit (GdkPixbuf *pixbuf);

gboolean mm_pixbuf_is_jpeg (GBytes *bytes);

/* The pixels alone, as JPEG or else as PNG. */
GBytes *mm_pixbuf_encode (GdkPixbuf *pixbuf, gboolean jpeg, GError **error);

gboolean mm_pixbuf_is_transparent (GdkPixbuf *pixbuf);

G_END_DECLS
