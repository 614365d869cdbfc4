/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "deck/mm-builtin-decks.h"
#include "render/mm-card-art.h"
#include "render/mm-lettering.h"

#define SIZE 64

static double
linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
luminance (MmColor color)
{
  return 0.2126 * linear (color.red) + 0.7152 * linear (color.green) + 0.0722 * linear (color.blue);
}

/* As WCAG 2 defines it. */
static double
contrast (MmColor a, MmColor b)
{
  return (MAX (luminance (a), luminance (b)) + 0.05) / (MIN (luminance (a), luminance (b)) + 0.05);
}

static void
test_every_palette_has_contrast_in_every_style (void)
{
  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    for (guint style = 0; style < 4; style++)
      {
        MmColors colors = mm_palette_resolve (palette, style % 2 == 1, style >= 2);

        g_test_message ("%s, style %u", palette->nick, style);
        g_assert_cmpfloat (contrast (colors.ink, colors.face), >=, 7);
        g_assert_cmpfloat (contrast (colors.found_ink, colors.found_face), >=, 4.5);
        g_assert_cmpfloat (contrast (colors.back_ink, colors.back), >=, 7);
        g_assert_cmpfloat (contrast (colors.label, colors.ground), >=, 4.5);
        g_assert_cmpfloat (contrast (colors.edge, colors.ground), >=, 3);
        g_assert_cmpfloat (contrast (colors.focus, colors.ground), >=, 3);
        g_assert_cmpfloat (contrast (colors.miss, colors.face), >=, 3);
        g_assert_cmpfloat (contrast (colors.match, colors.found_face), >=, 3);
      }
}

typedef struct
{
  MmColor pixels[SIZE * SIZE];
} Picture;

/* The back, if FACE is NULL. */
static Picture *
paint (const MmColors *colors, const MmFace *face)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);
  Picture *picture = g_new (Picture, 1);
  const guint32 *data;

  mm_set_color (cr, colors->ground);
  cairo_paint (cr);
  if (face != NULL)
    mm_draw_face (cr, &(MmBrush){ *colors }, (MmSize){ SIZE, SIZE }, face);
  else
    mm_draw_back (cr, colors, (MmSize){ SIZE, SIZE });
  cairo_surface_flush (surface);

  data = (const guint32 *) cairo_image_surface_get_data (surface);
  for (guint i = 0; i < SIZE * SIZE; i++)
    picture->pixels[i] =
        (MmColor){ (float) (data[i] >> 16 & 0xff) / 255, (float) (data[i] >> 8 & 0xff) / 255,
                   (float) (data[i] & 0xff) / 255 };

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return picture;
}

/* The share of pixels whose brightness differs by RATIO or more. */
static double
difference (const Picture *a, const Picture *b, double ratio)
{
  guint count = 0;

  for (guint i = 0; i < SIZE * SIZE; i++)
    count += contrast (a->pixels[i], b->pixels[i]) >= ratio;

  return (double) count / (SIZE * SIZE);
}

static void
test_every_state_differs_in_grey (void)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("symbols");

  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    for (guint style = 0; style < 4; style++)
      {
        MmColors colors = mm_palette_resolve (palette, style % 2 == 1, style >= 2);
        g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);

        g_ptr_array_add (pictures, paint (&colors, NULL));
        for (MmCardState state = MM_CARD_FACE_DOWN; state <= MM_CARD_MATCHED; state++)
          g_ptr_array_add (pictures, paint (&colors, &(MmFace){ mm_deck_get_side (deck, 0, 0),
                                                                MM_LETTERING_SYMBOLS, state }));

        for (guint a = 0; a < pictures->len; a++)
          for (guint b = 0; b < a; b++)
            g_assert_cmpfloat (difference (pictures->pdata[a], pictures->pdata[b], 3), >, 0.04);
      }
}

