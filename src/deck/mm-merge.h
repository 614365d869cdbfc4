/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* Joins two edits of BASE, pair by pair, by id. A pair that both changed is kept in both forms, and
 * one that was removed in one and changed in the other is kept. Of two new titles or languages,
 * MINE is taken. */
MmDeck *mm_deck_merge (const MmDeck *base, const MmDeck *mine, const MmDeck *theirs);

G_END_DECLS
