/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Columns past these are not looked at. */
#define MM_TABLE_COLUMNS 16

typedef struct
{
  guint line;                    /* where the row starts, from 1 */
  guint n_cells;                 /* empty ones too */
  char *cells[MM_TABLE_COLUMNS]; /* tidied; NULL if empty */
} MmRow;

/* Splits UTF-8 text into an array of MmRow, leaving out empty rows and stopping after MAX_ROWS.
 * A quote that does not enclose a whole cell is part of its text. FIRST_LINE numbers the first
 * line. */
GArray *mm_table_parse (const char *text, char separator, guint first_line, guint max_rows);

/* The start of the line after the one that P is in, for any line end. */
const char *mm_table_next_line (const char *p);

G_END_DECLS
