/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-pair-form.h"
#include "sound/mm-sounds.h"

G_BEGIN_DECLS

/* The name, the picture and the sound of one side of an MmPairForm. It belongs in an MmDialog, and
 * emits "entered" at Enter in the name. */
#define MM_TYPE_SIDE_EDITOR (mm_side_editor_get_type ())
G_DECLARE_FINAL_TYPE (MmSideEditor, mm_side_editor, MM, SIDE_EDITOR, AdwPreferencesGroup)

/* SIDE is 0 for the first and 1 for the second. */
void mm_side_editor_set_up (MmSideEditor *self, guint side, MmSounds *sounds);
void mm_side_editor_load (MmSideEditor *self, MmPairForm *form);

/* Focuses the name and selects it, so that typing replaces it. */
void mm_side_editor_focus (MmSideEditor *self);

G_END_DECLS
