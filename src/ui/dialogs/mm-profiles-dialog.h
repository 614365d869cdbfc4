/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Lists the profiles, to add, edit, delete and restore them. */
#define MM_TYPE_PROFILES_DIALOG (mm_profiles_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmProfilesDialog, mm_profiles_dialog, MM, PROFILES_DIALOG, MmDialog)

/* While there is nothing to list but the first profile, this goes straight to adding one. */
void mm_profiles_dialog_present (GtkWindow *parent, MmProfiles *profiles);

G_END_DECLS
