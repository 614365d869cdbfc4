/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Asks for the sum that leads out of simple mode. */
#define MM_TYPE_LEAVE_SIMPLE_DIALOG (mm_leave_simple_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmLeaveSimpleDialog,
                      mm_leave_simple_dialog,
                      MM,
                      LEAVE_SIMPLE_DIALOG,
                      MmDialog)

void mm_leave_simple_dialog_present (GtkWindow *parent, MmProfiles *profiles);

G_END_DECLS
