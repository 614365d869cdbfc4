/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/mm-job.h"
#include "deck/mm-deck.h"

G_BEGIN_DECLS

#define MM_DECK_EXTENSION "mmdeck"

/* Writes one of the player's decks, with its media, as one file. A failure, or cancelling JOB,
 * leaves PATH as it was. JOB may be NULL. */
gboolean mm_export_deck (const MmDeck *deck, const char *path, MmJob *job, GError **error);

G_END_DECLS
