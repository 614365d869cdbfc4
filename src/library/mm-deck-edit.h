/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/mm-media.h"
#include "library/mm-library.h"

G_BEGIN_DECLS

/* What the editor does, without its window. Each change is stored at once, and a new deck is a
 * draft until it is kept.
 *
 * Signals: "changed", when the pairs that show have; and "told", with a sentence for the player. */
#define MM_TYPE_DECK_EDIT (mm_deck_edit_get_type ())
G_DECLARE_FINAL_TYPE (MmDeckEdit, mm_deck_edit, MM, DECK_EDIT, GObject)

MmDeckEdit *mm_deck_edit_new (MmLibrary *library, MmDeckItem *item, GError **error);

/* DECK has its files in MEDIA, and is changed in place. Both are NULL for an empty draft, which
 * is not stored before its first change. Any other is at the first mm_deck_edit_save(). */
MmDeckEdit *mm_deck_edit_new_draft (MmLibrary *library, MmDeck *deck, MmMedia *media);

/* Valid until the next change. */
const MmDeck *mm_deck_edit_get_deck (MmDeckEdit *self);
/* Where new pictures and sounds wait. */
MmMedia *mm_deck_edit_get_media (MmDeckEdit *self);
gboolean mm_deck_edit_is_draft (MmDeckEdit *self);

/* For each key: it is stored a moment later. An empty one leaves the title as it was. */
void mm_deck_edit_type_title (MmDeckEdit *self, const char *typed);
void mm_deck_edit_set_language (MmDeckEdit *self, guint side, const char *language);
void mm_deck_edit_swap_sides (MmDeckEdit *self);

/* Changes the pair with this id, or adds it. A NULL second side is like the first. */
gboolean mm_deck_edit_put_pair (MmDeckEdit *self,
                                MmPairId id,
                                const MmSide *first,
                                const MmSide *second,
                                GError **error);

/* Adds the pairs of DECK, which has its files in MEDIA. Returns the id of the first, or 0. */
MmPairId mm_deck_edit_append (MmDeckEdit *self, const MmDeck *deck, MmMedia *media, GError **error);

void mm_deck_edit_remove_pair (MmDeckEdit *self, guint pair);

/* Brings back the pair that was removed last, and returns its id, or 0. */
MmPairId mm_deck_edit_undo (MmDeckEdit *self, GError **error);

/* Shows only the pairs that mention TEXT, in any letter case. */
void mm_deck_edit_search (MmDeckEdit *self, const char *text);
/* The numbers of the pairs that show, as guint. */
const GArray *mm_deck_edit_get_shown (MmDeckEdit *self);

/* Stores what is not stored yet. A failure is "told". */
gboolean mm_deck_edit_save (MmDeckEdit *self);
/* The same, and a draft joins the library. */
gboolean mm_deck_edit_keep (MmDeckEdit *self);
/* Gives up the changes that could not be stored. */
void mm_deck_edit_abandon (MmDeckEdit *self);

G_END_DECLS
