/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "deck/mm-deck.h"
#include "formats/mm-media.h"
#include "sound/mm-sounds.h"

G_BEGIN_DECLS

/* The name, the picture and the sound of one side of a pair. It belongs in an MmDialog. */
#define MM_TYPE_SIDE_EDITOR (mm_side_editor_get_type ())
G_DECLARE_FINAL_TYPE (MmSideEditor, mm_side_editor, MM, SIDE_EDITOR, AdwPreferencesGroup)

/* POSITION is 0 for the first side and 1 for the second. */
void mm_side_editor_set_up (MmSideEditor *self, guint position, MmMedia *media, MmSounds *sounds);

/* NULL empties it. */
void mm_side_editor_load (MmSideEditor *self, const MmSide *side);

/* Fills SIDE, whose name is NULL if none is entered. Returns whether anything is. */
gboolean mm_side_editor_read (MmSideEditor *self, MmSide *side);

/* Focuses the name and selects it, so that typing replaces it. */
void mm_side_editor_focus (MmSideEditor *self);

G_END_DECLS
