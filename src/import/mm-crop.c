/* SPDX-License-Identifier: MIT */

#include "import/mm-crop.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST 0.1
#define STEP 0.05

static double
get_largest (const MmCrop *self)
{
  return MIN (self->width, self->height);
}

MmCrop
mm_crop_new (double width, double height)
{
  double size = MIN (width, height);

  return (MmCrop){ width, height, (width - size) / 2, (height - size) / 2, size };
}

gboolean
mm_crop_move_to (MmCrop *self, double x, double y)
{
  MmCrop before = *self;

  self->x = CLAMP (x, 0, self->width - self->size);
  self->y = CLAMP (y, 0, self->height - self->size);

  return self->x != before.x || self->y != before.y;
}

gboolean
mm_crop_step (MmCrop *self, int right, int down)
{
  return mm_crop_move_to (self, self->x + right * STEP * self->width,
                          self->y + down * STEP * self->height);
}

gboolean
mm_crop_set_percent (MmCrop *self, double percent)
{
  double before = self->size;

  self->size = CLAMP (percent / 100, SMALLEST, 1) * get_largest (self);
  mm_crop_move_to (self, self->x + (before - self->size) / 2, self->y + (before - self->size) / 2);

  return self->size != before;
}

char *
mm_crop_describe (const MmCrop *self)
{
  /* Translators: the middle of the part of a picture that is kept, from its left and its top. */
  return g_strdup_printf (_ ("%.0f percent across, %.0f percent down"),
                          100 * (self->x + self->size / 2) / self->width,
                          100 * (self->y + self->size / 2) / self->height);
}

GdkPixbuf *
mm_crop_cut (const MmCrop *self, GdkPixbuf *picture)
{
  int width = gdk_pixbuf_get_width (picture);
  int height = gdk_pixbuf_get_height (picture);
  double scale = width / self->width;
  int size = CLAMP ((int) round (self->size * scale), 1, MIN (width, height));

  return gdk_pixbuf_new_subpixbuf (picture, MIN ((int) (self->x * scale), width - size),
                                   MIN ((int) (self->y * scale), height - size), size, size);
}
