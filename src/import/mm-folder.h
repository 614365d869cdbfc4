/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/mm-plan.h"

G_BEGIN_DECLS

/* Pictures and sounds as loose files. Those of one stem make one pair. */

/* Finds them in PATHS, which are files or folders. */
GArray *mm_folder_scan (const char *const *paths, MmNotes *notes, GError **error);

void
mm_folder_plan (GArray *files, const char *title, const MmImportOptions *options, MmPlan *plan);

G_END_DECLS
