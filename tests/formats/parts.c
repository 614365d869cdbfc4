/* SPDX-License-Identifier: MIT */

#include "parts.h"

#include <archive.h>
#include <archive_entry.h>
#include <zstd.h>

#define MARK "\n@@ "

static const char *
find_mark (const char *p, const char *end)
{
  while ((p = memchr (p, '\n', end - p)) != NULL && (end - p < 4 || memcmp (p, MARK, 4) != 0))
    p++;

  return p != NULL ? p : end;
}

static void
write_entry (struct archive *archive, char *name, const char *data, gsize size)
{
  struct archive_entry *entry = archive_entry_new ();
  g_autofree char *packed = NULL;

  if (g_str_has_suffix (name, ".zst"))
    {
      *strrchr (name, '.') = '\0';
      packed = g_malloc (ZSTD_compressBound (size));
      size = ZSTD_compress (packed, ZSTD_compressBound (size), data, size, 1);
      data = packed;
    }

  archive_entry_set_pathname (entry, *name != '\0' ? name : "nameless");
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (gint64) size);
  archive_write_header (archive, entry);
  archive_write_data (archive, data, size);
  archive_entry_free (entry);
}

void
write_parts (const char *path, const char *parts, gsize size)
{
  struct archive *archive = archive_write_new ();
  const char *end = parts + size;

  archive_write_set_format_zip (archive);
  archive_write_zip_set_compression_store (archive);
  g_assert_cmpint (archive_write_open_filename (archive, path), ==, ARCHIVE_OK);
  for (const char *p = parts; end - p > 3;)
    {
      const char *line_end = memchr (p + 3, '\n', end - p - 3);
      const char *next = line_end != NULL ? find_mark (line_end + 1, end) : end;
      g_autofree char *name =
          line_end != NULL ? g_strndup (p + 3, MIN (line_end - p - 3, 100)) : NULL;

      if (name != NULL)
        write_entry (archive, name, line_end + 1, next - line_end - 1);
      p = next < end ? next + 1 : end;
    }
  archive_write_free (archive);
}
