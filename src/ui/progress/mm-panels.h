/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "store/mm-progress.h"

G_BEGIN_DECLS

/* The cards that the views of Progress are made of. They keep nothing of what they are given. */

GtkWidget *mm_totals_panel_new (const MmProgress *progress);
GtkWidget *mm_trend_panel_new (const MmTrend *trend, guint today);

/* The first few games; and all of them, with their figures. */
GtkWidget *mm_latest_panel_new (const GArray *games, guint today);
GtkWidget *mm_games_panel_new (const GArray *games, guint today);

/* A deck's figures and bests. */
GtkWidget *mm_bests_panel_new (const MmDeckProgress *deck, guint today);

/* Up to MOST hard pairs of DECK, which may be NULL, and the button that practises them if the
 * player CAN_PRACTISE. */
GtkWidget *mm_hard_pairs_panel_new (const MmDeckProgress *deck, guint most, gboolean can_practise);

/* Puts a button in the heading of PANEL, which leads further in. */
void mm_panel_add_link (GtkWidget *panel, const char *label, const char *action);

G_END_DECLS
