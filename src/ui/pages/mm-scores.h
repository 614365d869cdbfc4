/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "round/mm-round.h"

G_BEGIN_DECLS

/* Each player's shape, name and pairs. Whose turn it is stands out or, at the end, who won.
 * It hides itself for one player. */
#define MM_TYPE_SCORES (mm_scores_get_type ())
G_DECLARE_FINAL_TYPE (MmScores, mm_scores, MM, SCORES, GtkWidget)

void mm_scores_show (MmScores *self, MmRound *round);

G_END_DECLS
