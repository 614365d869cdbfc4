/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-face-art.h"

#include <math.h>

/* Glyphs are set at this size, and then scaled by their ink. */
#define GLYPH_SIZE 100

/* Below this share of the box, a word is broken rather than shrunk further. */
#define SMALLEST_WHOLE_WORD 0.1

static const char *const fonts[] = {
  [MM_LETTERING_WORDS] = "Cantarell, Adwaita Sans, Sans Bold",
  [MM_LETTERING_LETTERS] = "DejaVu Serif, Serif Bold",
  [MM_LETTERING_SYMBOLS] = "DejaVu Sans",
  [MM_LETTERING_EMOJI] = "emoji",
};

static void
set_font_size (PangoLayout *layout, double pixels)
{
  PangoFontDescription *font =
      pango_font_description_copy (pango_layout_get_font_description (layout));

  pango_font_description_set_absolute_size (font, MAX (1, pixels) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

PangoLayout *
mm_face_layout_new (cairo_t *cr, const char *text, MmLettering lettering)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string (fonts[lettering]);
  /* The variation selector asks for the text form of a symbol that is also an emoji. */
  g_autofree char *set =
      g_strconcat (text, lettering == MM_LETTERING_SYMBOLS ? "\uFE0E" : NULL, NULL);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, set, -1);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_font_description_free (font);
  set_font_size (layout, GLYPH_SIZE);

  return layout;
}

/* A line of ink around it keeps a yellow banana from fading into a yellow card. */
static void
show_outlined (cairo_t *cr, PangoLayout *layout, double width)
{
  cairo_pattern_t *emoji;

  cairo_push_group (cr);
  pango_cairo_show_layout (cr, layout);
  emoji = cairo_pop_group (cr);

  for (int step = 0; step < 8; step++)
    {
      cairo_save (cr);
      cairo_translate (cr, width * cos (step * G_PI_4), width * sin (step * G_PI_4));
      cairo_mask (cr, emoji);
      cairo_restore (cr);
    }

  cairo_save (cr);
  cairo_set_source (cr, emoji);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_pattern_destroy (emoji);
}

/* Some symbols are drawn in hairlines, which are hard to see. */
static void
show_weighted (cairo_t *cr, PangoLayout *layout, double weight)
{
  pango_cairo_layout_path (cr, layout);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, weight);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
show_glyph (cairo_t *cr, const cairo_rectangle_t *box, PangoLayout *layout, MmLettering lettering)
{
  PangoRectangle ink;
  double scale;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  scale = MIN (box->width / MAX (1, ink.width), box->height / MAX (1, ink.height));

  /* Letters keep one size, which is all that tells C from c. */
  if (lettering == MM_LETTERING_LETTERS)
    scale = 0.85 * box->height / GLYPH_SIZE;
  else if (lettering == MM_LETTERING_SYMBOLS)
    scale *= 0.8;
  else
    scale *= 0.92;

  set_font_size (layout, GLYPH_SIZE * scale);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, box->x + (box->width - ink.width) / 2 - ink.x,
                 box->y + (box->height - ink.height) / 2 - ink.y);

  if (lettering == MM_LETTERING_EMOJI)
    show_outlined (cr, layout, MAX (0.7, box->height / 70));
  else
    show_weighted (cr, layout, lettering == MM_LETTERING_SYMBOLS ? box->height / 60 : 0);
}

static gboolean
fits (PangoLayout *layout, const cairo_rectangle_t *box, double size)
{
  int width;
  int height;

  set_font_size (layout, size);
  pango_layout_get_pixel_size (layout, &width, &height);

  return width <= box->width + 1 && height <= box->height;
}

static void
show_words (cairo_t *cr, const cairo_rectangle_t *box, PangoLayout *layout)
{
  double size = MIN (box->width * 0.62, box->height * 0.8);
  int height;

  /* A few characters, such as a sum, read better on one line. */
  if (pango_layout_get_character_count (layout) > 7)
    pango_layout_set_width (layout, (int) box->width * PANGO_SCALE);

  while (size > 1 && !fits (layout, box, size))
    {
      size *= 0.9;
      if (size < box->width * SMALLEST_WHOLE_WORD)
        pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    }

  pango_layout_set_width (layout, (int) (box->width + 2) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, box->x - 1, box->y + (box->height - height) / 2);
  pango_cairo_show_layout (cr, layout);
}

void
mm_draw_text (cairo_t *cr, const cairo_rectangle_t *box, const char *text, MmLettering lettering)
{
  g_autoptr (PangoLayout) layout = mm_face_layout_new (cr, text, lettering);

  if (lettering == MM_LETTERING_WORDS)
    show_words (cr, box, layout);
  else
    show_glyph (cr, box, layout, lettering);

  cairo_new_path (cr);
}

gboolean
mm_draw_picture (cairo_t *cr, const cairo_rectangle_t *box, const char *path)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  double wanted_width = box->width;
  double wanted_height = box->height;
  double scale;
  int width = 0;
  int height = 0;

  cairo_user_to_device_distance (cr, &wanted_width, &wanted_height);
  gdk_pixbuf_get_file_info (path, &width, &height);
  pixbuf = gdk_pixbuf_new_from_file_at_size (path, CLAMP (width, 1, (int) ceil (wanted_width)),
                                             CLAMP (height, 1, (int) ceil (wanted_height)), NULL);
  if (pixbuf == NULL)
    return FALSE;

  width = gdk_pixbuf_get_width (pixbuf);
  height = gdk_pixbuf_get_height (pixbuf);
  scale = MIN (box->width / (double) width, box->height / (double) height);

  cairo_save (cr);
  cairo_translate (cr, round (box->x + (box->width - width * scale) / 2),
                   round (box->y + (box->height - height * scale) / 2));
  cairo_scale (cr, scale, scale);
  gdk_cairo_set_source_pixbuf (cr, pixbuf, 0, 0);
  /* A small tile is pixel art, which smoothing would blur. */
  if (MAX (width, height) * 2 <= MIN (wanted_width, wanted_height))
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);

  return TRUE;
}

void
mm_draw_speaker (cairo_t *cr, const cairo_rectangle_t *box)
{
  static const double outline[][2] = { { -4, -1.3 }, { -2.3, -1.3 }, { 0, -3.3 },
                                       { 0, 3.3 },   { -2.3, 1.3 },  { -4, 1.3 } };
  double unit = MIN (box->width, box->height) / 10;

  cairo_save (cr);
  cairo_translate (cr, box->x + box->width / 2, box->y + box->height / 2);
  cairo_scale (cr, unit, unit);

  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], outline[i][1]);
  cairo_fill (cr);

  cairo_set_line_width (cr, 0.7);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int wave = 1; wave <= 2; wave++)
    {
      cairo_arc (cr, 0, 0, 1.9 * wave, -0.8, 0.8);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}
