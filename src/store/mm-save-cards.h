/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* The pairs of a saved game, in GROUP of its file and in groups named after that one.
 * Media in the folder PINS are stored by name alone, as the folder moves with the player's home. */
void mm_save_cards_write (GKeyFile *file, const char *group, const MmDeck *hand, const char *pins);

/* NULL if they are damaged. */
MmDeck *mm_save_cards_read (GKeyFile *file, const char *group, const char *pins);

G_END_DECLS
