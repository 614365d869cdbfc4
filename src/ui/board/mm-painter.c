/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-painter.h"

#include <math.h>

#include "ui/board/mm-card-art.h"

#define MAX_LINES 12

typedef struct
{
  cairo_surface_t *surface;
  MmCardState state;
} Sprite;

struct _MmPainter
{
  PangoContext *context;
  PangoLayout *letters[MAX_LINES];
  PangoLayout *numbers[MAX_LINES];
  MmColors colors;
  gboolean with_names;

  int size;
  int scale;
  Sprite back;
  Sprite faces[MM_MAX_CARDS];
};

MmPainter *
mm_painter_new (PangoContext *context)
{
  MmPainter *self = g_new0 (MmPainter, 1);

  self->context = g_object_ref (context);

  for (guint i = 0; i < MAX_LINES; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      self->letters[i] = pango_layout_new (context);
      self->numbers[i] = pango_layout_new (context);
      pango_layout_set_text (self->letters[i], &(char){ (char) ('A' + i) }, 1);
      pango_layout_set_text (self->numbers[i], number, -1);
    }

  return self;
}

static void
forget (Sprite *sprite)
{
  g_clear_pointer (&sprite->surface, cairo_surface_destroy);
}

static void
forget_all (MmPainter *self)
{
  forget (&self->back);
  for (guint i = 0; i < MM_MAX_CARDS; i++)
    forget (&self->faces[i]);
}

void
mm_painter_free (MmPainter *self)
{
  forget_all (self);
  for (guint i = 0; i < MAX_LINES; i++)
    {
      g_object_unref (self->letters[i]);
      g_object_unref (self->numbers[i]);
    }
  g_object_unref (self->context);
  g_free (self);
}

void
mm_painter_reset (MmPainter *self, const MmColors *colors, gboolean with_names)
{
  self->colors = *colors;
  self->with_names = with_names;
  forget_all (self);
}

int
mm_painter_measure_gutter (MmPainter *self)
{
  int width;
  int height;

  pango_layout_get_pixel_size (self->numbers[MAX_LINES - 1], &width, &height);

  return MAX (width, height);
}

static cairo_t *
begin_sprite (MmPainter *self, Sprite *sprite)
{
  forget (sprite);
  sprite->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->size * self->scale,
                                                self->size * self->scale);
  cairo_surface_set_device_scale (sprite->surface, self->scale, self->scale);

  return cairo_create (sprite->surface);
}

static cairo_surface_t *
get_back (MmPainter *self)
{
  if (self->back.surface == NULL)
    {
      cairo_t *cr = begin_sprite (self, &self->back);

      mm_draw_back (cr, &self->colors, self->size);
      cairo_destroy (cr);
    }

  return self->back.surface;
}

static cairo_surface_t *
get_face (MmPainter *self, MmRound *round, guint index)
{
  const MmGame *game = mm_round_get_game (round);
  Sprite *sprite = &self->faces[index];
  MmFace face = {
    .side = mm_round_get_side (round, index),
    .lettering = mm_deck_get_lettering (mm_round_get_deck (round)),
    .state = mm_game_get_state (game, index),
    .with_name = self->with_names,
  };
  cairo_t *cr;

  /* A card that is turning back keeps the look that it had. */
  if (sprite->surface != NULL &&
      (sprite->state == face.state || !mm_round_shows_face (round, index)))
    return sprite->surface;

  if (face.state == MM_CARD_MATCHED && mm_game_get_n_players (game) > 1)
    face.owner = mm_game_get_owner (game, index) + 1;

  cr = begin_sprite (self, sprite);
  sprite->state = face.state;
  mm_draw_face (cr, &self->colors, self->size, &face);
  cairo_destroy (cr);

  return sprite->surface;
}

static void
paint_card (MmPainter *self, cairo_t *cr, MmRound *round, const MmScene *scene, guint index)
{
  MmRect rect = mm_card_rect (&scene->layout, index);
  double turned = scene->turned[index];
  double squeeze = fabs (cos (turned * G_PI));
  gboolean in_view = rect.x < scene->width && rect.y < scene->height && rect.x + rect.width > 0 &&
                     rect.y + rect.height > 0;

  /* Zoomed in, the faces of a whole board would not fit in memory. */
  if (!in_view || turned == 0)
    forget (&self->faces[index]);
  if (!in_view || squeeze * rect.width < 1)
    return;

  cairo_save (cr);
  cairo_translate (cr, rect.x + rect.width * (1 - squeeze) / 2, rect.y);
  cairo_scale (cr, squeeze, 1);
  cairo_set_source_surface (cr, turned > 0.5 ? get_face (self, round, index) : get_back (self), 0,
                            0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* WIDTH is a share of the gap, in which the ring lies. */
static void
paint_ring (MmPainter *self,
            cairo_t *cr,
            const MmScene *scene,
            guint index,
            const GdkRGBA *color,
            double width)
{
  MmRect rect = mm_card_rect (&scene->layout, index);
  double line = MAX (2, round (scene->layout.gap * width));

  cairo_save (cr);
  cairo_translate (cr, rect.x, rect.y);
  mm_trace_card (cr, rect.width, -MAX (1, round (scene->layout.gap * 0.15)) - line / 2,
                 self->colors.round_backs && scene->turned[index] <= 0.5);
  gdk_cairo_set_source_rgba (cr, color);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
show_centered (cairo_t *cr, PangoLayout *layout, int x, int y)
{
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  x -= width / 2;
  y -= height / 2;
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
}

/* They stay in view when the board scrolls. */
static void
paint_places (MmPainter *self, cairo_t *cr, const MmLayout *layout)
{
  int left = MAX (layout->gutter, layout->x - layout->gap * 2 / 3) - layout->gutter / 2;
  int top = MAX (layout->gutter, layout->y - layout->gap / 2) - layout->gutter / 2;

  gdk_cairo_set_source_rgba (cr, &self->colors.label);

  for (guint column = 0; column < layout->shape.columns; column++)
    show_centered (cr, self->letters[column], mm_card_rect (layout, column).x + layout->card / 2,
                   top);
  for (guint row = 0; row < layout->shape.rows; row++)
    show_centered (cr, self->numbers[row], left,
                   mm_card_rect (layout, row * layout->shape.columns).y + layout->card / 2);
}

void
mm_painter_paint (MmPainter *self, cairo_t *cr, MmRound *round, const MmScene *scene)
{
  const MmLayout *layout = &scene->layout;

  if (self->size != layout->card || self->scale != scene->scale)
    forget_all (self);
  self->size = layout->card;
  self->scale = scene->scale;

  cairo_save (cr);
  cairo_rectangle (cr, layout->gutter, layout->gutter, scene->width, scene->height);
  cairo_clip (cr);

  for (guint i = 0; i < layout->shape.n_cards; i++)
    paint_card (self, cr, round, scene, i);

  if (scene->hover != MM_NO_CARD && scene->hover != scene->focus)
    paint_ring (self, cr, scene, scene->hover, &self->colors.edge, 0.14);
  if (scene->focus != MM_NO_CARD)
    paint_ring (self, cr, scene, scene->focus, &self->colors.focus,
                self->colors.bold_lines ? 0.45 : 0.32);
  cairo_restore (cr);

  paint_places (self, cr, layout);
}
