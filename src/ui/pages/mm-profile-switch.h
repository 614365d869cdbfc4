/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* A button that shows who is playing, and opens into everyone's faces. While it is open, OTHERS is
 * hidden, so that a switch has only faces to scan. With one profile it shows nothing. */
#define MM_TYPE_PROFILE_SWITCH (mm_profile_switch_get_type ())
G_DECLARE_FINAL_TYPE (MmProfileSwitch, mm_profile_switch, MM, PROFILE_SWITCH, GtkBox)

GtkWidget *mm_profile_switch_new (MmProfiles *profiles, GtkWidget *others);

G_END_DECLS
