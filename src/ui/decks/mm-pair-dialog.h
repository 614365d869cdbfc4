/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "formats/mm-media.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Edits the two sides of a pair. Save emits "saved" with two MmSide, and leaves it to the handler
 * to close the dialog or to load the next pair. */
#define MM_TYPE_PAIR_DIALOG (mm_pair_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmPairDialog, mm_pair_dialog, MM, PAIR_DIALOG, MmDialog)

/* Chosen pictures and sounds are copied to MEDIA. */
MmPairDialog *
mm_pair_dialog_present (GtkWindow *parent, const char *title, MmMedia *media, GSettings *settings);

void mm_pair_dialog_load (MmPairDialog *self, const MmSide *first, const MmSide *second);

G_END_DECLS
