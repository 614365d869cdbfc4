/* SPDX-License-Identifier: MIT */

#pragma once

#include "decks/mm-deck.h"

G_BEGIN_DECLS

/* Every deck that can be played, as MmDeck, the built-in ones first. */
GPtrArray *mm_library_list (void);

/* Opens the deck with this id, and no other. */
MmDeck *mm_library_open (const char *id, GError **error);

/* Opens the deck that a person means by NAME: an id or a title, in any letter case. */
MmDeck *mm_library_find (const char *name, GError **error);

G_END_DECLS
