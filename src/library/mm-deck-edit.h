/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-deck-writer.h"
#include "library/mm-library.h"

G_BEGIN_DECLS

/* One of the player's decks while it is being changed. Every change is stored by a job as it is
 * made, and can be undone. The library gives out the changed deck at once.
 *
 * An edit lasts until it has been let go and all is stored, so one that cannot be stored waits for
 * mm_deck_edit_store() or mm_deck_edit_abandon(). A new deck that ends as it began is not kept.
 *
 * Signals: "changed"; and "told", with a sentence about a change from elsewhere. */
#define MM_TYPE_DECK_EDIT (mm_deck_edit_get_type ())
G_DECLARE_FINAL_TYPE (MmDeckEdit, mm_deck_edit, MM, DECK_EDIT, GObject)

/* The edit that the deck has already, or a new one. Quick if mm_library_prepare() says so. */
MmDeckEdit *mm_deck_edit_open (MmLibrary *library, const char *id, GError **error);

MmDeckEdit *mm_deck_edit_new_deck (MmLibrary *library);

/* Each change makes another deck, and leaves this one as it is. */
MmDeck *mm_deck_edit_get_deck (MmDeckEdit *self);

MmLibrary *mm_deck_edit_get_library (MmDeckEdit *self);

/* For a job that adds pictures or sounds, and holds the edit meanwhile. */
MmDeckWriter *mm_deck_edit_get_writer (MmDeckEdit *self);

/* For each key. An empty one leaves the title as it was before the typing. */
void mm_deck_edit_type_title (MmDeckEdit *self, const char *typed);
void mm_deck_edit_set_language (MmDeckEdit *self, guint side, const char *language);
void mm_deck_edit_swap_sides (MmDeckEdit *self);

/* Changes the pair with this id, or adds it at POSITION. A NULL second side is like the first, and
 * with no first side the pair is removed. Changes that are TYPED in a row are undone as one. */
gboolean mm_deck_edit_put_pair (MmDeckEdit *self,
                                MmPairId id,
                                guint position,
                                const MmSide *first,
                                const MmSide *second,
                                gboolean typed,
                                GError **error);

/* The next change is undone by itself, even if it is typed. */
void mm_deck_edit_end_typing (MmDeckEdit *self);

/* The media of PAIRS are in the deck's folder. Returns the id of the first, or 0. */
MmPairId mm_deck_edit_append (MmDeckEdit *self, const MmDeck *pairs, GError **error);

/* FALSE if there is nothing to undo. PAIR is set to the one that the change was to, or 0. */
gboolean mm_deck_edit_undo (MmDeckEdit *self, MmPairId *pair);

/* An edit in LIBRARY whose changes could not be stored, or NULL. */
MmDeckEdit *mm_deck_edit_find_failed (MmLibrary *library);

/* Tries again. */
void mm_deck_edit_store (MmDeckEdit *self);

/* The edit of this deck, if it has one, stores nothing more. */
void mm_deck_edit_abandon (MmLibrary *library, const char *id);

G_END_DECLS
