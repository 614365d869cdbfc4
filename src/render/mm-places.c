/* SPDX-License-Identifier: MIT */

#include "render/mm-places.h"

#include <math.h>

/* Up to a view of this many pixels, places are as large as any other text. */
#define PLAIN_VIEW 440.0

static PangoLayout *
label_new (PangoContext *context, int view_width, int view_height)
{
  PangoLayout *label = pango_layout_new (context);
  PangoAttrList *attributes = pango_attr_list_new ();
  /* In steps, so that resizing does not load a font for every pixel. */
  double scale = MAX (1, floor (8 * MIN (view_width, view_height) / PLAIN_VIEW) / 8);

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (label, attributes);
  pango_attr_list_unref (attributes);

  return label;
}

int
mm_places_measure (PangoContext *context, int view_width, int view_height)
{
  g_autoptr (PangoLayout) label = label_new (context, view_width, view_height);
  int width;
  int height;

  pango_layout_set_text (label, "10", -1);
  pango_layout_get_pixel_size (label, &width, &height);

  return MAX (width, height);
}

static void
show_centered (cairo_t *cr, PangoLayout *label, const char *text, int length, int x, int y)
{
  int width;
  int height;

  pango_layout_set_text (label, text, length);
  pango_layout_get_pixel_size (label, &width, &height);
  x -= width / 2;
  y -= height / 2;
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, label);
}

void
mm_places_draw (cairo_t *cr,
                PangoContext *context,
                const MmLayout *layout,
                int view_width,
                int view_height)
{
  g_autoptr (PangoLayout) label = label_new (context, view_width, view_height);
  int left = MAX (layout->gutter, layout->x - layout->gap * 3 / 4) - layout->gutter / 2;
  int top = MAX (layout->gutter, layout->y - layout->gap * 2 / 3) - layout->gutter / 2;

  for (guint i = 0; i < layout->shape.columns; i++)
    show_centered (cr, label, mm_shape_place (layout->shape, i).text, 1,
                   mm_card_rect (layout, i).x + layout->card_width / 2, top);
  for (guint i = 0; i < layout->shape.n_cards; i += layout->shape.columns)
    show_centered (cr, label, mm_shape_place (layout->shape, i).text + 1, -1, left,
                   mm_card_rect (layout, i).y + layout->card / 2);
  cairo_new_path (cr);
}
