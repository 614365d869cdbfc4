/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "render/mm-brush.h"
#include "render/mm-shapes.h"

G_BEGIN_DECLS

/* What stands on a card: words, a glyph, a picture or the sign of a sound. */
typedef struct
{
  const MmSide *side;
  MmLettering lettering;
  MmCardState state; /* face down for a card that is only on show */
  guint owner;       /* from 1, on a card matched in a party; else 0 */
  gboolean with_name;
  gboolean second; /* of a pair whose two sides differ */
  int type_size;   /* for words, which are smaller only if they must be; 0 leaves it to the card */
  gboolean miniature; /* on a cover or in a list, where small type is better than a broken word */
} MmFace;

MmFace mm_face_of (const MmDeck *deck, guint pair, guint side);
gboolean mm_face_is_words (const MmFace *face);
MmOutline mm_face_outline (const MmFace *face);

/* Whether its words do not all fit on a card of this size. */
gboolean mm_face_is_shortened (const MmFace *face, MmSize size);

/* One type size for the words among FACES. The longest do not take the rest down with them. */
int mm_share_type_size (cairo_t *cr, MmSize size, const MmFace *faces, guint n_faces);

/* On a card at the origin, in the source colour of CR. The side's name stands in for a picture
 * that cannot be read and for a glyph that no font has. */
void mm_draw_content (cairo_t *cr, MmBrush *brush, MmSize size, const MmFace *face);

G_END_DECLS
