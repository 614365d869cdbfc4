/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* A deck's pairs as cards, each with what is wrong with it, within something that scrolls.
 *
 * Signals, each with the id of a pair: "reached" and "activated", as in MmItemList. */
#define MM_TYPE_PAIR_LIST (mm_pair_list_get_type ())
G_DECLARE_FINAL_TYPE (MmPairList, mm_pair_list, MM, PAIR_LIST, AdwBin)

/* Shows the pairs of DECK that mention SEARCH, which may be NULL, and returns how many they are.
 * The pair CHOSEN is marked; if it KEEPS_CHOSEN, the search does not hide that one. */
guint mm_pair_list_show (MmPairList *self,
                         MmDeck *deck,
                         const char *search,
                         MmPairId chosen,
                         gboolean keeps_chosen);

/* Takes IDS, a set of MmPairId *. Their pairs are marked as hard. */
void mm_pair_list_set_hard (MmPairList *self, GHashTable *ids);

/* The pair that Tab comes to, or 0 if none shows. */
MmPairId mm_pair_list_get_current (MmPairList *self);

G_END_DECLS
