/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

/* The pictures and sounds that a package of Anki holds. */
typedef struct
{
  GHashTable *names; /* a set */
  MmNotes *notes;    /* told of each that a field names and the package lacks */
} MmAnkiMedia;

/* Adds FIELDS to TABLE as a row, or as one for each deletion if it is a cloze. A field may be NULL.
 * References to pictures and sounds are dropped unless MEDIA, which may be NULL, has them. */
void mm_anki_note_add (MmTable *table,
                       guint number,
                       char *const *fields,
                       guint n_fields,
                       gboolean html,
                       const MmAnkiMedia *media);

G_END_DECLS
