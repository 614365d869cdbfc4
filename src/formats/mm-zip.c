/* SPDX-License-Identifier: MIT */

#include "formats/mm-zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <zstd.h>

#include "deck/mm-limits.h"

#define BLOCK_SIZE 65536

#define ZSTD_CHUNK_SIZE 16384

/* A zstd window of 32 MiB. Anki's streams need 2 MiB. */
#define MAX_WINDOW_LOG 25

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZSTD_DCtx, ZSTD_freeDCtx)

struct _MmZip
{
  struct archive *archive;
  struct archive_entry *entry;
  gint64 unpacked;
  gint64 unread; /* of the entry */
};

gpointer
mm_zip_refuse (GError **error)
{
  mm_refuse (error, _ ("The file is damaged or incomplete. Try to get a new copy of it."));

  return NULL;
}

MmZip *
mm_zip_open (const char *path, GError **error)
{
  MmZip *self = g_new0 (MmZip, 1);

  /* The seeking reader knows every size from the archive's directory, before it unpacks a byte. */
  self->archive = archive_read_new ();
  archive_read_support_format_zip_seekable (self->archive);
  archive_read_set_format_option (self->archive, "zip", "mac-ext", NULL);
  if (archive_read_open_filename (self->archive, path, BLOCK_SIZE) == ARCHIVE_OK)
    return self;

  mm_zip_free (self);

  return mm_zip_refuse (error);
}

void
mm_zip_free (MmZip *self)
{
  archive_read_free (self->archive);
  g_free (self);
}

const char *
mm_zip_next (MmZip *self, GError **error)
{
  int status;

  while ((status = archive_read_next_header (self->archive, &self->entry)) != ARCHIVE_EOF)
    {
      const char *name;

      if (status < ARCHIVE_WARN || archive_entry_size (self->entry) < 0)
        return mm_zip_refuse (error);

      self->unpacked += MIN (archive_entry_size (self->entry), MM_MAX_UNPACKED_BYTES + 1);
      if (!mm_limits_check_unpacked (self->unpacked, error))
        return NULL;

      self->unread = archive_entry_size (self->entry);
      name = archive_entry_pathname (self->entry);
      if (name != NULL && archive_entry_filetype (self->entry) == AE_IFREG)
        return g_str_has_prefix (name, "./") ? name + 2 : name;
    }

  return NULL;
}

MmZip *
mm_zip_open_at (const char *path, const char *name, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (MmZip) zip = mm_zip_open (path, &cause);
  const char *next;

  while (zip != NULL && (next = mm_zip_next (zip, &cause)) != NULL)
    if (g_ascii_strcasecmp (next, name) == 0)
      return g_steal_pointer (&zip);

  if (cause == NULL)
    return mm_zip_refuse (error);

  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

GBytes *
mm_zip_load (const char *path, const char *name, gint64 limit, GError **error)
{
  g_autoptr (MmZip) zip = mm_zip_open_at (path, name, error);

  return zip != NULL ? mm_zip_read (zip, limit, error) : NULL;
}

gint64
mm_zip_get_size (MmZip *self)
{
  return archive_entry_size (self->entry);
}

gssize
mm_zip_read_some (MmZip *self, char *buffer, gsize size, GError **error)
{
  gssize n_read;

  if (archive_entry_is_encrypted (self->entry))
    {
      mm_refuse (error, _ ("The file is protected by a password."));
      return -1;
    }

  n_read = archive_read_data (self->archive, buffer, size);
  self->unread -= MAX (n_read, 0);
  if (n_read >= 0 && self->unread >= 0 && ((gsize) n_read == size || self->unread == 0))
    return n_read;

  mm_zip_refuse (error);
  return -1;
}

GBytes *
mm_zip_read (MmZip *self, gint64 limit, GError **error)
{
  gint64 size = mm_zip_get_size (self);
  g_autoptr (GBytes) bytes = NULL;
  char *data;

  if (!mm_files_check_size (size, limit, error))
    return NULL;

  /* Asking for one byte more detects a file that understates its size, and makes libarchive verify
   * the checksum. */
  data = g_malloc (size + 1);
  bytes = g_bytes_new_take (data, size);

  return mm_zip_read_some (self, data, size + 1, error) >= 0 ? g_steal_pointer (&bytes) : NULL;
}

/* Anki's streams do not state their size, so this counts it, up to just past LIMIT. */
static gboolean
measure_zstd (GBytes *bytes, gint64 limit, gint64 *size)
{
  g_autoptr (ZSTD_DCtx) context = ZSTD_createDCtx ();
  char chunk[ZSTD_CHUNK_SIZE];
  ZSTD_inBuffer in = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };

  ZSTD_DCtx_setParameter (context, ZSTD_d_windowLogMax, MAX_WINDOW_LOG);
  while (*size <= limit)
    {
      ZSTD_outBuffer out = { chunk, ZSTD_CHUNK_SIZE };
      size_t status = ZSTD_decompressStream (context, &out, &in);

      *size += (gint64) out.pos;
      if (ZSTD_isError (status) ||
          (in.pos == in.size && (status == 0 || out.pos < ZSTD_CHUNK_SIZE)))
        return status == 0;
    }

  return TRUE;
}

GBytes *
mm_zip_unpack_zstd (GBytes *bytes, gint64 limit, gint64 *n_unpacked, GError **error)
{
  gint64 size = 0;
  gboolean whole = measure_zstd (bytes, limit, &size);
  g_autofree char *data = NULL;

  if (n_unpacked != NULL)
    *n_unpacked += size;
  if (!whole)
    return mm_zip_refuse (error);
  if (!mm_files_check_size (size, limit, error))
    return NULL;

  data = g_malloc (size + 1);
  if (ZSTD_decompress (data, size, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) !=
      (gsize) size)
    return mm_zip_refuse (error);

  return g_bytes_new_take (g_steal_pointer (&data), size);
}
