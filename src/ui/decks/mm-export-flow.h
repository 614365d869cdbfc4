/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Asks where to export DECK, writes it on another thread, and has DIALOG say how that went.
 * The game does not quit before it is over. */
void mm_export_flow_start (MmDialog *dialog, MmDeck *deck);

G_END_DECLS
