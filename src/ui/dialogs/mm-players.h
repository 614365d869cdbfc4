/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Who plays, their names, and the computer's pace. */
#define MM_TYPE_PLAYERS (mm_players_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayers, mm_players, MM, PLAYERS, MmDialog)

MmDialog *mm_players_new (MmProfiles *profiles);

G_END_DECLS
