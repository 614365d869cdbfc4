/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

/* How the fields of a file's notes are written. */
typedef struct
{
  gboolean html;
  gboolean from_anki; /* else only clozes and sounds are markup, as nobody types those by chance */
  GHashTable *media;  /* from a name in NFC to the package's own spelling of it; NULL for a text */
  MmNotes *notes;     /* told of what is passed over */
} MmAnkiContext;

/* Adds FIELDS to TABLE as Anki shows them: as a row, or as one for each deletion of a cloze. A
 * field may be NULL. */
void mm_anki_note_add (MmTable *table,
                       guint number,
                       char *const *fields,
                       guint n_fields,
                       const MmAnkiContext *context);

G_END_DECLS
