/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-library.h"

G_BEGIN_DECLS

/* Moves whole decks into, within and out of a library, and refreshes its lists. */

/* TITLE, with a number after it if a deck other than ID has that title. */
char *mm_shelving_make_title (MmLibrary *library, const char *title, const char *id);

/* WANTED if it is an id that no deck or draft has, and else a new one. */
char *mm_shelving_make_id (MmLibrary *library, const char *wanted);

/* Puts the draft with this id among the player's decks, where it outlasts a power cut. */
gboolean mm_shelving_keep (MmLibrary *library, const char *id, GError **error);

/* Moves a deck or a draft to the bin. */
gboolean mm_shelving_delete (MmLibrary *library, MmDeckItem *item, GError **error);

/* Brings a deck back from the bin, and returns its item. It has a new id if its own is in use. */
MmDeckItem *mm_shelving_restore (MmLibrary *library, MmDeckItem *binned, GError **error);

/* The deck or draft that an imported DECK already is, or NULL. If there is none but an exported
 * DECK is another version of one, returns that and sets DIFFERS. */
MmDeckItem *mm_shelving_find_twin (MmLibrary *library, const MmDeck *deck, gboolean *differs);

/* Stores DECK under the id of OLD, which goes to the bin. */
gboolean mm_shelving_replace (MmLibrary *library, MmDeckItem *old, MmDeck *deck, GError **error);

/* Removes what has had its time in the bin, and what a kill left half stored. */
void mm_shelving_tidy (MmLibrary *library, gint64 now);

G_END_DECLS
