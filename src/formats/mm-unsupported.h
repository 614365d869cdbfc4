/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Formats that people bring and the game does not read. Each function sets ERROR to name the format
 * and say what to export instead, and returns FALSE; or returns TRUE if it knows of no such format.
 */

/* START is the first bytes of the file, as a string. */
gboolean mm_unsupported_check_file (const char *start, const char *extension, GError **error);

/* ENTRIES is the set of names in a ZIP archive. */
gboolean mm_unsupported_check_archive (GHashTable *entries, GError **error);

G_END_DECLS
