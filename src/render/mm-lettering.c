/* SPDX-License-Identifier: MIT */

#include "render/mm-lettering.h"

#include <math.h>

/* Glyphs are set at this size, and then scaled by their ink. */
#define GLYPH_SIZE 100

/* As a share of the font's own, which is meant for paragraphs. */
#define LINE_HEIGHT 0.9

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

static PangoLayout *
layout_new (cairo_t *cr, const char *text, MmLettering lettering)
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
  /* By whole pixels, which are copied where fractions would be filtered. */
  double reach = MAX (1, round (width));
  int n_steps = reach > 1 ? 8 : 4;
  cairo_pattern_t *emoji;

  cairo_push_group (cr);
  pango_cairo_show_layout (cr, layout);
  emoji = cairo_pop_group (cr);

  for (int step = 0; step < n_steps; step++)
    {
      double angle = 2 * G_PI * step / n_steps;

      cairo_save (cr);
      cairo_translate (cr, round (reach * cos (angle)), round (reach * sin (angle)));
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

gboolean
mm_can_letter (cairo_t *cr, const char *text, MmLettering lettering)
{
  g_autoptr (PangoLayout) layout = layout_new (cr, text, lettering);

  return pango_layout_get_unknown_glyphs_count (layout) == 0;
}

void
mm_draw_glyph (cairo_t *cr, cairo_rectangle_t box, const char *text, MmLettering lettering)
{
  g_autoptr (PangoLayout) layout = layout_new (cr, text, lettering);
  PangoRectangle ink;
  double scale;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  scale = MIN (box.width / MAX (1, ink.width), box.height / MAX (1, ink.height));

  /* Letters keep one size, which is all that tells C from c. */
  if (lettering == MM_LETTERING_LETTERS)
    scale = 0.85 * box.height / GLYPH_SIZE;
  else if (lettering == MM_LETTERING_SYMBOLS)
    scale *= 0.8;
  else
    scale *= 1.05; /* an emoji's ink has a margin of its own */

  set_font_size (layout, round (GLYPH_SIZE * scale));
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, box.x + (box.width - ink.width) / 2 - ink.x,
                 box.y + (box.height - ink.height) / 2 - ink.y);

  if (lettering == MM_LETTERING_EMOJI)
    show_outlined (cr, layout, box.height / 80);
  else
    show_weighted (cr, layout, lettering == MM_LETTERING_SYMBOLS ? box.height / 60 : 0);
  cairo_new_path (cr);
}

static PangoLayout *
words_new (cairo_t *cr)
{
  PangoLayout *layout = layout_new (cr, "", MM_LETTERING_WORDS);
  PangoAttrList *attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_line_height_new (LINE_HEIGHT));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);

  return layout;
}

static gboolean
fits (PangoLayout *layout, cairo_rectangle_t box, const char *text)
{
  int width;
  int height;

  /* A few characters, such as a sum, read better on one line. */
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout,
                          g_utf8_strlen (text, -1) > 7 ? (int) box.width * PANGO_SCALE : -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  return width <= box.width && height <= box.height;
}

static int
fit_words (PangoLayout *layout, cairo_rectangle_t box, GPtrArray *texts, int largest)
{
  guint n_texts = texts->len;

  for (int size = largest; size > MM_SMALLEST_TYPE; size -= 1 + size / 16)
    {
      /* A quarter may be left to shrink by themselves, and half where the type is getting small. */
      guint n_left = n_texts / (2 * size > largest || n_texts < 4 ? 4 : 2);

      set_font_size (layout, size);
      for (guint i = texts->len; i-- > 0;)
        if (fits (layout, box, texts->pdata[i]))
          g_ptr_array_remove_index_fast (texts, i);
      if (texts->len <= n_left)
        return size;
    }

  return MM_SMALLEST_TYPE;
}

int
mm_fit_words (cairo_t *cr, cairo_rectangle_t box, GPtrArray *texts, int size)
{
  g_autoptr (PangoLayout) layout = words_new (cr);

  return fit_words (layout, box, texts, size);
}

static gboolean
shrink_to_fit (PangoLayout *layout, cairo_rectangle_t box, const char *text, int size)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  g_ptr_array_add (texts, (gpointer) text);
  set_font_size (layout, fit_words (layout, box, texts, size));

  return fits (layout, box, text);
}

/* For a text that is too long for the smallest type. Each resort is worse than the one before. */
static void
squeeze (PangoLayout *layout, cairo_rectangle_t box, const char *text, int size)
{
  /* Pango keeps a line of every paragraph, however many there are. */
  g_autofree char *joined = g_strdelimit (g_strdup (text), "\r\n", ' ');

  /* A lighter weight is narrower. */
  pango_attr_list_insert (pango_layout_get_attributes (layout),
                          pango_attr_weight_new (PANGO_WEIGHT_NORMAL));
  if (fits (layout, box, joined))
    return;

  /* A word that must be broken anyway may as well be larger. */
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  if (shrink_to_fit (layout, box, joined, size * 2 / 3))
    return;

  pango_layout_set_wrap (layout, PANGO_WRAP_CHAR);
  if (fits (layout, box, joined))
    return;

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height (layout, (int) box.height * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
}

PangoLayout *
mm_set_words (cairo_t *cr, cairo_rectangle_t box, const char *text, int size)
{
  PangoLayout *layout = words_new (cr);

  if (!shrink_to_fit (layout, box, text, size))
    squeeze (layout, box, text, size);
  pango_layout_set_width (layout, (int) ceil (box.width) * PANGO_SCALE);

  return layout;
}

void
mm_draw_words (cairo_t *cr, cairo_rectangle_t box, const char *text, int size)
{
  g_autoptr (PangoLayout) layout = mm_set_words (cr, box, text, size);
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, box.x, round (box.y + (box.height - height) / 2));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
