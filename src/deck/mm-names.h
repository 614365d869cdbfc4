/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* TEXT on one line: without control characters, and with single spaces between its words.
 * NULL if TEXT is NULL or nothing is left. */
char *mm_name_tidy (const char *text);

/* "photos/Aunt_May.JPG" gives "Aunt May". */
char *mm_name_from_path (const char *path);

/* "picture 7" and "sound 7", for a side that waits for a real name. */
char *mm_name_for_picture (guint number);
char *mm_name_for_sound (guint number);

/* Whether a picture or a sound goes by a name such as "IMG 2041", which tells a listener nothing.
 */
gboolean mm_side_lacks_name (const MmSide *side);
gboolean mm_pair_lacks_name (const MmDeck *deck, guint pair);

/* The first pair from START on that lacks a name, or 0. */
MmPairId mm_deck_find_unnamed (const MmDeck *deck, guint start);

G_END_DECLS
