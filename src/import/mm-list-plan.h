/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/mm-plan.h"

G_BEGIN_DECLS

/* Plans the pairs of a list. The deck is called TITLE unless the list has a title line. */

/* From one of the tables of a workbook or an Anki package. */
void mm_list_plan_book (GPtrArray *book,
                        const char *title,
                        const MmImportOptions *options,
                        MmPlan *plan);

/* From text, whose encoding and separator are guesses too. MARKDOWN is set where the name of its
 * file says so. */
void mm_list_plan_text (GBytes *bytes,
                        gboolean markdown,
                        const char *title,
                        const MmImportOptions *options,
                        MmPlan *plan);

G_END_DECLS
