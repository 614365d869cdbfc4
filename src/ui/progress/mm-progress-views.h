/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-profiles.h"
#include "store/mm-progress.h"

G_BEGIN_DECLS

/* What the Progress page can show. A view must not outlive its PROGRESS. One who CAN_PRACTISE is
 * the player who plays. Their buttons run the page's actions. */

GtkWidget *mm_overview_new (const MmProgress *progress, gboolean can_practise);
GtkWidget *mm_games_view_new (const MmProgress *progress);
GtkWidget *mm_decks_view_new (const MmProgress *progress, gboolean can_practise);

/* A table of PLAYERS, each an MmProgress. */
GtkWidget *mm_everyone_view_new (const GPtrArray *players, MmProfiles *profiles);

G_END_DECLS
