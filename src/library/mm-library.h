/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-deck-item.h"

G_BEGIN_DECLS

/* The decks that a player can choose, as a GListModel of MmDeckItem: the built-in ones, then those
 * in its folder by title. It also knows the drafts and the bin. Nothing is read until it is asked
 * for, and opening one deck reads no other. mm-shelving.h moves decks in and out. */
#define MM_TYPE_LIBRARY (mm_library_get_type ())
G_DECLARE_FINAL_TYPE (MmLibrary, mm_library, MM, LIBRARY, GObject)

/* The name of its folder, among the game's stored files. */
#define MM_LIBRARY_FOLDER "decks"

MmLibrary *mm_library_new (const char *folder);

/* Opens the deck with this id, and no other. Fails unless it can be played. */
MmDeck *mm_library_open (MmLibrary *self, const char *id, GError **error);

/* Whether that would be quick. If not, a job reads the deck, and the "prepared" signal says when it
 * is worth asking again. The last few decks are kept, so an opened deck must not be changed. */
gboolean mm_library_prepare (MmLibrary *self, const char *id);

/* Opens the deck that a person means by NAME: an id or a title, in any letter case. */
MmDeck *mm_library_find (MmLibrary *self, const char *name, GError **error);

/* The items on one shelf. Those in the bin have the latest first. */
GListModel *mm_library_get_shelf (MmLibrary *self, MmShelf shelf);

/* The first item on SHELF with this id, or NULL. */
MmDeckItem *mm_library_lookup (MmLibrary *self, MmShelf shelf, const char *id);

/* The deck that NAME is the title of, or NULL. */
MmDeckItem *mm_library_lookup_title (MmLibrary *self, const char *name);

/* Brings the lists up to date with the disk. */
void mm_library_refresh (MmLibrary *self);

/* The folder of SHELF or, with an ID, where that deck would be on it. */
char *mm_library_get_folder (MmLibrary *self, MmShelf shelf, const char *id);

/* Ids of the player's decks are safe as the names of folders. */
char *mm_library_make_id (void);
gboolean mm_library_is_own_id (const char *id);

G_END_DECLS
