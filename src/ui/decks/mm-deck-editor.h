/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-deck-edit.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* The window of an MmDeckEdit. As the player closes it, it emits "done" with the deck's id. */
#define MM_TYPE_DECK_EDITOR (mm_deck_editor_get_type ())
G_DECLARE_FINAL_TYPE (MmDeckEditor, mm_deck_editor, MM, DECK_EDITOR, MmDialog)

/* NOTES says what the deck's import passed over, and is NULL for any other deck. */
MmDeckEditor *
mm_deck_editor_present (GtkWindow *parent, GSettings *settings, MmDeckEdit *edit, GPtrArray *notes);

/* Begins a new pair with a picture. */
void mm_deck_editor_add_picture (MmDeckEditor *self, GBytes *png);

G_END_DECLS
