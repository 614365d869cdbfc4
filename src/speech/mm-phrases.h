/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-round.h"

G_BEGIN_DECLS

/* The pieces that labels, announcements and answers share. All are the caller's to free. */

/* "0:09" or "1:00:05", for the eye; "9 seconds" for the ear. */
char *mm_phrase_clock (gint64 time_ms);
char *mm_phrase_duration (gint64 time_ms);

char *mm_phrase_moves (guint moves);
char *mm_phrase_pairs (guint n_pairs);
char *mm_phrase_pairs_found (const MmGame *game);

/* "Starter", or "12 pairs" for a size that has no name. */
char *mm_phrase_size (guint n_pairs);

/* "Today’s Deal" or "Hard Pairs"; NULL for an ordinary game. Not to be freed. */
const char *mm_phrase_occasion (const MmSetup *setup);

/* What a card shows now: "face down", "star" or "sound". Not to be freed. */
const char *mm_phrase_face (MmRound *round, guint index);

/* "B3, face down", "B3, star" or "B3, star, matched". */
char *mm_phrase_card (MmRound *round, guint index);
/* A card's accessible name: the same or, in brief, "B3" for one that is face down. */
char *mm_phrase_card_name (MmRound *round, guint index, gboolean brief);
/* "B3, star", of a card that has been turned, whatever has become of it. */
char *mm_phrase_seen_card (MmRound *round, guint index);
/* For a caption: "B3, cat" for a word, and only "B3" for a picture, unless names are shown. In a
 * deck of pictures and words, the name would be the solution. */
char *mm_phrase_printed_card (MmRound *round, guint index, gboolean with_names);

/* "Open: B3, star", or NULL. */
char *mm_phrase_open_card (MmRound *round);

char *mm_phrase_player (const MmSetup *setup, guint player);
char *mm_phrase_turn (MmRound *round);
char *mm_phrase_scores (MmRound *round);

G_END_DECLS
