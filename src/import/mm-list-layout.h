/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/mm-guess-columns.h"
#include "import/mm-plan.h"

G_BEGIN_DECLS

/* Where a list's pairs are in its file: as the user's options say, and else as it is guessed. */
typedef struct
{
  const MmTable *table;
  guint top;   /* the rows above this one are titles */
  guint start; /* the first that can be a pair */
  const char *headings[MM_TABLE_COLUMNS];
  MmColumns columns;    /* both sides are the same column for cards alike */
  gboolean both_needed; /* else a row with no second side is two cards alike */
} MmListLayout;

/* Settles the worksheet, the heading row and the columns, and puts those guesses in PLAN. FALSE
 * if there is nothing to read, or with the plan's error set. */
gboolean mm_list_layout_find (MmListLayout *self,
                              GPtrArray *book,
                              const MmImportOptions *options,
                              MmPlan *plan);

G_END_DECLS
