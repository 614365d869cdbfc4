/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-deck-item.h"

G_BEGIN_DECLS

/* What the pages of decks show and say of decks and pairs. */

/* "18 pairs, needs hearing", or why the deck cannot be played. */
char *mm_describe_deck_facts (const MmDeckFacts *facts);

/* "40 pairs, German and English". */
char *mm_describe_deck (const MmDeck *deck);

/* That the deck cannot be played yet, or that fewer of its pairs fit on a board than it has. Or
 * NULL. */
char *mm_describe_fit (const MmDeck *deck);

/* "3 pairs need a name", or NULL. */
char *mm_describe_unnamed (const MmDeck *deck);

/* "3 of 12 pairs", for a search that has found N_FOUND. */
char *mm_describe_found (const MmDeck *deck, guint n_found);

/* "dog and Hund (with sound)", or "dog" for two cards alike. The names are isolated. */
char *mm_describe_pair (const MmDeck *deck, guint pair);

/* What is wrong with PAIR, or NULL. It clashes with OTHER, unless that is MM_NO_PAIR. */
char *mm_describe_pair_fault (const MmDeck *deck, guint pair, guint other);

/* The tags of the languages that DECK can be given, in the order of their titles. */
GPtrArray *mm_list_languages (const MmDeck *deck);

G_END_DECLS
