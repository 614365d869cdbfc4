/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Where the program finds its own files, whether it is installed or in its build tree. */

char *mm_paths_get_locale_dir (void);
GSettings *mm_paths_open_settings (void);

/* The folder of the history and the saved game. */
char *mm_paths_get_store_dir (void);

G_END_DECLS
