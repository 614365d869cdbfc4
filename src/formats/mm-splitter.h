/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

/* Cuts UTF-8 text into rows of cells. A quote that does not enclose a whole cell is text. */

/* As a mark, this stands for any dash or arrow that people type between two sides. */
#define MM_DASH " - "

#define MM_MAX_MARK_BYTES 31

typedef struct
{
  char mark[MM_MAX_MARK_BYTES + 1];
  /* Whether to tell a line's own punctuation from its separators: "otter,a sleek, playful swimmer"
   * and "10:30: half past ten" each have one. */
  gboolean discerning;
  gboolean two_cells; /* the second cell takes the rest of the line */
} MmSeparator;

typedef struct
{
  const MmSeparator *separator;
  const char *p;
  guint n_lines; /* before P */

  /* The row that was read last. Cells are as the text has them, or NULL if empty. */
  guint line;
  guint n_cells;
  guint n_filled;
  char *cells[MM_TABLE_COLUMNS];
} MmSplitter;

/* Reads the row at P, which may be empty. FALSE at the end. */
gboolean mm_splitter_next (MmSplitter *self);
void mm_splitter_skip_line (MmSplitter *self);
void mm_splitter_clear (MmSplitter *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmSplitter, mm_splitter_clear)

G_END_DECLS
