/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-dealer.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* When a change made in DIALOG must wait for the next game, says so and offers to start one. */
void mm_offer_next_game (MmDialog *dialog, MmDealer *dealer);

G_END_DECLS
