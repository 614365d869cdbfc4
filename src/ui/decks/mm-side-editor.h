/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-pair-form.h"
#include "sound/mm-sounds.h"

G_BEGIN_DECLS

/* One side of the pair in hand: its card, its word, its picture and its sound.
 *
 * Signals: "entered", for Enter after the word; and "crop". */
#define MM_TYPE_SIDE_EDITOR (mm_side_editor_get_type ())
G_DECLARE_FINAL_TYPE (MmSideEditor, mm_side_editor, MM, SIDE_EDITOR, AdwBin)

void mm_side_editor_set_up (MmSideEditor *self, MmPairForm *form, guint side, MmSounds *sounds);

/* It stands over the card, and is the side's language or its number. */
void mm_side_editor_set_language (MmSideEditor *self, const char *tag);

/* A picture or a sound. */
void mm_side_editor_add_file (MmSideEditor *self, const char *path);

G_END_DECLS
