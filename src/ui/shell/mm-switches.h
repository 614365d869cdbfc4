/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "sound/mm-audio.h"

G_BEGIN_DECLS

/* Takes a player's switches to the session or, where no board is in play, scans the page itself:
 * its visible widgets with the style class "scan-stop", in groups under a "scan-group". What is
 * highlighted has the class "scanned". A mouse button is a switch anywhere on the page. */
#define MM_TYPE_SWITCHES (mm_switches_get_type ())
G_DECLARE_FINAL_TYPE (MmSwitches, mm_switches, MM, SWITCHES, GObject)

MmSwitches *mm_switches_new (GtkWidget *page, MmSession *session, MmAudio *audio);

/* FALSE if the press is left to the widget that a helper has focused. */
gboolean mm_switches_press (MmSwitches *self, MmCommand command);

/* A helper has pressed some other key, so the scan of the page stops. */
void mm_switches_give_way (MmSwitches *self);

G_END_DECLS
