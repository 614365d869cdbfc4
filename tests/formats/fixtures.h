/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/mm-import.h"

G_BEGIN_DECLS

/* Like g_test_init(), with a home of the test's own. G_TEST_OPTION_ISOLATE_DIRS would also hide the
 * system's MIME database, which gdk-pixbuf needs. */
void fixtures_init (int *argc, char ***argv);

/* Adds a test that starts in an empty current folder, with an empty library. */
void fixtures_add (const char *path, GTestFunc test);

int fixtures_run (void);

const char *get_sample (const char *name);

void write_data (const char *path, gconstpointer data, gsize size);
void write_text (const char *path, const char *text);
void write_sound (const char *path, guint8 level);

/* Saves as PNG or JPEG, by the extension. */
void write_pixbuf (const char *path, GdkPixbuf *pixbuf);
void write_picture (const char *path, guint32 rgba);

/* ENTRIES holds a name, then a file to store under it, and so on. */
void write_zip (const char *path, const char *const *entries);

/* PARTS is as in parts.h. */
void write_package (const char *path, const char *parts);

/* Such as "dog=Hund|cat" for an unlike and an alike pair. */
char *describe (const MmDeck *deck);

/* How many files and folders are in FOLDER, which need not exist. */
guint count_files (const char *folder);

/* An import that has run. */
typedef struct
{
  MmMedia *media;
  MmDeck *deck;
  char *pairs; /* as described, or NULL */
  char *notes; /* one a line */
  GError *error;
} Outcome;

Outcome import_path (const char *path);
Outcome import_sheet (const char *path, guint columns, guint rows);
void outcome_clear (Outcome *outcome);

/* An import of PATH that is open, and copies nothing. */
MmImport *open_import (const char *path);

/* EXPECTED is the pairs of the plan as described, or else its whole error. */
void assert_planned (MmImport *import, const char *expected);
void assert_with_option (const char *path,
                         MmImportOption option,
                         const char *value,
                         const char *expected);

/* Imports TEXT from a file. */
void assert_reads (const char *text, const char *pairs);
void assert_holds (const char *text, const char *part);
void assert_refused (const char *path, const char *cause);

/* Each runs WORK as a job. The first also checks that its progress reaches the end. */
void assert_job_finishes (MmJobFunc work, gpointer data);
void assert_job_can_be_cancelled (MmJobFunc work, gpointer data);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

G_END_DECLS
