/* SPDX-License-Identifier: MIT */

#include "formats/mm-zstd.h"

#include <zstd.h>

#include "deck/mm-limits.h"
#include "formats/mm-zip.h"

#define CHUNK_SIZE 16384

/* 32 MiB. Anki's streams need 2. */
#define MAX_WINDOW_LOG 25

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZSTD_DCtx, ZSTD_freeDCtx)

/* Anki's streams do not state their size, so this counts it, up to just past LIMIT. */
static gboolean
measure (GBytes *bytes, gint64 limit, gint64 *size)
{
  g_autoptr (ZSTD_DCtx) context = ZSTD_createDCtx ();
  char chunk[CHUNK_SIZE];
  ZSTD_inBuffer in = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };

  ZSTD_DCtx_setParameter (context, ZSTD_d_windowLogMax, MAX_WINDOW_LOG);
  while (*size <= limit)
    {
      ZSTD_outBuffer out = { chunk, CHUNK_SIZE };
      size_t status = ZSTD_decompressStream (context, &out, &in);

      *size += (gint64) out.pos;
      if (ZSTD_isError (status) || (in.pos == in.size && (status == 0 || out.pos < CHUNK_SIZE)))
        return status == 0;
    }

  return TRUE;
}

GBytes *
mm_zstd_unpack (GBytes *bytes, gint64 limit, gint64 *n_unpacked, GError **error)
{
  gint64 size = 0;
  gboolean whole = measure (bytes, limit, &size);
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
