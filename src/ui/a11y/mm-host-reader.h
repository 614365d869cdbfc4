/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "round/mm-command.h"

G_BEGIN_DECLS

/* Which screen reader listens, going by the events that it has asked the accessibility registry
 * for. The version of GTK does not tell, since a Flatpak brings its own GTK but not its own Orca.
 */

/* Returns at once, and calls TOLD if the answer differs from the last while OWNER lives. Orca can
 * be started or ended at any time, and a sandbox may not pass that on. So ask again and again: it
 * does nothing more than once a second. */
void mm_host_reader_ask (gpointer owner, void (*told) (gpointer owner));

MmReader mm_host_reader_get (void);

G_END_DECLS
