/* SPDX-License-Identifier: MIT */

#include "render/mm-painter.h"

#include <math.h>

#include "render/mm-celebration.h"
#include "render/mm-places.h"
#include "render/mm-rings.h"
#include "render/mm-sprites.h"

/* As shares of a card's height: the shadow under the pointer, and how far that shadow, a turn or
 * sparks take a card's paint beyond its rectangle. */
#define LIFT_SHADOW 0.09
#define CARD_REACH 0.13
#define BURST_REACH 0.32

typedef struct _Part Part;

typedef void (*PaintFunc) (MmPainter *self, cairo_t *cr, const Part *part);

/* With the layout, all that decides how a part looks. */
struct _Part
{
  PaintFunc paint; /* NULL if it shows nothing */
  MmRect bounds;
  guint index;
  guint detail; /* what else its kind depends on */
  MmPose pose;
  cairo_surface_t *card;  /* sprites, which it owns */
  cairo_surface_t *found; /* what the card settles into */
};

struct _MmPainter
{
  MmRound *round;
  PangoContext *context;
  MmBrush brush;
  gboolean with_names;

  MmScene scene; /* of the last frame */
  MmSprites *sprites;
  MmPlaces *places;
  Part parts[MM_MAX_PARTS];
};

MmPainter *
mm_painter_new (MmRound *round, PangoContext *context, const MmBrush *brush, gboolean with_names)
{
  MmPainter *self = g_new0 (MmPainter, 1);

  self->round = g_object_ref (round);
  self->context = g_object_ref (context);
  self->brush = *brush;
  g_object_ref (brush->pictures);
  self->with_names = with_names;

  return self;
}

static void
part_clear (Part *part)
{
  cairo_surface_destroy (part->card);
  cairo_surface_destroy (part->found);
}

void
mm_painter_free (MmPainter *self)
{
  for (guint i = 0; i < MM_MAX_PARTS; i++)
    part_clear (&self->parts[i]);
  g_clear_pointer (&self->sprites, mm_sprites_free);
  g_clear_pointer (&self->places, mm_places_free);
  g_object_unref (self->brush.pictures);
  g_object_unref (self->context);
  g_object_unref (self->round);
  g_free (self);
}

static MmSize
get_card_size (MmPainter *self)
{
  return (MmSize){ self->scene.layout.card_width, self->scene.layout.card };
}

static MmPose
get_pose (MmPainter *self, guint index)
{
  return mm_motion_get_pose (&self->scene.motion, &self->scene.layout, index);
}

static MmTarget
get_target (MmPainter *self, guint index, MmPose pose)
{
  return (MmTarget){ get_card_size (self),
                     mm_sprites_get_outline (self->sprites, index, pose.face_up),
                     self->scene.layout.gap, pose.settled * mm_found_inset (get_card_size (self)) };
}

/* Painting a part. Each but the places is drawn from the corner of its pose. */

