/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* One side of a pair as the card that it will be, with a sign if it has a sound too. For the eye
 * alone. */
#define MM_TYPE_SIDE_CARD (mm_side_card_get_type ())
G_DECLARE_FINAL_TYPE (MmSideCard, mm_side_card, MM, SIDE_CARD, AdwBin)

/* SECOND is for the second side of a pair whose sides differ. SIDE may be empty. */
void mm_side_card_show (MmSideCard *self, const MmSide *side, gboolean second);

G_END_DECLS
