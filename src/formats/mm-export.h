/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

#define MM_DECK_EXTENSION "mmdeck"

/* Writes one of the player's decks, with its media, as one file. A failure leaves PATH as it was.
 */
gboolean mm_export_deck (const MmDeck *deck, const char *path, GError **error);

G_END_DECLS
