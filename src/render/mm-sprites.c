/* SPDX-License-Identifier: MIT */

#include "render/mm-sprites.h"

#include <math.h>

#include "game/mm-difficulty.h"

/* As shares of the card's height. */
#define SHADOW 0.04
#define FACE_SHADOW 0.06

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
  double scale;
  int type_size;

  Sprite sprites[MM_SPRITE_PLACE + 1][MM_MAX_CARDS];
  gboolean foreseen[MM_MAX_CARDS];
};

MmSprites *
mm_sprites_new (MmRound *round,
                const MmBrush *brush,
                gboolean with_names,
                MmSize size,
                double scale)
{
  MmSprites *self = g_new0 (MmSprites, 1);

  self->round = g_object_ref (round);
  self->brush = *brush;
  g_object_ref (brush->pictures);
  self->with_names = with_names;
  self->size = (MmSize){ floor (size.width * scale) / scale, floor (size.height * scale) / scale };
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

/* Whether the picture of a card is still being decoded, which this may start. */
static gboolean
ask_for_picture (MmSprites *self, guint index)
{
  const char *path = mm_round_get_side (self->round, index)->picture;
  int pixels = (int) ceil (MAX (self->size.width, self->size.height) * self->scale);
  gboolean coming = FALSE;

  if (path != NULL)
    cairo_surface_destroy (mm_picture_cache_lookup (self->brush.pictures, path, pixels, &coming));

  return coming;
}

void
mm_sprites_foresee (MmSprites *self, guint index)
{
  if (!self->foreseen[index])
    ask_for_picture (self, index);
  self->foreseen[index] = TRUE;
}

static MmFace
face_at (MmSprites *self, guint index)
{
  MmCard card = mm_game_get_card (mm_round_get_game (self->round), index);

  return mm_face_of (mm_round_get_deck (self->round), card.pair, card.side);
}

static gboolean
has_second_back (MmSprites *self, guint index)
{
  return mm_round_get_setup (self->round)->sides_apart &&
         mm_game_get_card (mm_round_get_game (self->round), index).side == 1;
}

MmOutline
mm_sprites_get_outline (MmSprites *self, guint index, gboolean face_up)
{
  MmFace face = face_at (self, index);

  return face_up ? mm_face_outline (&face)
                 : mm_back_outline (&self->brush.colors, has_second_back (self, index));
}

gboolean
mm_sprites_is_framed (MmSprites *self, guint index)
{
  return mm_round_get_setup (self->round)->aid == MM_AID_PRACTICE &&
         mm_game_get_state (mm_round_get_game (self->round), index) == MM_CARD_OPEN;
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
begin_sprite (MmSprites *self, Sprite *sprite, double shadow, MmOutline outline)
{
  /* In pixels of the screen. */
  int depth =
      self->brush.colors.bold_lines ? 0 : (int) ceil (shadow * self->size.height * self->scale);
  int margin = (depth + 1) / 2;
  cairo_t *cr;

  cairo_surface_destroy (sprite->surface);
  sprite->surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) round (self->size.width * self->scale) + 2 * margin,
      (int) round (self->size.height * self->scale) + depth);
  cairo_surface_set_device_scale (sprite->surface, self->scale, self->scale);
  cairo_surface_set_device_offset (sprite->surface, margin, 0);

  cr = cairo_create (sprite->surface);
  if (depth > 0)
    mm_draw_shadow (cr, self->size, depth / self->scale, outline);

  return cr;
}

static void
draw_sprite (MmSprites *self, Sprite *sprite, guint index, MmSpriteKind kind, MmCardState state)
{
  const MmGame *game = mm_round_get_game (self->round);
  const MmColors *colors = &self->brush.colors;
  double shadow = kind == MM_SPRITE_BACK ? SHADOW : FACE_SHADOW;
  cairo_t *cr = begin_sprite (self, sprite, state == MM_CARD_MATCHED ? 0 : shadow,
                              mm_sprites_get_outline (self, index, kind != MM_SPRITE_BACK));
  MmFace face = face_at (self, index);

  face.state = state;
  face.with_name = self->with_names;
  if (state == MM_CARD_MATCHED && mm_game_get_n_players (game) > 1)
    face.owner = mm_game_get_owner (game, index) + 1;
  self->brush.unfinished = FALSE;

  if (kind == MM_SPRITE_BACK && has_second_back (self, index))
    mm_draw_second_back (cr, colors, self->size);
  else if (kind == MM_SPRITE_BACK)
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

  /* Among backs, a face needs no mark to be the open card. */
  return state == MM_CARD_MISSED || mm_sprites_is_framed (self, index) ? state : MM_CARD_FACE_DOWN;
}

static gboolean
is_current (MmSprites *self, const Sprite *sprite, guint index, MmCardState state)
{
  return sprite->surface != NULL && sprite->state == state &&
         (!sprite->unfinished || ask_for_picture (self, index));
}

cairo_surface_t *
mm_sprites_get (MmSprites *self, guint index, MmSpriteKind kind)
{
  guint partner = mm_game_get_partner (mm_round_get_game (self->round), index);
  /* All backs of a side are one, so that none can give its card away. */
  Sprite *sprite =
      &self->sprites[kind][kind == MM_SPRITE_BACK ? (guint) has_second_back (self, index) : index];
  const Sprite *twin = &self->sprites[kind][partner];
  MmCardState state = state_to_draw (self, sprite, index, kind);

  if (is_current (self, sprite, index, state))
    return sprite->surface;

  if (kind != MM_SPRITE_BACK &&
      mm_side_equal (mm_round_get_side (self->round, index),
                     mm_round_get_side (self->round, partner)) &&
      is_current (self, twin, partner, state))
    {
      cairo_surface_destroy (sprite->surface);
      *sprite = (Sprite){ cairo_surface_reference (twin->surface), state, twin->unfinished };
    }
  else
    draw_sprite (self, sprite, index, kind, state);

  return sprite->surface;
}
