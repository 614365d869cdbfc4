/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "formats/mm-media.h"

G_BEGIN_DECLS

/* Turns a person's files into a deck. It never touches the library: the deck's pictures and sounds
 * are copied to MEDIA. One thread may run it while another watches its progress or cancels it. */
typedef struct _MmImport MmImport;

MmImport *mm_import_new (MmMedia *media, GCancellable *cancellable);
void mm_import_free (MmImport *self);

/* Reads a word list, an H5P game, an exported deck, or folders and files of pictures and sounds.
 * Fails unless the deck can be played. */
MmDeck *mm_import_read (MmImport *self, const char *const *paths, GError **error);

/* Cuts a sprite sheet into pairs. */
MmDeck *
mm_import_read_sheet (MmImport *self, const char *path, guint columns, guint rows, GError **error);

/* Sentences that say what was passed over, also after a failure. */
GPtrArray *mm_import_get_notes (MmImport *self);

/* From 0 to 1. */
double mm_import_get_progress (MmImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmImport, mm_import_free)

G_END_DECLS
