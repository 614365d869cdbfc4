/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* The list of cards in a deck's folder or exported file. docs/decks.md describes it. */

#define MM_DECK_FILE_NAME "deck.json"
#define MM_DECK_MEDIA_FOLDER "media"
#define MM_DECK_FILE_VERSION 2

/* The id of a deck from a file that has none, as in version 1. */
#define MM_DECK_FILE_NO_ID "?"

/* The sides' pictures and sounds are given as paths below FOLDER, which may be empty. An empty
 * ID stands for the file's own. */
MmDeck *mm_deck_file_parse (GBytes *bytes, const char *id, const char *folder, GError **error);

/* The deck with no more than its first N_PAIRS pairs, from BYTES that may be only the start of the
 * file. NULL if they are too few for that, or damaged. */
MmDeck *mm_deck_file_parse_start (GBytes *bytes, guint n_pairs, const char *id, const char *folder);

GBytes *mm_deck_file_print (const MmDeck *deck);

/* Where the deck's file says that the picture or sound at PATH is: "media/NAME". */
char *mm_deck_file_get_media_name (const char *path);

/* The path of each of the deck's pictures and sounds, once. The strings are the deck's. */
GPtrArray *mm_deck_file_list_media (const MmDeck *deck);

G_END_DECLS
