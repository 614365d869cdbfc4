/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* The library of decks. Choosing one activates the parent's "win.play-deck". */
#define MM_TYPE_DECKS_DIALOG (mm_decks_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmDecksDialog, mm_decks_dialog, MM, DECKS_DIALOG, MmDialog)

void mm_decks_dialog_present (GtkWindow *parent, GSettings *settings);

/* Opens the library, and makes a deck of FILES for the player to look over. */
void mm_decks_dialog_import (GtkWindow *parent, GSettings *settings, GFile **files, guint n_files);

G_END_DECLS
