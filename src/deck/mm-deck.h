/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What one card shows. With neither text nor picture, it is a sound card. */
typedef struct
{
  char *name;    /* what a screen reader says; never NULL */
  char *text;    /* printed on the card */
  char *picture; /* path of an image file */
  char *sound;   /* path of a sound file, played when the card turns */
  char *notes;   /* a tune such as "C4 E4 G4", played when the card turns */
  char *credit;  /* author and licence of the media */
} MmSide;

/* How a deck's text is set on a card. */
typedef enum
{
  MM_LETTERING_WORDS,   /* wrapped and shrunk to fit */
  MM_LETTERING_LETTERS, /* one letter, in a face that tells I from l */
  MM_LETTERING_SYMBOLS, /* one glyph in the palette's ink */
  MM_LETTERING_EMOJI,   /* one glyph in its own colours */
} MmLettering;

/* Stays with a pair through editing and reordering. Never 0, and small enough for any JSON reader.
 */
typedef guint64 MmPairId;

#define MM_MAX_PAIR_ID (((MmPairId) 1 << 53) - 1)

MmPairId mm_pair_id_new (void);

/* A list of two-sided pairs. Reference counted; not changed once it is in play. */
typedef struct _MmDeck MmDeck;

MmDeck *mm_deck_new (const char *id, const char *title, MmLettering lettering);
/* An empty deck with all else of OTHER: its id, title, lettering and languages. */
MmDeck *mm_deck_new_like (const MmDeck *other);
/* Quick, as the two share their sides. */
MmDeck *mm_deck_copy (const MmDeck *other);
MmDeck *mm_deck_ref (MmDeck *self);
void mm_deck_unref (MmDeck *self);

/* Copies both sides, under a new id. A NULL second side is like the first. */
void mm_deck_add_pair (MmDeck *self, const MmSide *first, const MmSide *second);

/* Adds a pair of OTHER, with its id. */
void mm_deck_copy_pair (MmDeck *self, const MmDeck *other, guint pair);

/* For a deck that is not in play. */
void mm_deck_insert_pair (MmDeck *self, guint pair, const MmSide *first, const MmSide *second);
void mm_deck_remove_pair (MmDeck *self, guint pair);
/* The languages go with their sides. */
void mm_deck_swap_sides (MmDeck *self);
void mm_deck_set_pair_id (MmDeck *self, guint pair, MmPairId id);
void mm_deck_set_id (MmDeck *self, const char *id);
void mm_deck_set_title (MmDeck *self, const char *title);
void mm_deck_set_language (MmDeck *self, guint side, const char *language);

/* Says that the names follow the player's language. A deal is the same in every language, so they
 * then have no part in telling cards apart. */
void mm_deck_set_translated (MmDeck *self);

const char *mm_deck_get_id (const MmDeck *self);
const char *mm_deck_get_title (const MmDeck *self);
MmLettering mm_deck_get_lettering (const MmDeck *self);
guint mm_deck_get_n_pairs (const MmDeck *self);
const MmSide *mm_deck_get_side (const MmDeck *self, guint pair, guint side);
MmPairId mm_deck_get_pair_id (const MmDeck *self, guint pair);
gboolean mm_deck_find_pair (const MmDeck *self, MmPairId id, guint *pair);
/* A tag such as "de" or "pt-BR" for the first or the second sides, or NULL. */
const char *mm_deck_get_language (const MmDeck *self, guint side);
gboolean mm_deck_needs_hearing (const MmDeck *self);

gboolean mm_deck_pair_is_alike (const MmDeck *self, guint pair);

/* Whether the two cards of some pair differ. */
gboolean mm_deck_has_unlike_sides (const MmDeck *self);

/* Whether a name or a text of the pair holds FOLDED, which is from mm_text_fold(). */
gboolean mm_deck_pair_mentions (const MmDeck *self, guint pair, const char *folded);

/* Whether a card of one pair could be taken for a card of the other, by eye or by ear. */
gboolean mm_deck_pairs_clash (const MmDeck *self, guint a, guint b);

#define MM_NO_PAIR G_MAXUINT

/* A new array with, for each pair, another that it clashes with, or MM_NO_PAIR. */
guint *mm_deck_find_clashes (const MmDeck *self);

/* Whether there are two pairs that do not clash, which is the smallest board. */
gboolean mm_deck_is_playable (const MmDeck *self);

/* Changes when the cards do, but not with the deck's title or the player's language. */
char *mm_deck_compute_fingerprint (const MmDeck *self);

/* TEXT without what the ear cannot tell apart, such as letter case. */
char *mm_text_fold (const char *text);

gboolean mm_side_is_sound (const MmSide *side);
/* Whether it has anything to play. SIDE may be NULL. */
gboolean mm_side_has_sound (const MmSide *side);
gboolean mm_side_equal (const MmSide *a, const MmSide *b);

/* Makes SIDE own copies of what OTHER holds, until it is cleared. */
void mm_side_init_copy (MmSide *side, const MmSide *other);
void mm_side_clear (MmSide *side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmDeck, mm_deck_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmSide, mm_side_clear)

G_END_DECLS
