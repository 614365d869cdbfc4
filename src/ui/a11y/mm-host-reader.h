/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A Flatpak brings its own GTK but not its own Orca, and the Orca of Debian 12 passes over a
 * newer GTK's announcements. TRUE in a sandbox whose host has nothing listening for them. */
gboolean mm_host_reader_misses_announcements (void);

G_END_DECLS
