/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* The pairs of a saved game, in GROUP of its file and in groups named after that one.
 * Media in MEDIA_FOLDER are stored by name alone, as the folder moves with the player's
 * home. */
void mm_save_cards_write (GKeyFile *file,
                          const char *group,
                          const MmDeck *dealt,
                          const char *media_folder);

/* NULL if they are damaged. */
MmDeck *mm_save_cards_read (GKeyFile *file, const char *group, const char *media_folder);

G_END_DECLS
