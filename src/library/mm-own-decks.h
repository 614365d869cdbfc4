/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* The player's own decks, each a folder named after its id. */

/* The ids, without reading any deck. */
GStrv mm_own_decks_list (void);

gboolean mm_own_decks_contain (const char *id);

/* Reads a deck whether or not it can be played. */
MmDeck *mm_own_decks_load (const char *id, GError **error);

/* Stores a new deck, all of it or nothing, and returns it as stored. */
MmDeck *mm_own_decks_add (const MmDeck *deck, GError **error);

/* Stores the changes to a deck that was loaded or added. */
gboolean mm_own_decks_save (const MmDeck *deck, GError **error);

/* TITLE, with a number after it if a deck other than ID has that title. */
char *mm_own_decks_make_title_unique (const char *title, const char *id);

/* A deleted deck can be restored until mm_own_decks_purge(). */
gboolean mm_own_decks_delete (const char *id, GError **error);
gboolean mm_own_decks_restore (const char *id, GError **error);

/* Removes the deleted decks for good, and what a killed program left half stored. */
void mm_own_decks_purge (void);

/* Removes the pictures and sounds that the stored deck no longer uses. */
void mm_own_decks_prune (const char *id);

G_END_DECLS
