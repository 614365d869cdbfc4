/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/mm-media.h"
#include "library/mm-deck-edit.h"

G_BEGIN_DECLS

/* The pair in hand, as its two sides are filled in. Every change goes to the deck at once: with one
 * side the pair is two cards alike, and with none it is not in the deck. Pictures and sounds come
 * by a job, and go to the pair that they were meant for even if another is in hand by then.
 *
 * Signals: "changed"; and "told", with a sentence about what the eye can see. */
#define MM_TYPE_PAIR_FORM (mm_pair_form_get_type ())
G_DECLARE_FINAL_TYPE (MmPairForm, mm_pair_form, MM, PAIR_FORM, GObject)

/* What Enter has led to. */
typedef enum
{
  MM_FORM_SECOND_SIDE,
  MM_FORM_ADDED, /* and another new pair is in hand */
  MM_FORM_NAMED, /* and the next pair that needs a name is in hand */
  MM_FORM_DONE,
} MmFormStep;

/* The deck's first pair is in hand, or else a new one. */
MmPairForm *mm_pair_form_new (MmDeckEdit *edit);

/* Takes another pair in hand. An ID of 0 begins a new one. */
void mm_pair_form_open (MmPairForm *self, MmPairId id);

MmPairId mm_pair_form_get_id (MmPairForm *self);

/* Its name is NULL until it has one. The second side of two cards alike is empty. */
const MmSide *mm_pair_form_get_side (MmPairForm *self, guint side);
gboolean mm_pair_form_is_empty (MmPairForm *self, guint side);

/* The one to begin with: the first, unless only the second needs a name. */
guint mm_pair_form_get_first_side (MmPairForm *self);

/* Fails if the deck is full. */
gboolean mm_pair_form_type_name (MmPairForm *self, guint side, const char *typed, GError **error);

/* For Enter after the name of SIDE. */
MmFormStep mm_pair_form_go_on (MmPairForm *self, guint side);

/* Whether a side with a sound prints its name too, or is a sound card. */
void mm_pair_form_show_word (MmPairForm *self, guint side, gboolean shown);

/* Each names the side, if it has no name. */
void mm_pair_form_add_file (MmPairForm *self, guint side, MmMediaKind kind, const char *path);
void mm_pair_form_add_png (MmPairForm *self, guint side, GBytes *png);

void mm_pair_form_remove_media (MmPairForm *self, guint side, MmMediaKind kind);

/* Removes the pair from the deck, and takes the one in its place in hand. */
void mm_pair_form_remove_pair (MmPairForm *self);

/* The recording becomes the side's sound when it stops, as it does when another pair is taken in
 * hand. One side is recorded at a time. */
void mm_pair_form_record (MmPairForm *self, guint side);
void mm_pair_form_stop_recording (MmPairForm *self);
gboolean mm_pair_form_is_recording (MmPairForm *self, guint side);

/* The side's picture as it was before any crop since the pair was taken in hand. */
const char *mm_pair_form_get_uncropped (MmPairForm *self, guint side);
void mm_pair_form_crop (MmPairForm *self, guint side, const MmCrop *crop);

G_END_DECLS
