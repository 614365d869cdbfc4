/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/mm-job.h"
#include "deck/mm-deck.h"
#include "formats/mm-notes.h"
#include "import/mm-media.h"

G_BEGIN_DECLS

/* A sprite sheet: one picture that is a grid of tiles. */

/* Reads a grid such as "10x6". */
gboolean mm_sprite_sheet_parse_grid (const char *text, guint *columns, guint *rows, GError **error);

/* Whether a sheet of this size can be cut so. */
gboolean
mm_sprite_sheet_check_grid (int width, int height, guint columns, guint rows, GError **error);

/* A pair for each tile that is not transparent. The tiles are copied to MEDIA. */
MmDeck *mm_sprite_sheet_cut (const char *path,
                             guint columns,
                             guint rows,
                             MmMedia *media,
                             MmNotes *notes,
                             MmJob *job,
                             GError **error);

G_END_DECLS
