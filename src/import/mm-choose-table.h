/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"
#include "import/mm-plan.h"

G_BEGIN_DECLS

/* Which worksheet of a workbook, or which note types of an Anki package, hold the list. */

/* NULL if BOOK has no table of that NAME, which may be NULL. */
const MmTable *mm_choose_table_by_name (GPtrArray *book, const char *name);

/* The one that the options name, or else the likeliest. Puts that guess in PLAN, with notes on
 * what is hidden. NULL if none has rows, or with the plan's error set. */
const MmTable *mm_choose_table (GPtrArray *book, const MmImportOptions *options, MmPlan *plan);

/* Note types that have the fields in the two columns SIDES of TABLE are one list with it, unless
 * the options name one. Returns a new book with that list as its table, or NULL if there are none.
 */
GPtrArray *mm_choose_table_join (GPtrArray *book,
                                 const MmTable *table,
                                 const guint *sides,
                                 const MmImportOptions *options,
                                 MmPlan *plan);

G_END_DECLS
