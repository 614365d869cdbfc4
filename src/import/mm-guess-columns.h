/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

#define MM_NO_COLUMN G_MAXUINT

/* A column with more values than this is not offered as groups. */
#define MM_MAX_GROUPS 200

/* Each is a column from 0, or MM_NO_COLUMN. */
typedef struct
{
  guint sides[2];
  guint sound;                            /* holds only sounds, which go with the first side */
  guint group;                            /* a lesson, a tag or a deck */
  const char *examples[MM_TABLE_COLUMNS]; /* NULL for a column that holds nothing */
  guint n_filled[MM_TABLE_COLUMNS];       /* among the rows that were looked at */
} MmColumns;

/* Looks at the rows from START on that have at least LEAST filled cells. SIDES holds the columns
 * that the user named, or MM_NO_COLUMN. Each of the HEADINGS may be NULL. */
MmColumns mm_guess_columns (const MmTable *table,
                            guint start,
                            guint least,
                            const char *const *headings,
                            const guint *sides);

G_END_DECLS
