/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-offer.h"

G_BEGIN_DECLS

/* The start page's pictures, in words. */

/* "Animals", or "Melodies, needs hearing". */
char *mm_describe_cover (MmDeckItem *deck);

/* "Starter, 6 pairs. 3 stars. Best time 27 seconds". */
char *mm_describe_size (const MmSizeOffer *size);

/* "Animals, Starter". */
char *mm_describe_next_game (MmOffer *offer);

/* "Animals, 2 of 6 pairs". */
char *mm_describe_saved_game (MmRound *round);

/* Today's deal and the days that were won. It never counts those that were not. */
char *mm_describe_daily (MmOffer *offer);

/* The title of a board: "Starter", "12 pairs" or "Today’s Deal". */
char *mm_describe_occasion (MmRound *round);

G_END_DECLS
