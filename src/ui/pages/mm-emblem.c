/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-emblem.h"

#include <adwaita.h>

#include "ui/board/mm-card-art.h"

static const MmSide star = { .text = (char *) "★" };
static const MmFace star_face = { .side = &star, .lettering = MM_LETTERING_SYMBOLS };

static void
draw_fan_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer settings)
{
  static const int order[] = { -3, 3, -1, 1 };
  MmColors colors = mm_palette_current (settings);
  double size = height * 0.72;

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, width / 2.0, size * 4.1);
      cairo_rotate (cr, order[i] * 0.105);
      cairo_translate (cr, -size / 2, -size * 4.02);
      if (ABS (order[i]) == 1)
        mm_draw_face (cr, &colors, size, &star_face);
      else
        mm_draw_back (cr, &colors, size);
      cairo_restore (cr);
    }
}

static void
draw_sample_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer palette)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  MmColors colors = mm_palette_resolve (palette, adw_style_manager_get_dark (style),
                                        adw_style_manager_get_high_contrast (style));
  double margin = 6;
  double size = height - 2 * margin;

  gdk_cairo_set_source_rgba (cr, &colors.ground);
  cairo_paint (cr);
  cairo_translate (cr, (width - margin) / 2 - size, margin);
  mm_draw_back (cr, &colors, size);
  cairo_translate (cr, size + margin, 0);
  mm_draw_face (cr, &colors, size, &star_face);
}

static GtkWidget *
emblem_new (GSettings *settings, int width, int height)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", width, "content-height", height, NULL);

  gtk_accessible_update_state (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  mm_palette_watch (settings, G_CALLBACK (gtk_widget_queue_draw), area);

  return area;
}

GtkWidget *
mm_emblem_new_fan (GSettings *settings)
{
  GtkWidget *area = emblem_new (settings, 240, 84);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_fan_cb, g_object_ref (settings),
                                  g_object_unref);

  return area;
}

GtkWidget *
mm_emblem_new_sample (GSettings *settings, const char *nick)
{
  GtkWidget *area = emblem_new (settings, 86, 46);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_sample_cb,
                                  (gpointer) mm_palette_find (nick), NULL);
  gtk_widget_set_overflow (area, GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (area, "sample");

  return area;
}
