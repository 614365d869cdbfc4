/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-thumbnail.h"

#include "ui/board/mm-face-art.h"

typedef struct
{
  MmSide side;
  MmLettering lettering;
} Face;

static void
face_free (gpointer data)
{
  Face *face = data;

  mm_side_clear (&face->side);
  g_free (face);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Face *face = data;
  cairo_rectangle_t whole = { 0, 0, width, height };
  cairo_rectangle_t box = { width / 6.0, height / 6.0, width / 1.5, height / 1.5 };
  GdkRGBA ink;

  if (face->side.picture != NULL && mm_draw_picture (cr, &whole, face->side.picture))
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);

  if (mm_side_is_sound (&face->side))
    mm_draw_speaker (cr, &box);
  else
    mm_draw_text (cr, &box, face->side.text != NULL ? face->side.text : "?", face->lettering);
}

GtkWidget *
mm_thumbnail_new (const MmSide *side, MmLettering lettering, int size)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", size, "content-height", size, "valign", GTK_ALIGN_CENTER,
                    "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  Face *face = g_new (Face, 1);

  mm_side_init_copy (&face->side, side);
  face->lettering = lettering;
  gtk_widget_add_css_class (area, "thumbnail");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, face, face_free);

  return area;
}