static void
copy_sprite (cairo_t *cr, cairo_surface_t *sprite, MmPose pose, double alpha)
{
  gboolean whole = pose.width == 1 && pose.height == 1;

  cairo_save (cr);
  cairo_translate (cr, pose.rect.width * (1 - pose.width) / 2,
                   pose.rect.height * (1 - pose.height) / 2);
  cairo_scale (cr, pose.width, pose.height);
  if (whole)
    mm_set_sharp_source (cr, sprite);
  else
    {
      cairo_set_source_surface (cr, sprite, 0, 0);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
    }
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

static void
paint_card (MmPainter *self, cairo_t *cr, const Part *part)
{
  MmPose pose = part->pose;
  MmTarget card = get_target (self, part->index, pose);
  double shrunk = 1 - pose.settled * (self->scene.motion.leaving ? 0.6 : 1 - MM_FOUND_SHARE);

  if (pose.lift > 0 && pose.width == 1 && !self->brush.colors.bold_lines)
    mm_draw_shadow (cr, card.size, pose.lift * card.size.height * LIFT_SHADOW, card.outline);

  /* A card settles by fading from over what it will be. */
  if (part->found != NULL)
    copy_sprite (cr, part->found, pose, 1);

  pose.width *= shrunk;
  pose.height *= shrunk;
  if (part->card != NULL && pose.width * pose.rect.width >= 1)
    copy_sprite (cr, part->card, pose, 1 - pose.settled);
}

static void
paint_burst (MmPainter *self, cairo_t *cr, const Part *part)
{
  const MmGame *game = mm_round_get_game (self->round);
  const MmColors *colors = &self->brush.colors;

  mm_draw_burst (cr,
                 mm_game_get_n_players (game) > 1
                     ? colors->players[mm_game_get_owner (game, part->index)]
                     : colors->star,
                 get_card_size (self), part->pose.burst);
}

static void
paint_scan (MmPainter *self, cairo_t *cr, const Part *part)
{
  MmTarget cards[MM_MAX_CARDS];

  for (guint i = 0; i < self->scene.scan_length; i++)
    cards[i] = get_target (self, part->index + i, get_pose (self, part->index + i));
  mm_draw_scan_mat (cr, &self->brush.colors, cards, self->scene.scan_length);
}

static void
paint_pointer (MmPainter *self, cairo_t *cr, const Part *part)
{
  mm_draw_pointer_ring (cr, &self->brush.colors, get_target (self, part->index, part->pose));
}

enum
{
  FOCUS_RINGED = 1 << 0,
  FOCUS_FRAMED = 1 << 1,
};

static void
paint_focus (MmPainter *self, cairo_t *cr, const Part *part)
{
  const MmLayout *layout = &self->scene.layout;
  MmTarget card = get_target (self, part->index, part->pose);

  if (part->detail & FOCUS_RINGED)
    mm_draw_focus_ring (cr, &self->brush.colors, card, (part->detail & FOCUS_FRAMED) != 0);
  if (layout->zoomed)
    mm_draw_place_tag (cr, &self->brush.colors, card,
                       mm_shape_place (layout->shape, part->index).text);
}

static void
paint_places (MmPainter *self, cairo_t *cr, const Part *part)
{
  mm_set_color (cr, self->brush.colors.label);
  mm_places_draw (self->places, cr, &self->scene.layout, part->detail != 0);
}

/* Planning the parts of a frame. */

static MmRect
intersect (MmRect a, MmRect b)
{
  int x = MAX (a.x, b.x);
  int y = MAX (a.y, b.y);

  return (MmRect){ x, y, MIN (a.x + a.width, b.x + b.width) - x,
                   MIN (a.y + a.height, b.y + b.height) - y };
}

/* It shows nothing if none of it is in view, where cards scroll away under the places. */
static Part
part_around (MmPainter *self, PaintFunc paint, guint index, MmPose pose, double reach)
{
  const MmScene *scene = &self->scene;
  int gutter = scene->layout.gutter;
  int margin = (int) ceil (reach) + 1;
  MmRect bounds =
      intersect ((MmRect){ pose.rect.x - margin, pose.rect.y - margin, pose.rect.width + 2 * margin,
                           pose.rect.height + 2 * margin },
                 (MmRect){ gutter, gutter, scene->width - gutter, scene->height - gutter });

  return bounds.width > 0 && bounds.height > 0 ? (Part){ paint, bounds, index, .pose = pose }
                                               : (Part){ 0 };
}

static cairo_surface_t *
take_sprite (MmPainter *self, guint index, MmSpriteKind kind)
{
  return cairo_surface_reference (mm_sprites_get (self->sprites, index, kind));
}

static Part
plan_card (MmPainter *self, guint index)
{
  MmPose pose = get_pose (self, index);
  Part part = part_around (self, paint_card, index, pose, pose.rect.height * CARD_REACH);

  /* Zoomed in, the faces of a whole board would not fit in memory. */
  if (part.paint == NULL || !pose.face_up || pose.settled == 1)
    mm_sprites_forget (self->sprites, index, MM_SPRITE_FACE);
  if (part.paint == NULL)
    {
      mm_sprites_forget (self->sprites, index, MM_SPRITE_FOUND);
      mm_sprites_forget (self->sprites, index, MM_SPRITE_PLACE);
      return part;
    }

  mm_sprites_foresee (self->sprites, index);
  if (pose.settled > 0)
    part.found =
        take_sprite (self, index, self->scene.motion.leaving ? MM_SPRITE_PLACE : MM_SPRITE_FOUND);
  if (pose.settled < 1)
    part.card = take_sprite (self, index, pose.face_up ? MM_SPRITE_FACE : MM_SPRITE_BACK);

  return part;
}

static Part
plan_burst (MmPainter *self, guint index)
{
  MmPose pose = get_pose (self, index);

  if (pose.burst == 0 || pose.burst == 1)
    return (Part){ 0 };

  return part_around (self, paint_burst, index, pose, pose.rect.height * BURST_REACH);
}

static Part
plan_scan (MmPainter *self)
{
  const MmScene *scene = &self->scene;
  MmPose row = { 0 };
  Part part;

  if (scene->scan_length == 0)
    return (Part){ 0 };

  row.rect = mm_card_rect (&scene->layout, scene->scan_first);
  row.rect.width += (int) (scene->scan_length - 1) * (row.rect.width + scene->layout.gap);
  part = part_around (self, paint_scan, scene->scan_first, row, scene->layout.gap);

  /* The mat follows the outline of the side that is up. */
  for (guint i = 0; i < scene->scan_length; i++)
    part.detail = part.detail << 1 | get_pose (self, scene->scan_first + i).face_up;

  return part;
}

/* Where cards do not lift, or cast no shadow, a ring shows the pointer. */
static Part
plan_pointer (MmPainter *self)
{
  const MmScene *scene = &self->scene;
  guint index = scene->motion.hover;

  if (index >= scene->layout.shape.n_cards || (index == scene->focus && !scene->hides_focus) ||
      !(scene->motion.still || self->brush.colors.bold_lines))
    return (Part){ 0 };

  return part_around (self, paint_pointer, index, get_pose (self, index), scene->layout.gap);
}

static Part
plan_focus (MmPainter *self)
{
  const MmScene *scene = &self->scene;
  guint index = scene->focus;
  Part part;

  if (index >= scene->layout.shape.n_cards || scene->hides_focus)
    return (Part){ 0 };

  part = part_around (self, paint_focus, index, get_pose (self, index), scene->layout.gap);
  if (index < scene->scan_first || index >= scene->scan_first + scene->scan_length)
    part.detail = FOCUS_RINGED | (mm_sprites_is_framed (self->sprites, index) ? FOCUS_FRAMED : 0);

  return part;
}

static Part
plan_places (MmPainter *self, gboolean letters)
{
  const MmScene *scene = &self->scene;
  MmRect bounds = intersect (mm_places_get_bounds (&scene->layout, letters),
                             (MmRect){ 0, 0, scene->width, scene->height });

  return scene->hides_places ? (Part){ 0 } : (Part){ paint_places, bounds, .detail = letters };
}

static guint
plan (MmPainter *self, Part *parts)
{
  guint n_cards = self->scene.layout.shape.n_cards;
  guint n_parts = 0;

  parts[n_parts++] = plan_scan (self);
  /* Backwards, so that the first card to be dealt is on top of the pile. */
  for (guint i = n_cards; i-- > 0;)
    parts[n_parts++] = plan_card (self, i);
  parts[n_parts++] = plan_pointer (self);
  parts[n_parts++] = plan_focus (self);
  for (guint i = 0; i < n_cards; i++)
    parts[n_parts++] = plan_burst (self, i);
  parts[n_parts++] = plan_places (self, TRUE);
  parts[n_parts++] = plan_places (self, FALSE);

  return n_parts;
}

static gboolean
part_equal (const Part *a, const Part *b)
{
  return a->paint == b->paint && a->index == b->index && a->detail == b->detail &&
         a->card == b->card && a->found == b->found && mm_pose_equal (&a->pose, &b->pose);
}

/* Says whether the board lies otherwise than in the last frame, so that every part is new. */
static gboolean
take_scene (MmPainter *self, const MmScene *scene)
{
  const MmLayout *layout = &scene->layout;
  gboolean resized = self->places == NULL || scene->width != self->scene.width ||
                     scene->height != self->scene.height;
  gboolean rescaled = layout->card != self->scene.layout.card ||
                      layout->card_width != self->scene.layout.card_width ||
                      scene->scale != self->scene.scale;
  gboolean moved = memcmp (layout, &self->scene.layout, sizeof *layout) != 0;

  self->scene = *scene;
  if (resized)
    {
      g_clear_pointer (&self->places, mm_places_free);
      self->places = mm_places_new (self->context, layout->shape, scene->width, scene->height);
    }
  if (rescaled)
    {
      g_clear_pointer (&self->sprites, mm_sprites_free);
      self->sprites = mm_sprites_new (self->round, &self->brush, self->with_names,
                                      get_card_size (self), scene->scale);
    }

  return resized || rescaled || moved;
}

guint
mm_painter_paint (MmPainter *self, const MmScene *scene, MmRenewFunc renew, gpointer data)
{
  gboolean all_new = take_scene (self, scene);
  Part parts[MM_MAX_PARTS];
  guint n_parts = plan (self, parts);

  for (guint i = 0; i < n_parts; i++)
    {
      const Part *part = &parts[i];
      gboolean changed = all_new || !part_equal (part, &self->parts[i]);
      cairo_t *cr;

      part_clear (&self->parts[i]);
      self->parts[i] = *part;
      if (!changed)
        continue;

      cr = renew (i, part->bounds, data);
      cairo_translate (cr, part->pose.rect.x, part->pose.rect.y);
      if (part->paint != NULL)
        part->paint (self, cr, part);
      cairo_destroy (cr);
    }

  return n_parts;
}
