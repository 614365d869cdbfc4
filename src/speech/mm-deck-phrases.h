/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-deck-item.h"

G_BEGIN_DECLS

/* What the library and the editor show and say of decks and pairs. */

/* "18 pairs, needs hearing", or why the deck cannot be played. */
char *mm_deck_item_describe (MmDeckItem *item);

/* "12 pairs. 3 pairs need a name." */
char *mm_deck_summarise (const MmDeck *deck);

/* "12 pairs", or "3 of 12 pairs" if a search shows only N_SHOWN. */
char *mm_deck_describe_shown (const MmDeck *deck, guint n_shown);

/* The tags of the languages that DECK can be given, in the order of their titles. */
GPtrArray *mm_deck_list_languages (const MmDeck *deck);

/* "3 pairs need a name", or NULL. */
char *mm_deck_describe_unnamed (const MmDeck *deck);

/* The first pair that lacks a name after the pair AFTER, which is 0 for the start. 0 if none. */
MmPairId mm_deck_find_unnamed (const MmDeck *deck, MmPairId after);

/* "dog and Hund", or "dog" for two cards alike. The names are isolated. */
char *mm_pair_describe (const MmDeck *deck, guint pair);

/* What is wrong with SIDE, or NULL. */
const char *mm_side_get_warning (const MmSide *side);

G_END_DECLS
