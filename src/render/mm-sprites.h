/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/mm-card-art.h"
#include "round/mm-round.h"

G_BEGIN_DECLS

/* The cards of one round at one size, each drawn when it is first needed and then only copied. */
typedef struct _MmSprites MmSprites;

typedef enum
{
  MM_SPRITE_BACK,
  MM_SPRITE_FACE,
  MM_SPRITE_FOUND,
  MM_SPRITE_PLACE, /* where a found card lay */
} MmSpriteKind;

MmSprites *mm_sprites_new (MmRound *round,
                           const MmBrush *brush,
                           gboolean with_names,
                           MmSize size,
                           double scale);
void mm_sprites_free (MmSprites *self);

/* With its shadow, and with the card's corner at the origin. A sprite never changes: for another
 * look, there is another surface. */
cairo_surface_t *mm_sprites_get (MmSprites *self, guint index, MmSpriteKind kind);
void mm_sprites_forget (MmSprites *self, guint index, MmSpriteKind kind);

MmOutline mm_sprites_get_outline (MmSprites *self, guint index, gboolean face_up);

/* Whether a card has the frame that tells it from the other faces that are on show. */
gboolean mm_sprites_is_framed (MmSprites *self, guint index);

/* Has a card's picture decoded, so that it is there when the card turns. */
void mm_sprites_foresee (MmSprites *self, guint index);

G_END_DECLS
