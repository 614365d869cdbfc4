/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-library.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* The deleted decks. It closes as one is chosen, and emits "chosen" with its MmDeckItem. */
#define MM_TYPE_BIN_DIALOG (mm_bin_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmBinDialog, mm_bin_dialog, MM, BIN_DIALOG, MmDialog)

MmBinDialog *mm_bin_dialog_present (GtkWindow *parent, MmLibrary *library);

G_END_DECLS
