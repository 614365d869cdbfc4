/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-deck-edit.h"

G_BEGIN_DECLS

/* One pair while it is being filled in. Pictures and sounds are copied on another thread. One that
 * arrives after the form was saved goes to the form's pair, wherever that is by then.
 *
 * Signals: "changed"; and "told", with a sentence for the player. */
#define MM_TYPE_PAIR_FORM (mm_pair_form_get_type ())
G_DECLARE_FINAL_TYPE (MmPairForm, mm_pair_form, MM, PAIR_FORM, GObject)

/* An ID of 0 begins a new pair. */
MmPairForm *mm_pair_form_new (MmDeckEdit *edit, MmPairId id);

MmPairId mm_pair_form_get_id (MmPairForm *self);

/* Its name is NULL until it has one. The second side of two cards alike is empty. */
const MmSide *mm_pair_form_get_side (MmPairForm *self, guint side);
gboolean mm_pair_form_is_empty (MmPairForm *self, guint side);

void mm_pair_form_type_name (MmPairForm *self, guint side, const char *typed);
/* Whether a side with a sound prints its name too, or is a sound card. */
void mm_pair_form_show_word (MmPairForm *self, guint side, gboolean shown);

/* Each names the side, if it has no name. BYTES are a PNG picture or a recording. */
void mm_pair_form_add_file (MmPairForm *self, guint side, MmMediaKind kind, const char *path);
void mm_pair_form_add_bytes (MmPairForm *self, guint side, MmMediaKind kind, GBytes *bytes);
void mm_pair_form_remove (MmPairForm *self, guint side, MmMediaKind kind);

/* The recording becomes the side's sound when it stops. One side is recorded at a time. */
void mm_pair_form_record (MmPairForm *self, guint side);
void mm_pair_form_stop_recording (MmPairForm *self);
gboolean mm_pair_form_is_recording (MmPairForm *self, guint side);

/* The side's picture as it was before any crop in this form. */
const char *mm_pair_form_get_uncropped (MmPairForm *self, guint side);
void mm_pair_form_crop (MmPairForm *self, guint side, const MmCrop *crop);

/* Puts the pair in the deck. On a failure, SIDE is the one to mend. */
gboolean mm_pair_form_save (MmPairForm *self, guint *side, GError **error);

G_END_DECLS
