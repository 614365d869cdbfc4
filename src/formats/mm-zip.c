/* SPDX-License-Identifier: MIT */

#include "formats/mm-zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "deck/mm-limits.h"

#define BLOCK_SIZE 65536

struct _MmZip
{
  struct archive *archive;
  struct archive_entry *entry;
  gint64 unpacked;
};

static gpointer
refuse_as_damaged (GError **error)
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

  return refuse_as_damaged (error);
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
        return refuse_as_damaged (error);

      self->unpacked += MIN (archive_entry_size (self->entry), MM_MAX_UNPACKED_BYTES + 1);
      if (!mm_limits_check_unpacked (self->unpacked, error))
        return NULL;

      name = archive_entry_pathname (self->entry);
      if (name != NULL && archive_entry_filetype (self->entry) == AE_IFREG)
        return g_str_has_prefix (name, "./") ? name + 2 : name;
    }

  return NULL;
}

GBytes *
mm_zip_read (MmZip *self, gint64 limit, GError **error)
{
  gint64 size = archive_entry_size (self->entry);
  g_autofree char *data = NULL;

  if (archive_entry_is_encrypted (self->entry))
    {
      mm_refuse (error, _ ("The file is protected by a password."));
      return NULL;
    }
  if (!mm_limits_check_file (size, limit, error))
    return NULL;

  /* Asking for one byte more finds out a file that understates its size, and has its checksum
   * checked. */
  data = g_malloc (size + 1);
  if (archive_read_data (self->archive, data, size + 1) != size)
    return refuse_as_damaged (error);

  return g_bytes_new_take (g_steal_pointer (&data), size);
}
