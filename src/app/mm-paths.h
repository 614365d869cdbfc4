/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-library.h"

G_BEGIN_DECLS

/* Where the program finds its own files, whether it is installed or in its build tree. */

char *mm_paths_get_locale_dir (void);
GSettings *mm_paths_open_settings (void);

/* The folder of the history and the saved game. */
char *mm_paths_get_store_dir (void);

/* For what the command line does without a window. */
MmLibrary *mm_paths_open_library (void);

G_END_DECLS
