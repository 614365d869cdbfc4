/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Writes a ZIP archive from PARTS, in which a line "@@ NAME" starts each entry. An entry that is
 * named "NAME.zst" is packed with zstd and stored as NAME. */
void write_parts (const char *path, const char *parts, gsize size);

G_END_DECLS
