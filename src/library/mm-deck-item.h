/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* The first few pairs of DECK, which are all that its cover shows. */
MmDeck *mm_deck_new_cover (const MmDeck *deck);

typedef enum
{
  MM_SHELF_BUILT_IN,
  MM_SHELF_OWN,
  MM_SHELF_BIN,
} MmShelf;

/* A deck as a list shows it. It reads no more than it is asked for, and never changes: the library
 * puts a new item in the place of one whose deck was edited. */
#define MM_TYPE_DECK_ITEM (mm_deck_item_get_type ())
G_DECLARE_FINAL_TYPE (MmDeckItem, mm_deck_item, MM, DECK_ITEM, GObject)

/* FOLDER is NULL for a built-in deck. */
MmDeckItem *mm_deck_item_new (MmShelf shelf, const char *id, const char *folder);

MmShelf mm_deck_item_get_shelf (MmDeckItem *self);
const char *mm_deck_item_get_id (MmDeckItem *self);
const char *mm_deck_item_get_folder (MmDeckItem *self);
goffset mm_deck_item_get_file_size (MmDeckItem *self);

/* These read the start of the deck's file. The cover has the deck's first pairs, if it has any. */
const char *mm_deck_item_get_title (MmDeckItem *self);
MmDeck *mm_deck_item_get_cover (MmDeckItem *self);

/* What only the whole deck can tell. */
typedef struct
{
  guint n_pairs;
  gboolean needs_hearing;
  gboolean too_few_pairs;
  GError *problem; /* why it cannot be played, or NULL */
} MmDeckFacts;

/* NULL until the item has been told them. mm_library_find_facts() sees to that. */
const MmDeckFacts *mm_deck_item_get_facts (MmDeckItem *self);

/* Takes the facts, the title and the cover from DECK, which is NULL if it could not be read. */
void mm_deck_item_learn (MmDeckItem *self, const MmDeck *deck, const GError *problem);

/* Reads the deck afresh, whether or not it can be played. */
MmDeck *mm_deck_item_read (MmDeckItem *self, GError **error);

/* Whether the deck's file is still the one that the item was made for. */
gboolean mm_deck_item_is_fresh (MmDeckItem *self);

/* Orders by title. */
int mm_deck_item_compare (MmDeckItem *a, MmDeckItem *b);

G_END_DECLS
