/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "formats/mm-notes.h"

G_BEGIN_DECLS

/* A name must tell its picture or sound from those of other pairs. Where it does not, or is too
 * long to hear at each turn, this gives the side one such as "picture 7", which the editor points
 * out. Takes DECK, and returns it or a changed copy. */
MmDeck *mm_numbered_names_give (MmDeck *deck, MmNotes *notes);

G_END_DECLS
