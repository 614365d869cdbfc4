/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/board/mm-art.h"

G_BEGIN_DECLS

/* A picture of a board of six cards, to explain something by. */

/* CARDS has a character for each: "." is a back, "a" to "c" are faces on show, and "A" to "C" are
 * the same faces in the given STATE. It must last as long as the picture. */
GtkWidget *mm_sample_new (const char *cards, MmCardState state);

G_END_DECLS
