/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#include "store/mm-history.h"

/* What Progress shows, as rows. RECORDS is the history, and DECKS holds an MmDeck for each that
 * was played. */

/* For one size: the trend and its chart, the bests, and the latest games. */
void mm_progress_add_size (const GArray *records,
                           const GPtrArray *decks,
                           guint n_pairs,
                           GtkBox *summary,
                           GtkBox *bests,
                           GtkBox *games);

/* For one deck: the pairs seen and known, and the ten hardest. */
void
mm_progress_add_deck (const GArray *records, const MmDeck *deck, GtkBox *summary, GtkBox *hardest);

G_END_DECLS
