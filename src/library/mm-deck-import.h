/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/mm-plan.h"
#include "library/mm-deck-edit.h"

G_BEGIN_DECLS

/* Leads from files or pasted text to a new deck in the library, or to more pairs in a deck. The
 * work is done by jobs, which go on if it is let go.
 *
 * Its "stopped" signal has an MmImportStop. A failure is told through the library. */
#define MM_TYPE_DECK_IMPORT (mm_deck_import_get_type ())
G_DECLARE_FINAL_TYPE (MmDeckImport, mm_deck_import, MM, DECK_IMPORT, GObject)

typedef enum
{
  MM_IMPORT_HAS_PLAN,    /* which rests on guesses: change them, or accept it */
  MM_IMPORT_HAS_VERSION, /* the library has another version of the deck: resolve that */
  MM_IMPORT_ADDED,
  MM_IMPORT_REPLACED,
  MM_IMPORT_KNOWN, /* the library has the deck already */
  MM_IMPORT_FAILED,
} MmImportStop;

/* The pairs join the deck of EDIT, unless that is NULL. */
MmDeckImport *mm_deck_import_new (MmLibrary *library, MmDeckEdit *edit);

/* One of these begins it. One pasted pair is enough, since it may join a deck. */
void mm_deck_import_open_files (MmDeckImport *self, const char *const *paths);
void mm_deck_import_open_text (MmDeckImport *self, const char *text);
void mm_deck_import_cut_sheet (MmDeckImport *self, const char *path, guint columns, guint rows);

/* Only while MM_IMPORT_HAS_PLAN is being told. */
const MmPlan *mm_deck_import_get_plan (MmDeckImport *self);

/* These may be called at any time after that. The first two lead to another plan. */
void mm_deck_import_set_option (MmDeckImport *self, MmImportOption option, const char *value);
void mm_deck_import_take_group (MmDeckImport *self, const char *group, gboolean taken);
void mm_deck_import_accept (MmDeckImport *self);

/* Replaces the other version, or else keeps both. */
void mm_deck_import_resolve (MmDeckImport *self, gboolean replace);

/* Nobody will answer a question, so another version is kept beside the first. */
void mm_deck_import_leave (MmDeckImport *self);

/* FALSE if no job is running. */
gboolean mm_deck_import_cancel (MmDeckImport *self);

typedef struct
{
  char *deck_id;     /* in the library */
  gboolean exported; /* the source is a deck's own file */
  guint n_pairs;
  MmPairId first_pair; /* of those that joined a deck */
  GPtrArray *notes;    /* sentences about what was passed over */
} MmImported;

/* From MM_IMPORT_HAS_VERSION on. */
const MmImported *mm_deck_import_get_result (MmDeckImport *self);

G_END_DECLS
