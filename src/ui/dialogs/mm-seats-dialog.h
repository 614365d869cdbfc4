/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Who plays, their names, and the computer's pace. */
#define MM_TYPE_SEATS_DIALOG (mm_seats_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmSeatsDialog, mm_seats_dialog, MM, SEATS_DIALOG, MmDialog)

MmDialog *mm_seats_dialog_new (MmSession *session, MmProfiles *profiles);

G_END_DECLS
