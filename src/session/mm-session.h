/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-command.h"
#include "round/mm-update.h"
#include "session/mm-dealer.h"

G_BEGIN_DECLS

/* One profile at play: commands and time go in, and updates come out of the "update" signal, each
 * a const MmUpdate *. It has the cursor, the scan, the voice, and the game's only timer. A round
 * that the dealer deals goes on show. */
#define MM_TYPE_SESSION (mm_session_get_type ())
G_DECLARE_FINAL_TYPE (MmSession, mm_session, MM, SESSION, GObject)

/* In microseconds, as g_get_monotonic_time(). */
typedef gint64 (*MmClock) (void);

MmSession *mm_session_new (MmDealer *dealer, MmClock clock);

/* The only way in, for every kind of input. Commands take effect in the order they are given.
 * FALSE if it has no effect here, as a Tab past the last card. */
gboolean mm_session_run (MmSession *self, MmCommand command);

/* Lets the time pass that the clock has run. The session's timer calls this, and exists only while
 * something counts down or waits. */
void mm_session_update (MmSession *self);

/* Two choices of one card within this time are one. */
void mm_session_set_double_click_time (MmSession *self, guint milliseconds);

MmDealer *mm_session_get_dealer (MmSession *self);

/* A scan that has not begun, set up as the player prefers. */
MmScan mm_session_make_scan (MmSession *self);

/* Whether a switch is for the board now, and not for the controls of a page. */
gboolean mm_session_takes_switches (MmSession *self);

G_END_DECLS
