/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* Tells a session when WINDOW is hidden or without focus, other than to its own MENU. */
#define MM_TYPE_AWAY_WATCH (mm_away_watch_get_type ())
G_DECLARE_FINAL_TYPE (MmAwayWatch, mm_away_watch, MM, AWAY_WATCH, GObject)

MmAwayWatch *mm_away_watch_new (GtkWindow *window, GtkMenuButton *menu, MmSession *session);

G_END_DECLS
