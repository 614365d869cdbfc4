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

/* Changes a file wholly or not at all, and waits for the disk. */
gboolean mm_write (MmWrite kind, const char *path, const char *text, GError **error);

/* Removes from FOLDER what a killed program left half written. */
void mm_write_clear_up (const char *folder);

/* Empty if there is no such file; NULL if there is one that cannot be read. */
GString *mm_read_or_empty (const char *path, GError **error);

/* A free name for a file that cannot be used, and must not be overwritten. */
char *mm_name_aside (const char *path);

G_END_DECLS
