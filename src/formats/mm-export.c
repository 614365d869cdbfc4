/* SPDX-License-Identifier: MIT */

#include "formats/mm-export.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "deck/mm-limits.h"
#include "formats/mm-deck-file.h"
#include "formats/mm-files.h"

static gboolean
fail (struct archive *archive, GError **error)
{
  errno = archive_errno (archive) > 0 ? archive_errno (archive) : EIO;

  return mm_files_fail (error);
}

static gboolean
add_entry (struct archive *archive, const char *name, GBytes *bytes, GError **error)
{
  struct archive_entry *entry = archive_entry_new ();
  gssize size = (gssize) g_bytes_get_size (bytes);
  gboolean written;

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, size);
  written = archive_write_header (archive, entry) == ARCHIVE_OK &&
            archive_write_data (archive, g_bytes_get_data (bytes, NULL), size) == size;
  archive_entry_free (entry);

  return written || fail (archive, error);
}

static gboolean
write_archive (struct archive *archive, int fd, const MmDeck *deck, GError **error)
{
  g_autoptr (GBytes) cards = mm_deck_file_print (deck);
  g_autoptr (GPtrArray) media = mm_deck_file_list_media (deck);
  gint64 unpacked = (gint64) g_bytes_get_size (cards);

  archive_write_set_format_zip (archive);
  if (archive_write_open_fd (archive, fd) != ARCHIVE_OK)
    return fail (archive, error);
  if (!add_entry (archive, MM_DECK_FILE_NAME, cards, error))
    return FALSE;

  for (guint i = 0; i < media->len; i++)
    {
      g_autofree char *name = mm_deck_file_get_media_name (media->pdata[i]);
      g_autoptr (GBytes) bytes = mm_files_read (media->pdata[i], MM_MAX_MEDIA_BYTES, NULL);

      if (bytes == NULL)
        return mm_refuse (error, _ ("Some of the deck’s pictures or sounds have gone."));

      unpacked += (gint64) g_bytes_get_size (bytes);
      if (!mm_limits_check_unpacked (unpacked, error) || !add_entry (archive, name, bytes, error))
        return FALSE;
    }

  return archive_write_close (archive) == ARCHIVE_OK || fail (archive, error);
}

gboolean
mm_export_deck (const MmDeck *deck, const char *path, GError **error)
{
  g_autofree char *temporary = g_strconcat (path, ".XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
  struct archive *archive;
  gboolean written;

  if (fd < 0)
    return mm_files_fail (error);

  archive = archive_write_new ();
  written = write_archive (archive, fd, deck, error);
  archive_write_free (archive);

  if (written && (g_fsync (fd) != 0 || g_rename (temporary, path) != 0))
    written = mm_files_fail (error);
  g_close (fd, NULL);
  if (!written)
    g_unlink (temporary);

  return written;
}
