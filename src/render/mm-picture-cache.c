/* SPDX-License-Identifier: MIT */

#include "render/mm-picture-cache.h"

#include <gio/gio.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "formats/mm-picture-header.h"
#include "formats/mm-pixbuf.h"

/* Copies come in doubling sizes from this one, so that resizing a window seldom needs another. */
#define SMALLEST_COPY 256
#define MAX_THREADS 4

typedef struct
{
  char *path;
  cairo_surface_t *surface;
  int pixels; /* the size that is served, or is being decoded; G_MAXINT if none is sharper */
  gboolean coming;
  gboolean missing;
  GList link; /* in the queue of waiting or of kept pictures, or in neither while it is decoded */
} Picture;

struct _MmPictureCache
{
  GObject parent_instance;

  GHashTable *pictures;
  GQueue waiting; /* both have the latest asked for first */
  GQueue kept;
  gsize bytes;
  gsize max_bytes;
  guint n_running;
  guint n_decoded;
};

G_DEFINE_FINAL_TYPE (MmPictureCache, mm_picture_cache, G_TYPE_OBJECT)

static guint arrived_signal;

static cairo_surface_t *
surface_from_pixbuf (GdkPixbuf *pixbuf)
{
  int channels = gdk_pixbuf_get_n_channels (pixbuf);
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (
      channels == 4 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);
  guint32 *out = (guint32 *) cairo_image_surface_get_data (surface);

  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, in += channels)
        {
          guint32 alpha = channels == 4 ? in[3] : 255;

          *out++ = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 |
                   in[2] * alpha / 255;
        }
    }
  cairo_surface_mark_dirty (surface);

  return surface;
}

/* A deck's own copy is. A JPEG that was put there by hand may be larger, or have segments that turn
 * it (APP1) or invert its inks (APP14), which a PDF would ignore. */
static gboolean
is_plain_jpeg (GBytes *jpeg, GdkPixbuf *decoded)
{
  gsize length;
  const guchar *data = g_bytes_get_data (jpeg, &length);
  int width;
  int height;

  for (gsize at = 2; at + 4 <= length && (data[at + 1] & 0xF0) == 0xE0;
       at += 2 + (data[at + 2] << 8 | data[at + 3]))
    if (data[at + 1] == 0xE1 || data[at + 1] == 0xEE)
      return FALSE;

  return mm_picture_header_get_size (jpeg, &width, &height) &&
         width == gdk_pixbuf_get_width (decoded) && height == gdk_pixbuf_get_height (decoded);
}

cairo_surface_t *
mm_picture_load_for_paper (const char *path)
{
  g_autoptr (GBytes) bytes = mm_files_read (path, MM_MAX_MEDIA_BYTES, NULL);
  g_autoptr (GdkPixbuf) pixbuf =
      bytes != NULL ? mm_pixbuf_decode (bytes, MM_PICTURE_SIZE, NULL) : NULL;
  cairo_surface_t *surface;
  GBytes *jpeg = NULL;
  char *id;

  if (pixbuf == NULL)
    return NULL;

  surface = surface_from_pixbuf (pixbuf);
  id = g_strdup (path);
  cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_UNIQUE_ID, (guchar *) id, strlen (id),
                               g_free, id);
  if (mm_pixbuf_is_jpeg (bytes))
    jpeg =
        is_plain_jpeg (bytes, pixbuf) ? g_bytes_ref (bytes) : mm_pixbuf_encode (pixbuf, TRUE, NULL);
  if (jpeg != NULL)
    cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data (jpeg, NULL),
                                 g_bytes_get_size (jpeg), (cairo_destroy_func_t) g_bytes_unref,
                                 jpeg);

  return surface;
}

/* A file that cannot be read costs its entry, so that those too are bounded. */
static gsize
cost_of (const Picture *picture)
{
  if (picture->surface == NULL)
    return sizeof *picture;

  return (gsize) cairo_image_surface_get_stride (picture->surface) *
         cairo_image_surface_get_height (picture->surface);
}

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  cairo_surface_destroy (picture->surface);
  g_free (picture->path);
  g_free (picture);
}

