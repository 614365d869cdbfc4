/* SPDX-License-Identifier: MIT */

#include "pixels.h"

#include <math.h>

Picture *
picture_new (int width, int height, MmColor ground)
{
  Picture *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  mm_set_color (cr, ground);
  cairo_paint (cr);

  return picture;
}

Picture *
picture_crop (Picture *picture, MmRect rect)
{
  Picture *part = picture_new (rect.width, rect.height, (MmColor){ 0 });
  g_autoptr (cairo_t) cr = cairo_create (part);

  cairo_set_source_surface (cr, picture, -rect.x, -rect.y);
  cairo_paint (cr);

  return part;
}

static int
width_of (Picture *picture)
{
  return cairo_image_surface_get_width (picture);
}

static int
area_of (Picture *picture)
{
  return width_of (picture) * cairo_image_surface_get_height (picture);
}

static guint32
value_of (Picture *picture, int pixel)
{
  return ((const guint32 *) cairo_image_surface_get_data (picture))[pixel] & 0xffffff;
}

static MmColor
color_of (Picture *picture, int pixel)
{
  return mm_color_from_hex (value_of (picture, pixel));
}

MmColor
pixel_at (Picture *picture, int x, int y)
{
  return color_of (picture, y * width_of (picture) + x);
}

static double
linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
luminance (MmColor color)
{
  return 0.2126 * linear (color.red) + 0.7152 * linear (color.green) + 0.0722 * linear (color.blue);
}

double
contrast (MmColor a, MmColor b)
{
  double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static double
distance (MmColor a, MmColor b)
{
  return fabs (a.red - b.red) + fabs (a.green - b.green) + fabs (a.blue - b.blue);
}

gboolean
is_like (MmColor a, MmColor b)
{
  return distance (a, b) < 0.03;
}

double
difference (Picture *a, Picture *b, double ratio)
{
  int count = 0;

  g_assert_cmpint (area_of (a), ==, area_of (b));
  for (int i = 0; i < area_of (a); i++)
    count +=
        value_of (a, i) != value_of (b, i) && contrast (color_of (a, i), color_of (b, i)) >= ratio;

  return (double) count / area_of (a);
}

gboolean
is_same (Picture *a, Picture *b)
{
  return difference (a, b, 1) == 0;
}

double
share_of (Picture *picture, MmColor color)
{
  int count = 0;

  for (int i = 0; i < area_of (picture); i++)
    count += is_like (color_of (picture, i), color);

  return (double) count / area_of (picture);
}

MmRect
ink_bounds (Picture *picture, MmColor ground)
{
  int left = G_MAXINT;
  int top = G_MAXINT;
  int right = -1;
  int bottom = -1;

  for (int i = 0; i < area_of (picture); i++)
    if (distance (color_of (picture, i), ground) > 0.4)
      {
        left = MIN (left, i % width_of (picture));
        right = MAX (right, i % width_of (picture));
        top = MIN (top, i / width_of (picture));
        bottom = i / width_of (picture);
      }

  return right < 0 ? (MmRect){ 0 } : (MmRect){ left, top, right - left + 1, bottom - top + 1 };
}

Picture *
render_pdf (const char *path, guint page)
{
  g_autofree char *number = g_strdup_printf ("%u", page + 1);
  g_autofree char *png = g_strconcat (path, ".png", NULL);
  const char *argv[] = { "pdftoppm", "-png", "-r",          "76.2", "-f", number,
                         "-l",       number, "-singlefile", path,   path, NULL };
  g_autoptr (GError) error = NULL;
  int status;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                NULL, NULL, NULL, &status, &error);
  g_assert_no_error (error);

  return status == 0 ? cairo_image_surface_create_from_png (png) : NULL;
}

char *
write_stripes (const char *name, int side, MmColor a, MmColor b)
{
  char *path = g_build_filename (g_getenv ("MM_TEST_FOLDER"), name, NULL);
  g_autoptr (Picture) picture = picture_new (side, side, a);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  for (int x = 0; x < side; x += 2)
    cairo_rectangle (cr, x, 0, 1, side);
  mm_set_color (cr, b);
  cairo_fill (cr);

  g_assert_cmpint (cairo_surface_write_to_png (picture, path), ==, CAIRO_STATUS_SUCCESS);

  return path;
}
