/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A bin is a folder where deleted files and folders wait, on the disk that they came from.
 * mm_files_move() brings one back. Times are those of g_get_real_time(). */

#define MM_BIN_DAYS 30

typedef struct
{
  char *path; /* where it lies now */
  char *name; /* what it was called */
  gint64 time;
} MmBinEntry;

/* Moves PATH into BIN, and returns where it lies there. */
char *mm_bin_put (const char *bin, const char *path, gint64 now, GError **error);

/* An array of MmBinEntry, the latest first. */
GArray *mm_bin_list (const char *bin);

/* Removes for good what has waited for MM_BIN_DAYS. */
void mm_bin_expire (const char *bin, gint64 now);

G_END_DECLS
