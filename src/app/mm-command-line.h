/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-preferences.h"

G_BEGIN_DECLS

void mm_command_line_add_options (GApplication *application);

/* Runs the options that need no display, and checks the others, leaving numbers and ids in OPTIONS
 * in place of their words. Returns an exit status, or -1 to go on to the window. */
int mm_command_line_handle (GVariantDict *options);

/* What checked OPTIONS ask of the session. */
MmLaunchOptions mm_command_line_read (GVariantDict *options);

G_END_DECLS
