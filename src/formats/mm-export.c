/* SPDX-License-Identifier: MIT */

#include "formats/mm-export.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "formats/mm-deck-file.h"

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
write_archive (struct archive *archive, int fd, const MmDeck *deck, MmJob *job, GError **error)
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

      if (!mm_job_report (job, i, media->len, error))
        return FALSE;
      if (bytes == NULL)
        return mm_refuse (error, _ ("Some of the deck’s pictures or sounds have gone."));

      unpacked += (gint64) g_bytes_get_size (bytes);
      if (!mm_limits_check_unpacked (unpacked, error) || !add_entry (archive, name, bytes, error))
        return FALSE;
    }

  return mm_job_report (job, 1, 1, error) &&
         (archive_write_close (archive) == ARCHIVE_OK || fail (archive, error));
}

/* The archive is packed in a file that has no name, so that a kill in all that time leaves nothing
 * beside PATH. */
gboolean
mm_export_deck (const MmDeck *deck, const char *path, MmJob *job, GError **error)
{
  g_autofree char *scratch = g_build_filename (g_get_user_cache_dir (), "export-XXXXXX", NULL);
  int fd = g_mkdir_with_parents (g_get_user_cache_dir (), 0700) == 0 ? g_mkstemp (scratch) : -1;
  g_autoptr (GMappedFile) packed = NULL;
  g_autoptr (GError) cause = NULL;
  struct archive *archive;

  if (fd < 0)
    return mm_files_fail (error);

  g_unlink (scratch);
  archive = archive_write_new ();
  if (write_archive (archive, fd, deck, job, error))
    packed = g_mapped_file_new_from_fd (fd, FALSE, &cause);
  archive_write_free (archive);
  g_close (fd, NULL);

  if (packed != NULL)
    g_file_set_contents_full (
        path, g_mapped_file_get_contents (packed), (gssize) g_mapped_file_get_length (packed),
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, &cause);

  return cause != NULL ? mm_files_explain (cause, error) : packed != NULL;
}
