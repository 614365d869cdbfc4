/* SPDX-License-Identifier: MIT */

#include "render/mm-painter.h"

#include <math.h>

#include "render/mm-celebration.h"
#include "render/mm-places.h"
#include "render/mm-sprites.h"

struct _MmPainter
{
  MmRound *round;
  PangoContext *context;
  MmBrush brush;
  gboolean with_names;

  MmSprites *sprites;
  MmSize size;
  int scale;
  MmPlaces *places;
  MmSize view;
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

void
mm_painter_free (MmPainter *self)
{
  g_clear_pointer (&self->sprites, mm_sprites_free);
  g_clear_pointer (&self->places, mm_places_free);
  g_object_unref (self->brush.pictures);
  g_object_unref (self->context);
  g_object_unref (self->round);
  g_free (self);
}

static void
fit_sprites (MmPainter *self, const MmScene *scene)
{
  MmSize size = { scene->layout.card_width, scene->layout.card };

  if (size.width == self->size.width && size.height == self->size.height &&
      scene->scale == self->scale)
    return;

  self->size = size;
  self->scale = scene->scale;
  g_clear_pointer (&self->sprites, mm_sprites_free);
  self->sprites = mm_sprites_new (self->round, &self->brush, self->with_names, size, self->scale);
}

static void
fit_places (MmPainter *self, const MmScene *scene)
{
  if (self->places != NULL && self->view.width == scene->width &&
      self->view.height == scene->height)
    return;

  self->view = (MmSize){ scene->width, scene->height };
  g_clear_pointer (&self->places, mm_places_free);
  self->places = mm_places_new (self->context, scene->layout.shape, scene->width, scene->height);
}

static void
copy_sprite (MmPainter *self,
             cairo_t *cr,
             guint index,
             MmSpriteKind kind,
             MmPose pose,
             double alpha)
{
  cairo_save (cr);
  cairo_translate (cr, pose.rect.x + pose.rect.width * (1 - pose.width) / 2,
                   pose.rect.y + pose.rect.height * (1 - pose.height) / 2);
  cairo_scale (cr, pose.width, pose.height);
  cairo_set_source_surface (cr, mm_sprites_get (self->sprites, index, kind), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

static gboolean
is_round (MmPainter *self, MmPose pose)
{
  return self->brush.colors.round_backs && !pose.face_up;
}

static void
paint_lift (MmPainter *self, cairo_t *cr, MmPose pose)
{
  cairo_save (cr);
  cairo_translate (cr, pose.rect.x, pose.rect.y);
  mm_draw_shadow (cr, self->size, pose.lift * self->size.height * 0.09, is_round (self, pose));
  cairo_restore (cr);
}

static gboolean
is_in_view (const MmScene *scene, MmRect rect)
{
  return rect.x < scene->width && rect.y < scene->height && rect.x + rect.width > 0 &&
         rect.y + rect.height > 0;
}

static void
paint_card (MmPainter *self, cairo_t *cr, const MmScene *scene, guint index, MmPose pose)
{
  gboolean in_view = is_in_view (scene, pose.rect);
  double shrunk = 1 - pose.settled * (scene->motion.leaving ? 0.6 : 1 - MM_FOUND_SHARE);

  /* Zoomed in, the faces of a whole board would not fit in memory. */
  if (!in_view || !pose.face_up || pose.settled == 1)
    mm_sprites_forget (self->sprites, index, MM_SPRITE_FACE);
  if (!in_view)
    {
      mm_sprites_forget (self->sprites, index, MM_SPRITE_FOUND);
      mm_sprites_forget (self->sprites, index, MM_SPRITE_PLACE);
      return;
    }

  mm_sprites_foresee (self->sprites, index);
  if (pose.lift > 0 && pose.width == 1 && !self->brush.colors.bold_lines)
    paint_lift (self, cr, pose);

  /* A card settles by fading from over what it will be. */
  if (pose.settled > 0)
    copy_sprite (self, cr, index, scene->motion.leaving ? MM_SPRITE_PLACE : MM_SPRITE_FOUND, pose,
                 1);

  pose.width *= shrunk;
  pose.height *= shrunk;
  if (pose.settled < 1 && pose.width * pose.rect.width >= 1)
    copy_sprite (self, cr, index, pose.face_up ? MM_SPRITE_FACE : MM_SPRITE_BACK, pose,
                 1 - pose.settled);
}

static void
paint_burst (MmPainter *self, cairo_t *cr, guint index, MmPose pose)
{
  const MmGame *game = mm_round_get_game (self->round);
  const MmColors *colors = &self->brush.colors;

  cairo_save (cr);
  cairo_translate (cr, pose.rect.x, pose.rect.y);
  mm_draw_burst (cr,
                 mm_game_get_n_players (game) > 1 ? colors->players[mm_game_get_owner (game, index)]
                                                  : colors->star,
                 self->size, pose.burst);
  cairo_restore (cr);
}

/* WIDTH is a share of the gap, in which the ring lies. */
static void
paint_ring (MmPainter *self,
            cairo_t *cr,
            const MmScene *scene,
            guint index,
            MmColor color,
            double width)
{
  MmPose pose = mm_motion_get_pose (&scene->motion, &scene->layout, index);
  double line = MAX (2, round (scene->layout.gap * width));
  double distance = MAX (1, round (scene->layout.gap * 0.14)) + line / 2;

  cairo_save (cr);
  cairo_translate (cr, pose.rect.x, pose.rect.y);
  mm_trace_card (cr, self->size, pose.settled * mm_found_inset (self->size) - distance,
                 is_round (self, pose));
  mm_set_color (cr, color);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* A mat under the cards, far heavier than the focus ring. A rim of the table's colour keeps it
 * apart from cards of any colour. */
static void
paint_scan (MmPainter *self, cairo_t *cr, const MmScene *scene)
{
  const MmLayout *layout = &scene->layout;
  MmRect first = mm_card_rect (layout, scene->scan_first);
  MmRect last = mm_card_rect (layout, scene->scan_first + scene->scan_length - 1);
  MmSize span = { last.x + last.width - first.x, last.y + last.height - first.y };

  cairo_save (cr);
  cairo_translate (cr, first.x, first.y);
  mm_trace_card (cr, span, -round (layout->gap * 0.82), FALSE);
  mm_set_color (cr, self->brush.colors.scan);
  cairo_fill (cr);

  for (guint i = 0; i < scene->scan_length; i++)
    {
      MmPose pose = mm_motion_get_pose (&scene->motion, layout, scene->scan_first + i);

      mm_trace_card (cr, self->size, -round (layout->gap * 0.12), is_round (self, pose));
      cairo_translate (cr, layout->card_width + layout->gap, 0);
    }
  mm_set_color (cr, self->brush.colors.ground);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_rings (MmPainter *self, cairo_t *cr, const MmScene *scene)
{
  const MmColors *colors = &self->brush.colors;
  guint hover = scene->motion.hover;
  guint n_cards = scene->layout.shape.n_cards;
  gboolean scanned =
      scene->focus >= scene->scan_first && scene->focus < scene->scan_first + scene->scan_length;

  if (hover < n_cards && hover != scene->focus && (scene->motion.still || colors->bold_lines))
    paint_ring (self, cr, scene, hover, colors->edge, 0.12);
  if (scene->focus < n_cards && !scanned && !scene->hides_focus)
    paint_ring (self, cr, scene, scene->focus, colors->focus, colors->bold_lines ? 0.45 : 0.28);
}

void
mm_painter_paint (MmPainter *self, cairo_t *cr, const MmScene *scene)
{
  const MmLayout *layout = &scene->layout;
  MmPose poses[MM_MAX_CARDS];

  fit_sprites (self, scene);
  fit_places (self, scene);

  cairo_save (cr);
  cairo_rectangle (cr, layout->gutter, layout->gutter, scene->width, scene->height);
  cairo_clip (cr);

  if (scene->scan_length > 0)
    paint_scan (self, cr, scene);

  /* Backwards, so that the first card to be dealt is on top of the pile. */
  for (guint i = layout->shape.n_cards; i-- > 0;)
    {
      poses[i] = mm_motion_get_pose (&scene->motion, layout, i);
      paint_card (self, cr, scene, i, poses[i]);
    }

  paint_rings (self, cr, scene);
  cairo_restore (cr);

  for (guint i = 0; i < layout->shape.n_cards; i++)
    if (poses[i].burst > 0 && poses[i].burst < 1)
      paint_burst (self, cr, i, poses[i]);

  mm_set_color (cr, self->brush.colors.label);
  if (!scene->hides_places)
    mm_places_draw (self->places, cr, layout);
}
