/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

/* What stands above a table's pairs: perhaps a title, and perhaps a heading row. */
typedef struct
{
  gboolean two_columns; /* else each row is two cards alike */
  guint candidate;      /* the row that is the heading row, if there is one */
  gboolean is_heading;
  gboolean doubtful; /* whether the user should be told which it was taken for */
} MmHeadingRow;

/* TABLE has at least one row. */
MmHeadingRow mm_guess_heading_row (const MmTable *table);

G_END_DECLS
