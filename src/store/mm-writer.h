/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* What a change is about, from the least to the most that would be lost with it. */
typedef enum
{
  MM_WRITE_REMOVAL,  /* deletes the file */
  MM_WRITE_SETTINGS, /* merges one group of keys into the file; an empty value removes its key */
  MM_WRITE_GAME,
  MM_WRITE_RESULT, /* adds a line to the file */
} MmWrite;

/* Changes files in order, on a thread of its own, so that no disk holds up input. A change that
 * fails is tried again, until it works or a later one makes it pointless.
 *
 * After each try, its "tried" signal gives the weightiest MmWrite that has still failed and its
 * GError, which is NULL if none has. "set-aside" gives the new name of a damaged key file. The last
 * unref waits for what is still to be written. */
#define MM_TYPE_WRITER (mm_writer_get_type ())
G_DECLARE_FINAL_TYPE (MmWriter, mm_writer, MM, WRITER, GObject)

/* MARKER, if not NULL, is the path of an empty file that exists for as long as the change has
 * failed. A full disk still has room for that, so its name can tell the next run what is owed. */
void mm_writer_push (MmWriter *self,
                     MmWrite kind,
                     const char *path,
                     const char *text,
                     const char *marker);

/* Whether every change has reached the disk. */
gboolean mm_writer_is_done (MmWriter *self);

/* Also tries once more what has failed. */
void mm_writer_flush (MmWriter *self);

G_END_DECLS
