/* SPDX-License-Identifier: MIT */

#include "formats/mm-pixbuf.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "formats/mm-picture-header.h"

#define CHUNK_SIZE 65536
#define TINY_SIZE 128

typedef struct
{
  int size;
  GError *refusal;
} Request;

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Request *request)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  gboolean scalable = format != NULL && gdk_pixbuf_format_is_scalable (format);
  int longer = MAX (MAX (width, height), 1);

  /* A size of zero stops the loader before it allocates the pixels. */
  if (request->refusal != NULL || !mm_limits_check_pixels (width, height, &request->refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (request->size > 0 && (scalable || longer > request->size))
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) ((gint64) width * request->size / longer)),
                                MAX (1, (int) ((gint64) height * request->size / longer)));
}

static void
explain_failure (GBytes *bytes, const GError *cause, GError **error)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);

  /* HEIC and AVIF, as phones save them, open with a box of this type. */
  if (size >= 8 && memcmp (data + 4, "ftyp", 4) == 0)
    mm_refuse (error, _ ("This system cannot read HEIC or AVIF photos. Convert the photo to JPEG: "
                         "export it from a photo app, or set the phone’s camera to save JPEG."));
  else if (size == 0)
    mm_refuse (error, _ ("The file is empty."));
  else if (g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    mm_refuse (error, _ ("It is not a kind of picture that this system can read. Convert it to "
                         "JPEG or PNG in a photo app."));
  else
    mm_refuse (error, _ ("The picture is damaged or incomplete."));
}

static GdkPixbuf *
load (GBytes *bytes, Request *request, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) cause = NULL;
  gsize length;
  const guchar *data = g_bytes_get_data (bytes, &length);

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), request);
  for (gsize at = 0; at < length && cause == NULL && request->refusal == NULL; at += CHUNK_SIZE)
    gdk_pixbuf_loader_write (loader, data + at, MIN (CHUNK_SIZE, length - at), &cause);
  gdk_pixbuf_loader_close (loader, cause == NULL ? &cause : NULL);

  if (request->refusal != NULL)
    g_propagate_error (error, request->refusal);
  else if (cause != NULL || gdk_pixbuf_loader_get_pixbuf (loader) == NULL ||
           mm_picture_header_is_cut_short (bytes))
    explain_failure (bytes, cause, error);
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));

  return NULL;
}

GdkPixbuf *
mm_pixbuf_decode (GBytes *bytes, int size, GError **error)
{
  int width;
  int height;

  /* Through glycin, a loader that is told to stop has decoded the picture all the same. */
  if (mm_picture_header_get_size (bytes, &width, &height) &&
      !mm_limits_check_pixels (width, height, error))
    return NULL;

  return load (bytes, &(Request){ .size = size }, error);
}

GdkPixbuf *
mm_pixbuf_load (const char *path, int size, GError **error)
{
  g_autoptr (GBytes) bytes = mm_files_read (path, MM_MAX_MEDIA_BYTES, error);

  return bytes != NULL ? mm_pixbuf_decode (bytes, size, error) : NULL;
}

GdkPixbuf *
mm_pixbuf_fit (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  int longer = MAX (width, height);
  int times = 4 * TINY_SIZE / longer;
  double scale = (double) MM_PICTURE_SIZE / longer;

  if (longer <= TINY_SIZE)
    return gdk_pixbuf_scale_simple (pixbuf, width * times, height * times, GDK_INTERP_NEAREST);
  if (longer > MM_PICTURE_SIZE)
    return gdk_pixbuf_scale_simple (pixbuf, MAX (1, (int) (width * scale)),
                                    MAX (1, (int) (height * scale)), GDK_INTERP_BILINEAR);

  return g_object_ref (pixbuf);
}

gboolean
mm_pixbuf_is_jpeg (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 2 &&
         memcmp (g_bytes_get_data (bytes, NULL), "\xFF\xD8", 2) == 0;
}

GBytes *
mm_pixbuf_encode (GdkPixbuf *pixbuf, gboolean jpeg, GError **error)
{
  char *data;
  gsize size;

  if (!gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, jpeg ? "jpeg" : "png", error,
                                  jpeg ? "quality" : NULL, "88", NULL))
    return NULL;

  return g_bytes_new_take (data, size);
}

gboolean
mm_pixbuf_is_transparent (GdkPixbuf *pixbuf)
{
  const guint8 *pixels = gdk_pixbuf_read_pixels (pixbuf);
  gsize stride = gdk_pixbuf_get_rowstride (pixbuf);

  if (!gdk_pixbuf_get_has_alpha (pixbuf))
    return FALSE;

  for (int y = 0; y < gdk_pixbuf_get_height (pixbuf); y++)
    for (int x = 0; x < gdk_pixbuf_get_width (pixbuf); x++)
      if (pixels[y * stride + 4 * x + 3] != 0)
        return FALSE;

  return TRUE;
}
