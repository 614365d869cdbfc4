/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-player.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* The library's window: its list, and the ways to make a deck. */
#define MM_TYPE_DECKS_DIALOG (mm_decks_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmDecksDialog, mm_decks_dialog, MM, DECKS_DIALOG, MmDialog)

MmDecksDialog *mm_decks_dialog_present (GtkWindow *parent, MmPlayer *player);

/* Opens the library, and makes a deck of FILES for the player to look over. */
void mm_decks_dialog_import (GtkWindow *parent, MmPlayer *player, GFile **files, guint n_files);

G_END_DECLS
