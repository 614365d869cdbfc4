/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-pair-form.h"

G_BEGIN_DECLS

/* Chooses the square of a side's picture to keep. Its "closed" signal comes when it has been
 * cropped, or is not to be. */
#define MM_TYPE_CROP_VIEW (mm_crop_view_get_type ())
G_DECLARE_FINAL_TYPE (MmCropView, mm_crop_view, MM, CROP_VIEW, GtkBox)

/* FORM outlasts it. */
GtkWidget *mm_crop_view_new (MmPairForm *form, guint side);

G_END_DECLS
