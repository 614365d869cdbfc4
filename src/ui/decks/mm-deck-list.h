/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* The built-in decks, or the player's own with the means to export and delete them. It belongs in
 * an MmDialog. It emits "play" with an id, and "edit" with an MmDeck that is the handler's to
 * change. */
#define MM_TYPE_DECK_LIST (mm_deck_list_get_type ())
G_DECLARE_FINAL_TYPE (MmDeckList, mm_deck_list, MM, DECK_LIST, AdwPreferencesGroup)

void mm_deck_list_set_up (MmDeckList *self, GSettings *settings, gboolean own);

/* Reads the decks again. */
void mm_deck_list_reload (MmDeckList *self);

/* FALSE if the list has no such deck. */
gboolean mm_deck_list_focus (MmDeckList *self, const char *id);

/* Brings back the deck that was deleted last. */
void mm_deck_list_undo (MmDeckList *self);

G_END_DECLS
