/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-dealer.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

#define MM_TYPE_PREFERENCES (mm_preferences_get_type ())
G_DECLARE_FINAL_TYPE (MmPreferences, mm_preferences, MM, PREFERENCES, MmDialog)

MmDialog *mm_preferences_new (MmDealer *dealer);

G_END_DECLS
