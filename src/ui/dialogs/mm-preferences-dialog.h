/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

#define MM_TYPE_PREFERENCES_DIALOG (mm_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmPreferencesDialog, mm_preferences_dialog, MM, PREFERENCES_DIALOG, MmDialog)

/* Shows the current player's. */
void mm_preferences_dialog_present (GtkWindow *parent, MmSession *session, MmProfiles *profiles);

G_END_DECLS
