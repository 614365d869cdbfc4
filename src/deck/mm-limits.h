/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/mm-files.h"

G_BEGIN_DECLS

/* How much a deck may hold, and the refusals that go with it. docs/importing.md states the same. */

#define MM_MAX_DECK_PAIRS 20000
#define MM_MAX_SIDE_CHARS 200
#define MM_MAX_MEGAPIXELS 100

#define MM_MAX_TEXT_BYTES G_GINT64_CONSTANT (16000000)
#define MM_MAX_MEDIA_BYTES G_GINT64_CONSTANT (100000000)
#define MM_MAX_UNPACKED_BYTES G_GINT64_CONSTANT (1000000000)

gboolean mm_limits_check_pairs (gsize n_pairs, GError **error);
gboolean mm_limits_check_text (const char *text, GError **error);
gboolean mm_limits_check_pixels (int width, int height, GError **error);
gboolean mm_limits_check_unpacked (gint64 size, GError **error);

G_END_DECLS
