/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-palette.h"

/* Looking at what was painted. */

typedef cairo_surface_t Picture;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

Picture *picture_new (int width, int height, MmColor ground);
Picture *picture_crop (Picture *picture, MmRect rect);
MmColor pixel_at (Picture *picture, int x, int y);

/* As WCAG 2 defines it. */
double contrast (MmColor a, MmColor b);
gboolean is_like (MmColor a, MmColor b);

/* The share of pixels whose brightness differs by RATIO or more. */
double difference (Picture *a, Picture *b, double ratio);
gboolean is_same (Picture *a, Picture *b);

/* The share of pixels that are like COLOR. */
double share_of (Picture *picture, MmColor color);

/* The least rectangle that holds all that differs plainly from GROUND. */
MmRect ink_bounds (Picture *picture, MmColor ground);

/* A page, counted from 0, as Poppler draws it. NULL if there is no such page. */
#define PDF_PIXELS_PER_MM 3
Picture *render_pdf (const char *path, guint page);

/* A PNG file in MM_TEST_FOLDER, in upright stripes of A and B that are a pixel wide. */
char *write_stripes (const char *name, int side, MmColor a, MmColor b);
