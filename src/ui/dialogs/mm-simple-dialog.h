/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-player.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Where an adult chooses the decks for simple mode, and turns it on. */
#define MM_TYPE_SIMPLE_DIALOG (mm_simple_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmSimpleDialog, mm_simple_dialog, MM, SIMPLE_DIALOG, MmDialog)

void mm_simple_dialog_present (GtkWindow *parent, MmPlayer *player);

G_END_DECLS
