/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-guess-columns.h"
#include "formats/mm-plan.h"

G_BEGIN_DECLS

/* How a table is to be read: the user's answers where there are any, and else the guesses. */
typedef struct
{
  const MmTable *table;
  guint top;   /* the rows above this one are titles */
  guint start; /* the first that can be a pair */
  const char *headings[MM_TABLE_COLUMNS];
  MmColumns columns;    /* both sides are the same column for cards alike */
  gboolean both_needed; /* else a row with no second side is two cards alike */
} MmReading;

/* Settles the worksheet, the heading row and the columns, and puts those questions in PLAN. FALSE
 * if there is nothing to read, or with the plan's error set. */
gboolean
mm_reading_settle (MmReading *self, GPtrArray *book, const MmAnswers *answers, MmPlan *plan);

G_END_DECLS
