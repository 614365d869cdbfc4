/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Unpacks BYTES, if they come to at most LIMIT. Memory is taken only once that is known.
 * N_UNPACKED, which may be NULL, grows by what was unpacked, also on failure. */
GBytes *mm_zstd_unpack (GBytes *bytes, gint64 limit, gint64 *n_unpacked, GError **error);

G_END_DECLS
