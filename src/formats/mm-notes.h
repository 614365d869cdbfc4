/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What an import has to say. Things that are passed over for one reason share one note. */
typedef struct _MmNotes MmNotes;

typedef enum
{
  MM_SUBJECT_FILE,
  MM_SUBJECT_LINE,
  MM_SUBJECT_ROW,
  MM_SUBJECT_COLUMN,
  MM_SUBJECT_CARD,
  MM_SUBJECT_TILE,
} MmSubject;

MmNotes *mm_notes_new (void);
void mm_notes_free (MmNotes *self);

void mm_notes_add (MmNotes *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* REASON is a sentence. */
void mm_notes_pass_over (MmNotes *self, MmSubject subject, guint number, const char *reason);
void mm_notes_pass_over_file (MmNotes *self, const char *path, const char *reason);

void mm_notes_append (MmNotes *self, const MmNotes *other);

/* The notes as sentences, which are a few dozen at most. */
GPtrArray *mm_notes_print (const MmNotes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmNotes, mm_notes_free)

G_END_DECLS
