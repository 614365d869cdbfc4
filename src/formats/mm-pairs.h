/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-plan.h"

G_BEGIN_DECLS

/* Makes the pairs of a list, whatever its format, from one of the tables in BOOK. The deck is
 * called TITLE unless the list has a title line. */
void mm_pairs_plan (GPtrArray *book, const char *title, const MmAnswers *answers, MmPlan *plan);

G_END_DECLS
