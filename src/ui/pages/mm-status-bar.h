/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* Above the board: pairs, moves and the clock, or the scores; or, while the round waits for the
 * player, a notice with the button that goes on. It is silent; the voice does the speaking. */
#define MM_TYPE_STATUS_BAR (mm_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MmStatusBar, mm_status_bar, MM, STATUS_BAR, AdwBin)

void mm_status_bar_bind (MmStatusBar *self, MmSession *session);
void mm_status_bar_apply (MmStatusBar *self, const MmUpdate *change);

G_END_DECLS
