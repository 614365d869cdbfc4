/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-plan.h"

G_BEGIN_DECLS

/* Plans the import of a list that is text, which also raises the questions of its encoding and its
 * separator. */
void mm_text_plan (GBytes *bytes, const char *title, const MmAnswers *answers, MmPlan *plan);

/* A typed list that was pasted into the one column of a workbook, as text again. Else NULL. */
GBytes *mm_text_plan_join (GPtrArray *book);

G_END_DECLS
