/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-pair-form.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Chooses the square of a picture that its card shows. */
#define MM_TYPE_CROP_DIALOG (mm_crop_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmCropDialog, mm_crop_dialog, MM, CROP_DIALOG, MmDialog)

/* PARENT keeps FORM alive, and says so if the picture cannot be read. */
void mm_crop_dialog_present (MmDialog *parent, MmPairForm *form, guint side);

G_END_DECLS
