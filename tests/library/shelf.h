/* SPDX-License-Identifier: MIT */

#pragma once

#include "fixtures.h"

#include "library/mm-deck-edit.h"
#include "library/mm-shelving.h"

G_BEGIN_DECLS

/* Each call is another copy of the game, over the same folder. */
MmLibrary *open_library (void);

/* Imports and keeps a file, and returns its item in LIBRARY. */
MmDeckItem *keep_file (MmLibrary *library, const char *path);
MmDeckItem *keep_farm (MmLibrary *library);

/* One of tests/samples. */
const char *get_stored_sample (const char *name);

/* Such as "Farm|Farm 2". */
void assert_shelf (MmLibrary *library, MmShelf shelf, const char *titles);
/* What a fresh look at the disk finds, as describe() has it. */
void assert_stored (MmShelf shelf, const char *id, const char *pairs);

G_END_DECLS
