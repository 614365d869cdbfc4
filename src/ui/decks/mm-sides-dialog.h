/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-deck-edit.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Sets the languages of a deck's two sides, and swaps the sides. */
#define MM_TYPE_SIDES_DIALOG (mm_sides_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmSidesDialog, mm_sides_dialog, MM, SIDES_DIALOG, MmDialog)

/* PARENT keeps EDIT alive. */
void mm_sides_dialog_present (GtkWindow *parent, MmDeckEdit *edit);

G_END_DECLS
