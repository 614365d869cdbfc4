/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/mm-writer.h"

G_BEGIN_DECLS

/* Settings that are kept in GROUP of the key file at PATH, and follow changes to it. They have the
 * schema of STORED, which reads that file.
 *
 * GLib's own backend for key files empties the file when the disk is full, and tells nobody. So
 * STORED is only read, and WRITER does the writing. */
GSettings *
mm_settings_file_new (GSettings *stored, const char *path, const char *group, MmWriter *writer);

G_END_DECLS
