/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

#define MM_TYPE_PREFERENCES_DIALOG (mm_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmPreferencesDialog, mm_preferences_dialog, MM, PREFERENCES_DIALOG, MmDialog)

MmDialog *mm_preferences_dialog_new (MmSession *session, MmPlayer *player);

G_END_DECLS
