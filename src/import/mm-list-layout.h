/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/mm-guess-columns.h"
#include "import/mm-plan.h"

G_BEGIN_DECLS

/* Where a list's pairs are in its table: as the user's options say, and else as it is guessed. */
typedef struct
{
  const MmTable *table;
  guint top;   /* the rows above this one are titles */
  guint start; /* the first that can be a pair */
  const char *headings[MM_TABLE_COLUMNS];
  MmColumns columns;         /* both sides are the same column for cards alike */
  gboolean both_needed;      /* else a row with no second side is two cards alike */
  gboolean dash_is_empty[2]; /* for each side, whether "-" stands for nothing */
} MmListLayout;

/* The cell of ROW that is the first or the second SIDE. */
MmCell mm_list_layout_get_side (const MmListLayout *self, const MmTableRow *row, guint side);

/* Settles the heading row and the columns, and puts those guesses in PLAN. FALSE
 * if there is nothing to read, or with the plan's error set. */
gboolean mm_list_layout_find (MmListLayout *self,
                              const MmTable *table,
                              const MmImportOptions *options,
                              MmPlan *plan);

G_END_DECLS
