/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/mm-job.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Shows the progress of an import and a Cancel button, once it has taken a moment. */
#define MM_TYPE_IMPORT_DIALOG (mm_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmImportDialog, mm_import_dialog, MM, IMPORT_DIALOG, MmDialog)

/* JOB lasts until the dialog is ended, which also frees it. */
MmImportDialog *mm_import_dialog_begin (GtkWindow *parent, MmJob *job);
void mm_import_dialog_end (MmImportDialog *self);

G_END_DECLS
