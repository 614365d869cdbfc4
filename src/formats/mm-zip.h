/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Reads the files in a ZIP archive into memory, in order. Nothing is ever unpacked to disk. */
typedef struct _MmZip MmZip;

MmZip *mm_zip_open (const char *path, GError **error);
void mm_zip_free (MmZip *self);

/* Steps to the next file and returns its name. NULL at the end, and with ERROR set if the archive
 * is damaged or its files so far would unpack to more than a deck may. */
const char *mm_zip_next (MmZip *self, GError **error);

/* The file that mm_zip_next() named. */
GBytes *mm_zip_read (MmZip *self, gint64 limit, GError **error);

/* Its size, as the archive states it. */
gint64 mm_zip_get_size (MmZip *self);

/* Reads on in that file, but never past its stated size. 0 at its end, and -1 on error. */
gssize mm_zip_read_some (MmZip *self, char *buffer, gsize size, GError **error);

/* Opens the archive and steps to the file NAME, without which it is damaged. */
MmZip *mm_zip_open_at (const char *path, const char *name, GError **error);

/* The whole of the file NAME. */
GBytes *mm_zip_load (const char *path, const char *name, gint64 limit, GError **error);

/* Unpacks a file that is packed once more with zstd, as Anki's are, if it comes to at most LIMIT.
 * N_UNPACKED, which may be NULL, grows by what was unpacked, also on failure. */
GBytes *mm_zip_unpack_zstd (GBytes *bytes, gint64 limit, gint64 *n_unpacked, GError **error);

/* Sets ERROR to say that the file is damaged, and returns NULL. */
gpointer mm_zip_refuse (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmZip, mm_zip_free)

G_END_DECLS