static void
keep (MmPictureCache *self, Picture *picture, cairo_surface_t *surface)
{
  if (surface != NULL)
    {
      self->bytes -= cost_of (picture);
      cairo_surface_destroy (picture->surface);
      picture->surface = surface;
      self->bytes += cost_of (picture);
    }
  if (surface == NULL || MAX (cairo_image_surface_get_width (surface),
                              cairo_image_surface_get_height (surface)) < picture->pixels)
    picture->pixels = G_MAXINT;

  while (self->bytes > self->max_bytes && self->kept.length > 0)
    {
      Picture *oldest = g_queue_pop_tail_link (&self->kept)->data;

      self->bytes -= cost_of (oldest);
      g_hash_table_remove (self->pictures, oldest->path);
    }

  picture->coming = FALSE;
  picture->missing = surface == NULL && !g_file_test (picture->path, G_FILE_TEST_EXISTS);
  g_queue_push_head_link (&self->kept, &picture->link);
}

/* The main thread leaves a picture's path and size alone while it is coming. */
static void
decode_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Picture *picture = data;
  g_autoptr (GdkPixbuf) pixbuf = mm_pixbuf_load (picture->path, picture->pixels, NULL);

  g_task_return_pointer (task, pixbuf != NULL ? surface_from_pixbuf (pixbuf) : NULL,
                         (GDestroyNotify) cairo_surface_destroy);
}

static void decode_more (MmPictureCache *self);

static void
decoded_cb (GObject *source, GAsyncResult *result, gpointer picture)
{
  MmPictureCache *self = MM_PICTURE_CACHE (source);

  self->n_running--;
  self->n_decoded++;
  keep (self, picture, g_task_propagate_pointer (G_TASK (result), NULL));
  decode_more (self);
  g_signal_emit (self, arrived_signal, 0);
}

static void
decode_more (MmPictureCache *self)
{
  /* One processor is left to the window and the screen reader. */
  guint n_threads = CLAMP (g_get_num_processors () - 1, 1, MAX_THREADS);

  while (self->waiting.length > 0 && self->n_running < n_threads)
    {
      Picture *picture = g_queue_pop_head_link (&self->waiting)->data;
      g_autoptr (GTask) task = g_task_new (self, NULL, decoded_cb, picture);

      self->n_running++;
      g_task_set_task_data (task, picture, NULL);
      g_task_run_in_thread (task, decode_in_thread);
    }
}

static Picture *
add_picture (MmPictureCache *self, const char *path)
{
  Picture *picture = g_new0 (Picture, 1);

  picture->path = g_strdup (path);
  picture->link.data = picture;
  g_hash_table_insert (self->pictures, picture->path, picture);
  g_queue_push_head_link (&self->kept, &picture->link);
  self->bytes += cost_of (picture);

  return picture;
}

cairo_surface_t *
mm_picture_cache_lookup (MmPictureCache *self, const char *path, int pixels, gboolean *coming)
{
  Picture *picture = g_hash_table_lookup (self->pictures, path);

  if (picture == NULL)
    picture = add_picture (self, path);

  /* A deck that is replaced by a whole copy brings a lost picture back under the same name. */
  if (picture->missing && g_file_test (path, G_FILE_TEST_EXISTS))
    {
      picture->missing = FALSE;
      picture->pixels = 0;
    }

  if (!picture->coming)
    {
      picture->coming = picture->pixels < MAX (1, pixels);
      g_queue_unlink (&self->kept, &picture->link);
      g_queue_push_head_link (picture->coming ? &self->waiting : &self->kept, &picture->link);
      while (picture->pixels < MAX (1, pixels))
        picture->pixels = MAX (SMALLEST_COPY, 2 * picture->pixels);
      decode_more (self);
    }

  *coming = picture->coming;
  return cairo_surface_reference (picture->surface);
}

gsize
mm_picture_cache_get_bytes (MmPictureCache *self)
{
  return self->bytes;
}

guint
mm_picture_cache_get_n_decoded (MmPictureCache *self)
{
  return self->n_decoded;
}

static void
mm_picture_cache_finalize (GObject *object)
{
  g_hash_table_unref (MM_PICTURE_CACHE (object)->pictures);

  G_OBJECT_CLASS (mm_picture_cache_parent_class)->finalize (object);
}

static void
mm_picture_cache_class_init (MmPictureCacheClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_picture_cache_finalize;

  arrived_signal = g_signal_new ("arrived", MM_TYPE_PICTURE_CACHE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mm_picture_cache_init (MmPictureCache *self)
{
  self->pictures = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, picture_free);
}

MmPictureCache *
mm_picture_cache_new (gsize max_bytes)
{
  MmPictureCache *self = g_object_new (MM_TYPE_PICTURE_CACHE, NULL);

  self->max_bytes = max_bytes;

  return self;
}
