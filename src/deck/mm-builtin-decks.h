/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

#define MM_DEFAULT_DECK "symbols"

/* The id of the built-in deck at this position, or NULL past the last. */
const char *mm_builtin_decks_get_id (guint position);

gboolean mm_builtin_decks_contain (const char *id);

/* NULL if no built-in deck has this id. */
MmDeck *mm_builtin_decks_open (const char *id);

G_END_DECLS
