/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "speech/mm-verdict.h"

G_BEGIN_DECLS

/* How a game ended, shown beside its finished board. */
#define MM_TYPE_RESULT (mm_result_get_type ())
G_DECLARE_FINAL_TYPE (MmResult, mm_result, MM, RESULT, AdwBin)

/* Called once. */
void mm_result_set (MmResult *self, MmRound *round, const MmOutcome *outcome, MmFigures figures);

G_END_DECLS
