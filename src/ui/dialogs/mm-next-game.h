/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* When a change made in DIALOG must wait for the next game, says so and offers to start one. */
void mm_dialog_offer_next_game (MmDialog *dialog, MmSession *session);

G_END_DECLS
