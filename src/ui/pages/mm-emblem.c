/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-emblem.h"

#include "ui/board/mm-art.h"
#include "ui/board/mm-look.h"

static const MmSide star = { .text = (char *) "★" };
static const MmFace star_face = { .side = &star, .lettering = MM_LETTERING_SYMBOLS };

static void
draw_fan (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer data)
{
  static const int order[] = { -3, 3, -1, 1 };
  double side = size.height * 0.72;

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, size.width / 2, side * 4.1);
      cairo_rotate (cr, order[i] * 0.105);
      cairo_translate (cr, 0, -side * 3.52);
      mm_draw_loose_card (cr, brush, (MmSize){ side, side },
                          ABS (order[i]) == 1 ? &star_face : NULL);
      cairo_restore (cr);
    }
}

static void
draw_sample (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer palette)
{
  double margin = 6;
  MmSize card = { size.height - 2 * margin, size.height - 2 * margin };

  brush->colors = mm_look_resolve (palette);
  mm_set_color (cr, brush->colors.ground);
  cairo_paint (cr);
  cairo_translate (cr, (size.width - margin) / 2 - card.width, margin);
  mm_draw_back (cr, &brush->colors, card);
  cairo_translate (cr, card.width + margin, 0);
  mm_draw_face (cr, brush, card, &star_face);
}

GtkWidget *
mm_emblem_new_fan (GSettings *settings)
{
  GtkWidget *art = mm_art_new (240, 84);

  mm_art_show (MM_ART (art), draw_fan, NULL, NULL);

  return art;
}

GtkWidget *
mm_emblem_new_sample (GSettings *settings, const char *nick)
{
  GtkWidget *art = mm_art_new (102, 54);

  mm_art_show (MM_ART (art), draw_sample, (gpointer) mm_palette_find (nick), NULL);
  gtk_widget_set_overflow (art, GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (art, "sample");

  return art;
}
