/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Play Together: who takes part, their names and colours, and the computer's pace. */
#define MM_TYPE_SEATS_DIALOG (mm_seats_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmSeatsDialog, mm_seats_dialog, MM, SEATS_DIALOG, MmDialog)

void mm_seats_dialog_present (GtkWindow *parent, MmProfiles *profiles);

G_END_DECLS
