/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-player.h"

G_BEGIN_DECLS

/* The drafts, the player's decks and the built-in ones, with all that can be done to one of them.
 * It belongs in an MmDialog over the game's window, whose "win.play-deck" and "win.practise" it
 * activates. It emits "edit" with an MmDeckItem. */
#define MM_TYPE_DECK_LIST (mm_deck_list_get_type ())
G_DECLARE_FINAL_TYPE (MmDeckList, mm_deck_list, MM, DECK_LIST, AdwBin)

void mm_deck_list_set_up (MmDeckList *self, MmPlayer *player);

/* FALSE if the list has no such deck. */
gboolean mm_deck_list_focus (MmDeckList *self, const char *id);

void mm_deck_list_restore (MmDeckList *self, MmDeckItem *binned);

/* Brings back the deck that was deleted last. */
void mm_deck_list_undo (MmDeckList *self);

G_END_DECLS
