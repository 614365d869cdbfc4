/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  MM_WRITE_REPLACE,
  MM_WRITE_APPEND_LINE,
  MM_WRITE_DELETE,
} MmWrite;

/* Changes files atomically and in order, on a thread of its own, so that no disk holds up input.
 * After each change, its "done" signal gives the MmWrite, the path and a GError or NULL.
 * The last unref waits for what is still to be written. */
#define MM_TYPE_WRITER (mm_writer_get_type ())
G_DECLARE_FINAL_TYPE (MmWriter, mm_writer, MM, WRITER, GObject)

void mm_writer_push (MmWriter *self, MmWrite kind, const char *path, const char *text);
void mm_writer_flush (MmWriter *self);

/* Empty if there is no such file; NULL if there is one that cannot be read. */
GString *mm_read_or_empty (const char *path, GError **error);

G_END_DECLS
