/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "speech/mm-verdict.h"

G_BEGIN_DECLS

/* The celebration of a won round, and the ways on from it. Its focus goes to Play Again, and it
 * asks for the finished board with the action "finale.toggle". */
#define MM_TYPE_RESULT (mm_result_get_type ())
G_DECLARE_FINAL_TYPE (MmResult, mm_result, MM, RESULT, AdwBin)

MmResult *mm_result_new (MmRound *round, const MmOutcome *outcome, MmFigures figures);

/* For a switch, which does not reach the header bar. */
void mm_result_offer_start_page (MmResult *self);

/* As a press of Play Again. */
void mm_result_play_again (MmResult *self);

G_END_DECLS
