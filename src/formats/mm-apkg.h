/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

/* A package of Anki: a ZIP archive of a collection, a list of media, and those under numbers. */

/* The newest collection among the ENTRIES of an archive, which are a set. NULL if there is none. */
const char *mm_apkg_find_collection (GHashTable *entries);

/* Whether the package of that collection has all its entries packed again, with zstd. */
gboolean mm_apkg_is_packed (const char *collection);

/* Adds the notes to BOOK. Returns a table from each entry that is a picture or a sound to its name.
 */
GHashTable *mm_apkg_read (const char *path,
                          GHashTable *entries,
                          GPtrArray *book,
                          MmNotes *notes,
                          GError **error);

G_END_DECLS
