/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* Who takes part in the current player's next shared game. Each of these changes their settings,
 * and the setup in their preferences then has the result. */

/* NICK is one of mm_parties or of mm_levels. The first time, the host takes the first seat. */
void mm_seats_set_party (MmProfiles *profiles, const char *nick);

/* An ID of 0 is a guest. Nobody has two seats, so one that ID had goes to a guest. */
void mm_seats_set_profile (MmProfiles *profiles, guint seat, MmProfileId id);

/* A seat that had this colour gets SEAT's last one. */
void mm_seats_set_color (MmProfiles *profiles, guint seat, MmSeatColor color);

void mm_seats_set_guest_name (MmProfiles *profiles, guint seat, const char *name);

G_END_DECLS
