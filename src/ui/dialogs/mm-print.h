/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Asks how a deck is to lie on paper, and then prints it or saves it as PDF. The choices are here
 * because the print dialog of a sandbox has no room for a program's own. */
#define MM_TYPE_PRINT (mm_print_get_type ())
G_DECLARE_FINAL_TYPE (MmPrint, mm_print, MM, PRINT, MmDialog)

/* DECK has at least one pair. */
void mm_print_deck (GtkWindow *parent, MmDeck *deck);

G_END_DECLS
