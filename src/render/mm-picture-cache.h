/* SPDX-License-Identifier: MIT */

#pragma once

#include <cairo.h>
#include <glib-object.h>

G_BEGIN_DECLS

/* Pictures, decoded off the main thread and kept by path. Past its bound, it lets go of those
 * that were asked for longest ago. Its "arrived" signal says that a picture is worth asking
 * for again. */
#define MM_TYPE_PICTURE_CACHE (mm_picture_cache_get_type ())
G_DECLARE_FINAL_TYPE (MmPictureCache, mm_picture_cache, MM, PICTURE_CACHE, GObject)

/* Room for the largest board, on a 4K screen. */
#define MM_PICTURE_CACHE_BYTES ((gsize) 96 << 20)

MmPictureCache *mm_picture_cache_new (gsize max_bytes);

/* The best copy at hand, as a new reference, for showing the longer edge at PIXELS. It never waits:
 * COMING says whether a first or a sharper copy is on its way. NULL with none coming means that
 * the file cannot be read. */
cairo_surface_t *
mm_picture_cache_lookup (MmPictureCache *self, const char *path, int pixels, gboolean *coming);

/* For tests. */
gsize mm_picture_cache_get_bytes (MmPictureCache *self);
guint mm_picture_cache_get_n_decoded (MmPictureCache *self);

/* Reads a picture now, such that a PDF holds it once, and a JPEG as it is. NULL if it cannot be
 * read. */
cairo_surface_t *mm_picture_load_for_paper (const char *path);

G_END_DECLS
