/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "deck/mm-deck.h"
#include "formats/mm-media.h"

G_BEGIN_DECLS

/* A deck's pairs, with the means to add, change, name and remove them. It changes the deck in
 * place, and emits "changed" after each change. It belongs in an MmDialog. */
#define MM_TYPE_PAIR_LIST (mm_pair_list_get_type ())
G_DECLARE_FINAL_TYPE (MmPairList, mm_pair_list, MM, PAIR_LIST, AdwPreferencesGroup)

void mm_pair_list_set_up (MmPairList *self, MmDeck *deck, MmMedia *media, GSettings *settings);

/* Brings back the pair that was removed last. */
void mm_pair_list_undo (MmPairList *self);

/* Such as "12 pairs. 3 need a name." */
char *mm_pair_list_summarise (MmPairList *self);

G_END_DECLS
