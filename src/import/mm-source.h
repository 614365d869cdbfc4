/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"
#include "import/mm-plan.h"

G_BEGIN_DECLS

/* A person's files, read as far as they can be whatever the options. */
typedef struct
{
  char *title;
  MmNotes *notes;
  gboolean pasted; /* it may join a deck, so one pair is enough */

  /* One of these. */
  GBytes *text;
  GPtrArray *book;
  GArray *files;
  MmDeck *deck;

  gboolean markdown; /* the name of the text's file says so */

  /* A workbook is read again when more or less of what it hides is wanted. */
  gboolean (*read_workbook) (const char *path,
                             MmReadHidden hidden,
                             GPtrArray *book,
                             GError **error);
  MmReadHidden hidden;

  /* Where the pictures and sounds are, unless they are loose files. */
  char *archive;
  GHashTable *media_names; /* from an entry to the name that the plan has for it, if they differ */
  gboolean media_packed;   /* each entry is packed again, with zstd */
} MmSource;

MmSource *mm_source_new (void);
void mm_source_free (MmSource *self);

/* Finds out the format, and reads it. PATHS is one document, or pictures, sounds and folders. */
gboolean mm_source_open (MmSource *self, const char *const *paths, GError **error);
void mm_source_paste (MmSource *self, const char *text);

/* The plan has an error unless its deck can be played. */
MmPlan *mm_source_plan (MmSource *self, const MmImportOptions *options);
gboolean mm_source_check_deck (const MmSource *self, const MmDeck *deck, GError **error);

G_END_DECLS
