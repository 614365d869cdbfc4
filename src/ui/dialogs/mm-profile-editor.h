/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* The page of a dialog that asks for a profile's name and face, and can delete it. */
#define MM_TYPE_PROFILE_EDITOR (mm_profile_editor_get_type ())
G_DECLARE_FINAL_TYPE (MmProfileEditor, mm_profile_editor, MM, PROFILE_EDITOR, AdwBin)

/* Shows it over the page that DIALOG has. An ID of 0 adds a profile. */
void mm_profile_editor_push (MmDialog *dialog, MmProfiles *profiles, MmProfileId id);

/* Adds a profile, in a dialog of its own. */
void mm_profile_editor_present (GtkWindow *parent, MmProfiles *profiles);

G_END_DECLS
