/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-media.h"
#include "formats/mm-plan.h"

G_BEGIN_DECLS

/* Turns a person's files into a deck: open them, look at the plan and answer its questions, then
 * finish. It never touches the library: the deck's pictures and sounds are copied to MEDIA. One
 * thread at a time may run it, while another watches its progress or cancels it. */
typedef struct _MmImport MmImport;

MmImport *mm_import_new (MmMedia *media, GCancellable *cancellable);
void mm_import_free (MmImport *self);

/* Reads a list, a package, an exported deck, or folders and files of pictures and sounds. */
gboolean mm_import_open (MmImport *self, const char *const *paths, GError **error);
void mm_import_paste (MmImport *self, const char *text);

/* Of an open import. It lasts until the next answer. */
const MmPlan *mm_import_get_plan (MmImport *self);

/* Also forgets the answers that depended on this one. */
void mm_import_answer (MmImport *self, MmAsk ask, const char *value);
void mm_import_set_group_taken (MmImport *self, const char *group, gboolean taken);

/* Carries out the plan. Fails unless the deck can be played. */
MmDeck *mm_import_finish (MmImport *self, GError **error);

/* Opens and finishes. */
MmDeck *mm_import_read (MmImport *self, const char *const *paths, GError **error);

/* Cuts a sprite sheet into pairs. */
MmDeck *
mm_import_read_sheet (MmImport *self, const char *path, guint columns, guint rows, GError **error);

/* Sentences that say what was passed over, also after a failure. They last until the next call. */
GPtrArray *mm_import_get_notes (MmImport *self);

/* From 0 to 1. */
double mm_import_get_progress (MmImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmImport, mm_import_free)

G_END_DECLS
