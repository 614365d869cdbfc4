/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* Every deck that can be played, as MmDeck, the built-in ones first. */
GPtrArray *mm_library_list (void);

/* Opens the deck with this id, and no other. Fails unless it can be played. */
MmDeck *mm_library_open (const char *id, GError **error);

/* Opens the deck that a person means by NAME: an id or a title, in any letter case. */
MmDeck *mm_library_find (const char *name, GError **error);

/* Whether DECK has all its files and enough pairs for a game. */
gboolean mm_library_check (const MmDeck *deck, GError **error);

/* Sorts an array of MmDeck by title. */
void mm_library_sort (GPtrArray *decks);

G_END_DECLS
