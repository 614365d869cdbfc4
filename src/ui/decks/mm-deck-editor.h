/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "formats/mm-media.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Edits a deck's title and pairs. A deck of the library is stored after each change. One whose id
 * is empty is a draft, which is stored when the player keeps it. As it closes on a stored deck, the
 * editor emits "done" with the deck's id. */
#define MM_TYPE_DECK_EDITOR (mm_deck_editor_get_type ())
G_DECLARE_FINAL_TYPE (MmDeckEditor, mm_deck_editor, MM, DECK_EDITOR, MmDialog)

/* DECK is changed in place. NOTES says what its import passed over, and is NULL for any other. */
MmDeckEditor *mm_deck_editor_present (GtkWindow *parent,
                                      GSettings *settings,
                                      MmDeck *deck,
                                      MmMedia *media,
                                      GPtrArray *notes);

G_END_DECLS
