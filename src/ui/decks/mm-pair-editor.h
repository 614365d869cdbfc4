/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-pair-form.h"
#include "round/mm-preferences.h"

G_BEGIN_DECLS

/* Both sides of the pair in hand, and the cropping of a picture in their place. Its "done" signal
 * says that the player wants to go back to the list. */
#define MM_TYPE_PAIR_EDITOR (mm_pair_editor_get_type ())
G_DECLARE_FINAL_TYPE (MmPairEditor, mm_pair_editor, MM, PAIR_EDITOR, AdwBin)

/* EDIT and FORM outlast it. */
void mm_pair_editor_set_up (MmPairEditor *self,
                            MmDeckEdit *edit,
                            MmPairForm *form,
                            const MmPreferences *preferences);

/* Each goes to the side that has the focus, or else to the first. */
void mm_pair_editor_add_file (MmPairEditor *self, const char *path);
void mm_pair_editor_add_png (MmPairEditor *self, GBytes *png);

/* FALSE if no picture is being cropped. */
gboolean mm_pair_editor_stop_cropping (MmPairEditor *self);

G_END_DECLS
