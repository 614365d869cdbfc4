/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

void mm_command_line_add_options (GApplication *application);

/* Runs the options that need no display, and checks the others, leaving them in OPTIONS as
 * mm_overrides_take() wants them, with a profile's id under "profile". Returns an exit status, or
 * -1 to go on to the window. */
int mm_command_line_handle (GVariantDict *options);

G_END_DECLS
