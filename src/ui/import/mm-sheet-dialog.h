/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Asks for a sprite sheet's columns and rows, and shows the cut. */
#define MM_TYPE_SHEET_DIALOG (mm_sheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmSheetDialog, mm_sheet_dialog, MM, SHEET_DIALOG, MmDialog)

/* Emits "cut" with the path, the columns and the rows. */
MmSheetDialog *mm_sheet_dialog_present (GtkWindow *parent, const char *path);

G_END_DECLS
