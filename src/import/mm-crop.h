/* SPDX-License-Identifier: MIT */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

/* A square within a picture, which is the shape of a card. It never leaves the picture. */
typedef struct
{
  double width; /* of the picture, in the same unit as the rest */
  double height;
  double x;
  double y;
  double size;
} MmCrop;

/* The largest square, in the middle. */
MmCrop mm_crop_new (double width, double height);

/* Each is FALSE if the square could not change. It grows and shrinks around its middle. */
gboolean mm_crop_move_to (MmCrop *self, double x, double y);
gboolean mm_crop_step (MmCrop *self, int right, int down);

/* From 10 to 100: the square's share of the picture's shorter edge. */
gboolean mm_crop_set_percent (MmCrop *self, double percent);

/* Where the square is, for a screen reader. */
char *mm_crop_describe (const MmCrop *self);

/* The square of PICTURE, which may be of any scale. */
GdkPixbuf *mm_crop_cut (const MmCrop *self, GdkPixbuf *picture);

G_END_DECLS
