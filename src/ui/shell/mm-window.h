/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* Joins the session to the pages. Its actions and its input each have a file of their own. */
#define MM_TYPE_WINDOW (mm_window_get_type ())
G_DECLARE_FINAL_TYPE (MmWindow, mm_window, MM, WINDOW, AdwApplicationWindow)

MmWindow *mm_window_new (GtkApplication *application, MmProfiles *profiles);

/* Goes where the command line's checked OPTIONS say, and presents the window. */
void mm_window_launch (MmWindow *self, GVariantDict *options);

void mm_window_import (MmWindow *self, GFile **files, guint n_files);

G_END_DECLS
