/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A Flatpak brings its own GTK but not its own Orca, and the Orca of Debian 12 passes over a
 * newer GTK's announcements. This asks the host what it listens for, and returns at once. */
void mm_host_reader_ask (void);

/* TRUE in a sandbox whose host has answered that nothing listens for announcements. */
gboolean mm_host_reader_misses_announcements (void);

G_END_DECLS
