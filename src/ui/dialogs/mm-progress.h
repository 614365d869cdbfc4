/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* For one size at a time: the trend, a chart, the bests and the latest games. */
#define MM_TYPE_PROGRESS (mm_progress_get_type ())
G_DECLARE_FINAL_TYPE (MmProgress, mm_progress, MM, PROGRESS, MmDialog)

MmDialog *mm_progress_new (MmProfiles *profiles);

G_END_DECLS
