/* SPDX-License-Identifier: MIT */

#include "import/mm-media.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "formats/mm-pixbuf.h"

#define NAME_LENGTH 24
#define MAX_CROPPED_SIZE 4096
#define ABANDONED_AFTER (7 * G_TIME_SPAN_DAY)

struct _MmMedia
{
  char *folder; /* NULL for a dry run */
};

static const char *const sound_extensions[] = { "aac", "flac", "m4a", "mp3",  "oga",
                                                "ogg", "opus", "wav", "webm", NULL };

const char *const *
mm_media_get_sound_extensions (void)
{
  return sound_extensions;
}

MmMediaKind
mm_media_guess_kind (const char *path)
{
  g_autofree char *extension = mm_files_get_extension (path);
  g_autofree char *name = g_strconcat ("file.", extension, NULL);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  if (g_strv_contains (sound_extensions, extension))
    return MM_MEDIA_SOUND;

  /* Browsers save JPEG as ".jfif", which older systems do not know. */
  return g_str_has_prefix (type, "image/") || g_str_equal (extension, "jfif") ? MM_MEDIA_PICTURE
                                                                              : MM_MEDIA_NONE;
}

/* Removes the old copies that a killed program left behind. */
static void
remove_abandoned (const char *drafts)
{
  g_auto (GStrv) names = mm_files_list (drafts, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (drafts, names[i], NULL);
      GStatBuf info;

      if (g_lstat (path, &info) == 0 &&
          g_get_real_time () - info.st_mtime * G_TIME_SPAN_SECOND > ABANDONED_AFTER)
        mm_files_remove (path);
    }
}

MmMedia *
mm_media_new_dry (void)
{
  return g_atomic_rc_box_new0 (MmMedia);
}

MmMedia *
mm_media_new (void)
{
  g_autofree char *drafts =
      g_build_filename (g_get_user_cache_dir (), "memory-match", "drafts", NULL);
  g_autofree char *name = g_uuid_string_random ();
  MmMedia *self = mm_media_new_dry ();

  remove_abandoned (drafts);
  self->folder = g_build_filename (drafts, name, NULL);

  return self;
}

MmMedia *
mm_media_ref (MmMedia *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
media_clear (gpointer data)
{
  MmMedia *self = data;

  if (self->folder != NULL)
    mm_files_remove (self->folder);
  g_free (self->folder);
}

void
mm_media_unref (MmMedia *self)
{
  g_atomic_rc_box_release_full (self, media_clear);
}

/* Naming a copy after its contents keeps equal pictures from being dealt as different pairs, and
 * keeps a source's name from ever becoming a path. */
static char *
name_copy (GBytes *bytes, const char *extension)
{
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  return g_strdup_printf ("%.*s.%s", NAME_LENGTH, sum, extension);
}

static char *
store (MmMedia *self, GBytes *bytes, const char *extension, GError **error)
{
  g_autofree char *name = name_copy (bytes, extension);
  g_autofree char *path = g_strdup_printf ("%s/%s", self->folder != NULL ? self->folder : "", name);

  if (self->folder != NULL && !g_file_test (path, G_FILE_TEST_EXISTS) &&
      !mm_files_write (path, bytes, error))
    return NULL;

  return g_steal_pointer (&path);
}

static char *
add_picture (MmMedia *self, GdkPixbuf *pixbuf, gboolean jpeg, GError **error)
{
  g_autoptr (GdkPixbuf) fitted = mm_pixbuf_fit (pixbuf);
  g_autoptr (GBytes) bytes = mm_pixbuf_encode (fitted, jpeg, error);

  return bytes != NULL ? store (self, bytes, jpeg ? "jpg" : "png", error) : NULL;
}

char *
mm_media_add_pixbuf (MmMedia *self, GdkPixbuf *pixbuf, GError **error)
{
  return add_picture (self, pixbuf, FALSE, error);
}

static gboolean
looks_like_sound (GBytes *bytes)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  g_autofree char *type = g_content_type_guess (NULL, data, size, NULL);
  gsize start = 0;

  /* An MP3 is a run of frames, and some encoders put padding before the first. */
  while (start < size && data[start] == 0)
    start++;
  if (start + 1 < size && data[start] == 0xFF && (data[start + 1] & 0xE0) == 0xE0)
    return TRUE;

  /* Ogg, MP4 and WebM hold sound or video, and their first bytes do not always tell which. */
  return g_str_has_prefix (type, "audio/") || g_str_has_prefix (type, "video/") ||
         g_str_equal (type, "application/ogg");
}

static char *
add_sound (MmMedia *self, const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *extension = mm_files_get_extension (name);

  if (!g_strv_contains (sound_extensions, extension) || !looks_like_sound (bytes))
    {
      mm_refuse (
          error,
          _ ("It is not a sound that the game can play. Convert it to Ogg, MP3, FLAC or WAV."));
      return NULL;
    }

  return store (self, bytes, extension, error);
}

/* Whether the game itself made this copy. It is then taken as it is, so that an exported deck comes
 * back as the same deck. */
static gboolean
is_own_copy (const char *name, GBytes *bytes)
{
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *own = strspn (base, "0123456789abcdef") == NAME_LENGTH
                             ? name_copy (bytes, mm_pixbuf_is_jpeg (bytes) ? "jpg" : "png")
                             : NULL;

  return g_strcmp0 (base, own) == 0;
}

char *
mm_media_add (MmMedia *self, MmMediaKind kind, const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  if (kind == MM_MEDIA_SOUND)
    return add_sound (self, name, bytes, error);

  pixbuf = mm_pixbuf_decode (bytes, MM_PICTURE_SIZE, error);

  if (pixbuf != NULL && is_own_copy (name, bytes))
    return store (self, bytes, mm_pixbuf_is_jpeg (bytes) ? "jpg" : "png", error);

  /* A photo stays a JPEG, which is small and quick. It would blur a drawing. */
  return pixbuf != NULL ? add_picture (self, pixbuf, mm_pixbuf_is_jpeg (bytes), error) : NULL;
}

char *
mm_media_add_part (MmMedia *self, GBytes *picture, const MmCrop *crop, GError **error)
{
  /* Large enough for the part to be sharp. */
  int size = (int) (MM_PICTURE_SIZE * MAX (crop->width, crop->height) / crop->size);
  g_autoptr (GdkPixbuf) whole = mm_pixbuf_decode (picture, MIN (size, MAX_CROPPED_SIZE), error);
  g_autoptr (GdkPixbuf) part = whole != NULL ? mm_crop_cut (crop, whole) : NULL;

  return part != NULL ? add_picture (self, part, mm_pixbuf_is_jpeg (picture), error) : NULL;
}
