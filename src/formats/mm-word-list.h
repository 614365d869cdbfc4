/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* Reads CSV, TSV or plain text, also as Anki and Quizlet export it. The deck is called TITLE unless
 * the list has a title line. A sentence is added to NOTES for each thing that is passed over. */
MmDeck *mm_word_list_parse (GBytes *bytes, const char *title, GPtrArray *notes, GError **error);

G_END_DECLS
