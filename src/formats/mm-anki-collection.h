/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-anki-note.h"

G_BEGIN_DECLS

/* Reads Anki's SQLite database, of any schema from 11 on, which it takes. Each kind of note with
 * fields of its own is a table in BOOK, the largest first. A note's deck and tags follow its
 * fields. */
gboolean mm_anki_collection_read (GBytes *database,
                                  const MmAnkiContext *context,
                                  GPtrArray *book,
                                  GError **error);

G_END_DECLS
