/* SPDX-License-Identifier: MIT */

#pragma once

#include "fixtures.h"

#include "library/mm-deck-import.h"

G_BEGIN_DECLS

/* Each call is another copy of the game, over the same folder. */
MmLibrary *open_library (void);

/* Waits for every job that the libraries have started. Returns what the player would have been told
 * of those that failed, which lasts until the next call. */
const char *settle (void);

/* Imports a file as the plan has it, and settles. STOP is set to where the import has stopped. */
MmDeckImport *
import_file (MmLibrary *library, MmDeckEdit *edit, const char *path, MmImportStop *stop);

/* Imports a file as a new deck, and returns its item in LIBRARY. */
MmDeckItem *keep_file (MmLibrary *library, const char *path);
MmDeckItem *keep_farm (MmLibrary *library);

/* One of tests/samples. */
const char *get_stored_sample (const char *name);

/* Such as "Farm|Farm 2". */
void assert_shelf (MmLibrary *library, MmShelf shelf, const char *titles);
/* Settles first. What a fresh look at the disk finds, as describe() has it. */
void assert_stored (const char *id, const char *pairs);

G_END_DECLS
