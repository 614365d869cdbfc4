/* SPDX-License-Identifier: MIT */

#include "render/mm-sprites.h"

#include <math.h>

#include "game/mm-difficulty.h"

/* As shares of the card's height. An open card floats higher than the rest. */
#define SHADOW 0.035
#define OPEN_SHADOW 0.07

typedef struct
{
  cairo_surface_t *surface;
  MmCardState state;
  gboolean unfinished;
} Sprite;

struct _MmSprites
{
  MmRound *round;
  MmBrush brush;
  gboolean with_names;
  MmSize size;
  int scale;
  int type_size;

  Sprite sprites[MM_SPRITE_PLACE + 1][MM_MAX_CARDS];
  gboolean foreseen[MM_MAX_CARDS];
};

MmSprites *
mm_sprites_new (MmRound *round, const MmBrush *brush, gboolean with_names, MmSize size, int scale)
{
  MmSprites *self = g_new0 (MmSprites, 1);

  self->round = g_object_ref (round);
  self->brush = *brush;
  g_object_ref (brush->pictures);
  self->with_names = with_names;
  self->size = size;
  self->scale = scale;

  return self;
}

void
mm_sprites_free (MmSprites *self)
{
  for (MmSpriteKind kind = 0; kind <= MM_SPRITE_PLACE; kind++)
    for (guint i = 0; i < MM_MAX_CARDS; i++)
      mm_sprites_forget (self, i, kind);
  g_object_unref (self->brush.pictures);
  g_object_unref (self->round);
  g_free (self);
}

void
mm_sprites_forget (MmSprites *self, guint index, MmSpriteKind kind)
{
  g_clear_pointer (&self->sprites[kind][index].surface, cairo_surface_destroy);
}

void
mm_sprites_foresee (MmSprites *self, guint index)
{
  const char *path = mm_round_get_side (self->round, index)->picture;
  int pixels = (int) MAX (self->size.width, self->size.height) * self->scale;
  gboolean coming;

  if (path != NULL && !self->foreseen[index])
    cairo_surface_destroy (mm_picture_cache_lookup (self->brush.pictures, path, pixels, &coming));
  self->foreseen[index] = TRUE;
}

static MmFace
face_at (MmSprites *self, guint index)
{
  MmCard card = mm_game_get_card (mm_round_get_game (self->round), index);

  return mm_face_of (mm_round_get_deck (self->round), card.pair, card.side);
}

static int
get_type_size (MmSprites *self, cairo_t *cr)
{
  guint n_cards = mm_game_get_shape (mm_round_get_game (self->round)).n_cards;
  MmFace faces[MM_MAX_CARDS];

  if (self->type_size > 0)
    return self->type_size;

  for (guint i = 0; i < n_cards; i++)
    faces[i] = face_at (self, i);
  self->type_size = mm_share_type_size (cr, self->size, faces, n_cards);

  return self->type_size;
}

static cairo_t *
begin_sprite (MmSprites *self, Sprite *sprite, double shadow, gboolean round)
{
  int depth = self->brush.colors.bold_lines ? 0 : (int) ceil (shadow * self->size.height);
  int margin = (depth + 1) / 2;
  cairo_t *cr;

  cairo_surface_destroy (sprite->surface);
  sprite->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                                ((int) self->size.width + 2 * margin) * self->scale,
                                                ((int) self->size.height + depth) * self->scale);
  cairo_surface_set_device_scale (sprite->surface, self->scale, self->scale);
  cairo_surface_set_device_offset (sprite->surface, margin * self->scale, 0);

  cr = cairo_create (sprite->surface);
  if (depth > 0)
    mm_draw_shadow (cr, self->size, depth, round);

  return cr;
}

static void
draw_sprite (MmSprites *self, Sprite *sprite, guint index, MmSpriteKind kind, MmCardState state)
{
  const MmGame *game = mm_round_get_game (self->round);
  const MmColors *colors = &self->brush.colors;
  double shadow = state == MM_CARD_FACE_DOWN ? SHADOW : OPEN_SHADOW;
  cairo_t *cr = begin_sprite (self, sprite, state == MM_CARD_MATCHED ? 0 : shadow,
                              kind == MM_SPRITE_BACK && colors->round_backs);
  MmFace face = face_at (self, index);

  face.state = state;
  face.with_name = self->with_names;
  if (state == MM_CARD_MATCHED && mm_game_get_n_players (game) > 1)
    face.owner = mm_game_get_owner (game, index) + 1;
  self->brush.unfinished = FALSE;

  if (kind == MM_SPRITE_BACK)
    mm_draw_back (cr, colors, self->size);
  else if (kind == MM_SPRITE_PLACE)
    mm_draw_empty_place (cr, colors, self->size, face.owner);
  else
    {
      face.type_size = get_type_size (self, cr);
      mm_draw_face (cr, &self->brush, self->size, &face);
    }

  sprite->state = state;
  sprite->unfinished = self->brush.unfinished;
  cairo_destroy (cr);
}

static MmCardState
state_to_draw (MmSprites *self, const Sprite *sprite, guint index, MmSpriteKind kind)
{
  MmCardState state = mm_game_get_state (mm_round_get_game (self->round), index);

  if (kind != MM_SPRITE_FACE)
    return kind == MM_SPRITE_BACK ? MM_CARD_FACE_DOWN : MM_CARD_MATCHED;

  /* A card that is turning back keeps the look that it had. */
  if (sprite->surface != NULL && !mm_round_shows_face (self->round, index))
    return sprite->state;

  return state == MM_CARD_MATCHED ? MM_CARD_OPEN : state;
}

static gboolean
is_current (const Sprite *sprite, MmCardState state)
{
  return sprite->surface != NULL && sprite->state == state && !sprite->unfinished;
}

cairo_surface_t *
mm_sprites_get (MmSprites *self, guint index, MmSpriteKind kind)
{
  guint partner = mm_game_get_partner (mm_round_get_game (self->round), index);
  /* All backs are one, so that none can give its card away. */
  Sprite *sprite = &self->sprites[kind][kind == MM_SPRITE_BACK ? 0 : index];
  const Sprite *twin = &self->sprites[kind][partner];
  MmCardState state = state_to_draw (self, sprite, index, kind);

  if (is_current (sprite, state))
    return sprite->surface;

  if (is_current (twin, state) && mm_side_equal (mm_round_get_side (self->round, index),
                                                 mm_round_get_side (self->round, partner)))
    {
      cairo_surface_destroy (sprite->surface);
      *sprite = (Sprite){ cairo_surface_reference (twin->surface), state };
    }
  else
    draw_sprite (self, sprite, index, kind, state);

  return sprite->surface;
}
