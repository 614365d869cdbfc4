/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-update.h"
#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* The whole game but its widgets: commands and time go in, and updates come out of the "update"
 * signal, each a const MmUpdate *. It has the screen, the cursor, the scan, the voice and the
 * game's only timer, and it follows the current profile. Nothing is on show until MM_VERB_LAUNCH.
 */
#define MM_TYPE_SESSION (mm_session_get_type ())
G_DECLARE_FINAL_TYPE (MmSession, mm_session, MM, SESSION, GObject)

/* In microseconds, as g_get_monotonic_time(). */
typedef gint64 (*MmClock) (void);

MmSession *mm_session_new (MmProfiles *profiles, MmClock clock);

/* The only way in, for every kind of input. Commands take effect in the order they are given.
 * FALSE if the input is left to the toolkit, as a Tab past the last card is. */
gboolean mm_session_run (MmSession *self, MmCommand command);

/* Lets the time pass that the clock has run. The session's timer calls this, and exists only while
 * something counts down or waits. */
void mm_session_update (MmSession *self);

/* Two presses within this time are one. */
void mm_session_set_double_click_time (MmSession *self, guint milliseconds);

G_END_DECLS
