/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-library.h"
#include "round/mm-round.h"

G_BEGIN_DECLS

/* The games under way that outlast the program. Either may be NULL. They share one file, so that
 * no crash can come between the two when they change places. */
typedef struct
{
  MmRound *game;     /* the one to continue */
  MmRound *replaced; /* the one to bring back */
  guint n_results;   /* in the history at the time */
} MmSave;

/* The results of a save from before version 3. */
#define MM_NOT_COUNTED G_MAXUINT

/* The format is in docs/files.md. */
char *mm_save_format (const MmSave *self, const char *media_folder);

/* Gives new rounds, paused. Fails if the text is damaged or newer, or is of version 1, which does
 * not hold its cards, and their deck has changed. */
gboolean mm_save_parse (MmSave *self,
                        const char *text,
                        gsize length,
                        const char *media_folder,
                        MmLibrary *library,
                        GError **error);

G_END_DECLS