static gboolean
has_color (const Picture *picture)
{
  for (guint i = 0; i < SIZE * SIZE; i++)
    if (fabs (picture->pixels[i].red - picture->pixels[i].blue) > 0.1)
      return TRUE;

  return FALSE;
}

static void
assert_has_glyph (const char *text, MmLettering lettering)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);

  g_assert_true (mm_can_letter (cr, text, lettering));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_symbols_are_distinct_glyphs_in_ink (void)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("symbols");
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);
  MmColors black_on_white = mm_palette_resolve (mm_palette_find ("contrast"), FALSE, FALSE);

  g_assert_cmpuint (mm_deck_get_n_pairs (deck), >=, 28);
  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    {
      const MmSide *side = mm_deck_get_side (deck, pair, 0);
      Picture *picture = paint (&black_on_white, &(MmFace){ side, MM_LETTERING_SYMBOLS });

      g_test_message ("%s", side->name);
      assert_has_glyph (side->text, MM_LETTERING_SYMBOLS);
      g_assert_false (has_color (picture));
      for (guint other = 0; other < pair; other++)
        g_assert_cmpfloat (difference (picture, pictures->pdata[other], 3), >, 0.03);
      g_ptr_array_add (pictures, picture);
    }
}

static void
test_pictures_stand_out_on_every_palette (void)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("pictures");

  g_assert_cmpuint (mm_deck_get_n_pairs (deck), >=, 60);
  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    {
      MmColors colors = mm_palette_resolve (palette, FALSE, FALSE);
      g_autofree Picture *blank =
          paint (&colors, &(MmFace){ &(MmSide){ .text = (char *) " " }, MM_LETTERING_WORDS });

      for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
        {
          const MmSide *side = mm_deck_get_side (deck, pair, 0);
          g_autofree Picture *picture = paint (&colors, &(MmFace){ side, MM_LETTERING_EMOJI });

          g_test_message ("%s on %s", side->name, palette->nick);
          assert_has_glyph (side->text, MM_LETTERING_EMOJI);
          g_assert_cmpfloat (difference (picture, blank, 3), >, 0.02);
        }
    }
}

static void
test_text_of_any_length_stays_on_its_card (void)
{
  static const char *const pieces[] = { "W", "Donaudampfschiff ", "שלום ", "<b>&" };
  MmColors colors = mm_palette_resolve (mm_palettes, FALSE, FALSE);
  g_autofree Picture *blank =
      paint (&colors, &(MmFace){ &(MmSide){ .text = (char *) " " }, MM_LETTERING_WORDS });

  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      g_autoptr (GString) text = g_string_new (pieces[i]);

      for (; g_utf8_strlen (text->str, -1) <= 200; g_string_append (text, pieces[i]))
        {
          g_autofree Picture *picture =
              paint (&colors, &(MmFace){ &(MmSide){ .text = text->str }, MM_LETTERING_WORDS });

          g_assert_cmpfloat (difference (picture, blank, 1.2), >, 0);
          for (guint pixel = 0; pixel < SIZE * SIZE; pixel++)
            if (MIN (pixel % SIZE, pixel / SIZE) < 4 ||
                MAX (pixel % SIZE, pixel / SIZE) >= SIZE - 4)
              g_assert_cmpfloat (contrast (picture->pixels[pixel], blank->pixels[pixel]), <, 1.01);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/look/every-palette-has-contrast-in-every-style",
                   test_every_palette_has_contrast_in_every_style);
  g_test_add_func ("/look/every-state-differs-in-grey", test_every_state_differs_in_grey);
  g_test_add_func ("/look/symbols-are-distinct-glyphs-in-ink",
                   test_symbols_are_distinct_glyphs_in_ink);
  g_test_add_func ("/look/pictures-stand-out-on-every-palette",
                   test_pictures_stand_out_on_every_palette);
  g_test_add_func ("/look/text-of-any-length-stays-on-its-card",
                   test_text_of_any_length_stays_on_its_card);

  return g_test_run ();
}
