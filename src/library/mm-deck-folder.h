/* SPDX-License-Identifier: MIT */

#pragma once

#include <sys/file.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* A deck as it lies on the disk: a folder with its list of cards and its pictures and sounds. ROOT
 * is the library's folder, which holds them. Any thread may call these. */

#define MM_BIN_FOLDER "bin"

/* Where a new deck is put together. The first releases kept their drafts there. */
#define MM_INCOMING_FOLDER "drafts"

gboolean mm_deck_folder_exists (const char *folder);

/* Reads a deck whether or not it can be played. */
MmDeck *mm_deck_folder_read (const char *folder, const char *id, GError **error);

/* As much of the deck as holds its title and its first N_PAIRS pairs, in a time that does not grow
 * with its size. NULL if it cannot be read. */
MmDeck *mm_deck_folder_read_start (const char *folder, const char *id, guint n_pairs);

/* The list of cards as it is stored. */
GBytes *mm_deck_folder_read_cards (const char *folder, GError **error);

/* Gives FOLDER its own copy of a picture or a sound, and returns its path. */
char *mm_deck_folder_take_file (const char *folder, const char *source, GError **error);

/* The same for all of a deck's. Returns the deck with their new paths. */
MmDeck *mm_deck_folder_take_media (const char *folder, const MmDeck *deck, GError **error);

/* Stores DECK and its media so that they outlast a power cut, and returns its list of cards. */
GBytes *mm_deck_folder_write (const char *folder, const MmDeck *deck, GError **error);

/* Removes the media that the stored DECK does not use, and what a kill left half written. */
void mm_deck_folder_prune (const char *folder, const MmDeck *deck);

/* Moves FOLDER into ROOT, as the deck with this id. A TITLE that is not NULL replaces its own. */
gboolean mm_deck_folder_move_in (const char *root,
                                 const char *folder,
                                 const char *id,
                                 const char *title,
                                 GError **error);

/* Adds DECK to ROOT, whole or not at all. If it REPLACES the deck with its id, that goes to the
 * bin. The caller has locked ROOT. */
gboolean
mm_deck_folder_add (const char *root, const MmDeck *deck, gboolean replaces, GError **error);

/* A lock on a folder, against other threads and other copies of the game. It ends with its process,
 * so none is ever stale. */
typedef int MmFolderLock;

#define MM_NO_LOCK (-1)

/* OPERATION is that of flock(). */
MmFolderLock mm_folder_lock (const char *folder, int operation);
void mm_folder_unlock (MmFolderLock lock);

/* Makes ROOT if need be, and waits until nobody else writes in it. */
MmFolderLock mm_folder_lock_root (const char *root);

/* Whether DECK has all its files and enough pairs for a game. */
gboolean mm_deck_check (const MmDeck *deck, GError **error);

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (MmFolderLock, mm_folder_unlock, MM_NO_LOCK)

G_END_DECLS
