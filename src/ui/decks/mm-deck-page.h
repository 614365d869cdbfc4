/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-deck-import.h"
#include "session/mm-player.h"

G_BEGIN_DECLS

/* One of the player's decks: its pairs, and beside them the chosen one to edit. In a narrow window
 * the two are one page after another. It uses the actions of MmDecksScreen. */
#define MM_TYPE_DECK_PAGE (mm_deck_page_get_type ())
G_DECLARE_FINAL_TYPE (MmDeckPage, mm_deck_page, MM, DECK_PAGE, GtkBox)

/* Where the focus begins. */
typedef enum
{
  MM_DECK_AT_PAIRS,
  MM_DECK_AT_TITLE,
  MM_DECK_AT_PLAY,
} MmDeckStart;

MmDeckPage *mm_deck_page_new (MmDeckEdit *edit, MmPlayer *player, MmDeckStart start);

MmDeckEdit *mm_deck_page_get_edit (MmDeckPage *self);

/* Has the screen reader say what the page shows of the whole deck. */
void mm_deck_page_introduce (MmDeckPage *self);

/* Offers the notes on an import, and goes to the pairs that it has added. */
void mm_deck_page_show_import (MmDeckPage *self, const MmImported *imported);

/* Each goes to the side that has the focus, or else begins a pair. */
void mm_deck_page_add_file (MmDeckPage *self, const char *path);
void mm_deck_page_add_png (MmDeckPage *self, GBytes *png);

/* FALSE if there is nowhere to go within the page. */
gboolean mm_deck_page_go_back (MmDeckPage *self);

/* Stops a recording, which is then added. */
void mm_deck_page_finish (MmDeckPage *self);

G_END_DECLS
