/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/mm-job.h"
#include "import/mm-media.h"
#include "import/mm-plan.h"

G_BEGIN_DECLS

/* Turns a person's files into a deck: open them, look at the plan and correct its guesses, then
 * finish. It never touches the library: the deck's pictures and sounds are copied to MEDIA.
 *
 * One thread at a time may use it. Opening and finishing can take long, so a window does each in an
 * MmJob. Wherever JOB is taken, it gets the progress and can cancel, and it may be NULL. */
typedef struct _MmImport MmImport;

MmImport *mm_import_new (MmMedia *media);
void mm_import_free (MmImport *self);

/* Reads a list, a package, an exported deck, or folders and files of pictures and sounds. */
gboolean mm_import_open (MmImport *self, const char *const *paths, GError **error);

/* Opens a list from the clipboard instead. */
void mm_import_paste (MmImport *self, const char *text);

/* The plan of an open import. It lasts until an option or a group is next set. */
const MmPlan *mm_import_get_plan (MmImport *self);

/* NULL goes back to the guess. The options that depend on this one go back to theirs. */
void mm_import_set_option (MmImport *self, MmImportOption option, const char *value);
void mm_import_set_group_taken (MmImport *self, const char *group, gboolean taken);

/* Carries out the plan. Fails unless the deck can be played. */
MmDeck *mm_import_finish (MmImport *self, MmJob *job, GError **error);

/* Makes a pair of each tile of the picture at PATH, in place of opening and finishing. */
MmDeck *mm_import_cut_sprite_sheet (MmImport *self,
                                    const char *path,
                                    guint columns,
                                    guint rows,
                                    MmJob *job,
                                    GError **error);

/* A new array of sentences that say what was passed over, also after a failure. */
GPtrArray *mm_import_list_notes (MmImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmImport, mm_import_free)

G_END_DECLS
