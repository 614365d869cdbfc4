/* SPDX-License-Identifier: MIT */

#pragma once

#include "library/mm-library.h"

G_BEGIN_DECLS

/* A stored deck or a draft while it is being edited, perhaps by several copies of the game. */
typedef struct _MmCheckout MmCheckout;

/* Reads ITEM into DECK. */
MmCheckout *mm_checkout_new (MmLibrary *library, MmDeckItem *item, MmDeck **deck, GError **error);

/* Gives DECK an id and a title that are free. Nothing is stored yet. */
MmCheckout *mm_checkout_new_draft (MmLibrary *library, MmDeck *deck);

/* Removes the media that are no longer used, unless another editor could still want them. */
void mm_checkout_free (MmCheckout *self);

gboolean mm_checkout_is_draft (MmCheckout *self);

/* Stores DECK. If someone else has changed the stored deck, DECK is first replaced with both
 * edits joined, and NEWS is set to a sentence that says so. What cannot be read is never written
 * over. */
gboolean mm_checkout_save (MmCheckout *self, MmDeck **deck, char **news, GError **error);

/* Makes the stored draft one of the player's decks. */
gboolean mm_checkout_keep (MmCheckout *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmCheckout, mm_checkout_free)

G_END_DECLS
