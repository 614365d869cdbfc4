/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* Writes the changes to one stored deck, which other copies of the game may be changing too. Any
 * thread may call it. */
typedef struct _MmDeckWriter MmDeckWriter;

/* DECK is as it is stored in the library's folder ROOT. If it is not there, it is added with the
 * first change. */
MmDeckWriter *mm_deck_writer_new (const char *root, MmDeck *deck);
void mm_deck_writer_free (MmDeckWriter *self);

/* Returns what it has stored: DECK or, if someone else has changed the stored deck, both edits
 * joined. NEWS is then set to a sentence that says so. What cannot be read is never written over.
 */
MmDeck *mm_deck_writer_store (MmDeckWriter *self, MmDeck *deck, char **news, GError **error);

/* As in mm-deck-folder.h, for the deck's folder. */
char *mm_deck_writer_take_file (MmDeckWriter *self, const char *source, GError **error);
MmDeck *mm_deck_writer_take_media (MmDeckWriter *self, const MmDeck *pairs, GError **error);

/* Waits for a write that is under way. All later ones fail with G_IO_ERROR_CANCELLED. */
void mm_deck_writer_stop (MmDeckWriter *self);

/* Whether the stored deck is still as it was last written here. If so, and nobody else is editing
 * it, this removes the media that it no longer uses or, if UNWANTED, the whole deck. */
gboolean mm_deck_writer_finish (MmDeckWriter *self, gboolean unwanted);

G_END_DECLS
