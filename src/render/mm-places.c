/* SPDX-License-Identifier: MIT */

#include "render/mm-places.h"

#include <math.h>

/* Up to a view of this many pixels, places are as large as any other text. */
#define PLAIN_VIEW 440.0

struct _MmPlaces
{
  GPtrArray *letters;
  GPtrArray *numbers;
};

static PangoLayout *
label_new (PangoContext *context, const char *text, int length, int view_width, int view_height)
{
  PangoLayout *label = pango_layout_new (context);
  PangoAttrList *attributes = pango_attr_list_new ();
  /* In steps, so that resizing does not load a font for every pixel. */
  double scale = MAX (1, floor (8 * MIN (view_width, view_height) / PLAIN_VIEW) / 8);

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (label, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_text (label, text, length);

  return label;
}

int
mm_places_measure (PangoContext *context, int view_width, int view_height)
{
  g_autoptr (PangoLayout) label = label_new (context, "10", -1, view_width, view_height);
  int width;
  int height;

  pango_layout_get_pixel_size (label, &width, &height);

  return MAX (width, height);
}

MmPlaces *
mm_places_new (PangoContext *context, MmShape shape, int view_width, int view_height)
{
  MmPlaces *self = g_new (MmPlaces, 1);

  /* Every cell has a letter and a number, whatever lies in it. */
  shape = (MmShape){ shape.columns * shape.rows, shape.columns, shape.rows };
  self->letters = g_ptr_array_new_with_free_func (g_object_unref);
  self->numbers = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < shape.columns; i++)
    g_ptr_array_add (self->letters, label_new (context, mm_shape_place (shape, i).text, 1,
                                               view_width, view_height));
  for (guint i = 0; i < shape.n_cards; i += shape.columns)
    g_ptr_array_add (self->numbers, label_new (context, mm_shape_place (shape, i).text + 1, -1,
                                               view_width, view_height));

  return self;
}

void
mm_places_free (MmPlaces *self)
{
  g_ptr_array_unref (self->letters);
  g_ptr_array_unref (self->numbers);
  g_free (self);
}

static void
show_centered (cairo_t *cr, PangoLayout *label, int x, int y)
{
  int width;
  int height;

  pango_layout_get_pixel_size (label, &width, &height);
  x -= width / 2;
  y -= height / 2;
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, label);
}

MmRect
mm_places_get_bounds (const MmLayout *layout, gboolean letters)
{
  int gutter = layout->gutter;
  int width = (int) layout->shape.columns * (layout->card_width + layout->gap) + layout->divide;
  int height = (int) layout->shape.rows * (layout->card + layout->gap) + layout->divide;

  if (letters)
    return (MmRect){ layout->x, MAX (0, layout->y - layout->gap * 5 / 6 - gutter), width, gutter };

  return (MmRect){ MAX (0, layout->x - layout->gap * 5 / 6 - gutter), layout->y, gutter, height };
}

void
mm_places_draw (MmPlaces *self, cairo_t *cr, const MmLayout *layout, gboolean letters)
{
  MmRect strip = mm_places_get_bounds (layout, letters);

  for (guint i = 0; letters && i < self->letters->len; i++)
    show_centered (cr, self->letters->pdata[i],
                   mm_cell_rect (layout, (MmShapeCell){ i, 0 }).x + layout->card_width / 2,
                   strip.y + strip.height / 2);
  for (guint i = 0; !letters && i < self->numbers->len; i++)
    show_centered (cr, self->numbers->pdata[i], strip.x + strip.width / 2,
                   mm_cell_rect (layout, (MmShapeCell){ 0, i }).y + layout->card / 2);
  cairo_new_path (cr);
}
