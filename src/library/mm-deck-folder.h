/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* A deck as it lies on the disk: a folder with its list of cards and its pictures and sounds. */

gboolean mm_deck_folder_exists (const char *folder);

/* Reads a deck whether or not it can be played. */
MmDeck *mm_deck_folder_read (const char *folder, const char *id, GError **error);

/* As much of the deck as holds its title and its first N_PAIRS pairs, in a time that does not grow
 * with its size. NULL if it cannot be read. */
MmDeck *mm_deck_folder_read_start (const char *folder, const char *id, guint n_pairs);

/* The list of cards as it is stored. */
GBytes *mm_deck_folder_read_cards (const char *folder, GError **error);

/* Gives FOLDER its own copies of the deck's pictures and sounds. */
gboolean mm_deck_folder_bring_media (const MmDeck *deck,
                                     const char *folder,
                                     gboolean durable,
                                     GError **error);

/* Stores DECK with its own copies of the media. If DURABLE, what this adds outlasts a power cut. */
gboolean
mm_deck_folder_write (const MmDeck *deck, const char *folder, gboolean durable, GError **error);

/* The same, and returns the list of cards that it stored. */
GBytes *
mm_deck_folder_store (const MmDeck *deck, const char *folder, gboolean durable, GError **error);

/* Makes everything in FOLDER outlast a power cut. */
gboolean mm_deck_folder_sync (const char *folder, GError **error);

/* Removes the media that the stored deck no longer uses, and what a kill left half written. */
void mm_deck_folder_prune (const char *folder);

/* Whether DECK has all its files and enough pairs for a game. */
gboolean mm_deck_check (const MmDeck *deck, GError **error);

G_END_DECLS
