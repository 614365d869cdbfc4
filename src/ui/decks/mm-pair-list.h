/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-deck-edit.h"

G_BEGIN_DECLS

/* The pairs that an MmDeckEdit shows, with the means to remove them. It belongs in an MmDialog, and
 * emits "open" with the id of a pair. */
#define MM_TYPE_PAIR_LIST (mm_pair_list_get_type ())
G_DECLARE_FINAL_TYPE (MmPairList, mm_pair_list, MM, PAIR_LIST, AdwBin)

/* The owner keeps EDIT alive. */
void mm_pair_list_set_edit (MmPairList *self, MmDeckEdit *edit);

/* An ID of 0 is the first pair that shows. FALSE if the pair does not show. */
gboolean mm_pair_list_focus (MmPairList *self, MmPairId id);

G_END_DECLS
