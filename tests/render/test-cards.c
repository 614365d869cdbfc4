/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "deck/mm-builtin-decks.h"
#include "pixels.h"
#include "render/mm-celebration.h"
#include "render/mm-lettering.h"
#include "suites.h"
#include "support.h"

#define SIZE 64

static const MmSide nothing = { .text = (char *) " " };

static GPtrArray *
pictures_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
}

/* The back, if FACE is NULL. */
static Picture *
paint (const MmColors *colors, const MmFace *face)
{
  Picture *picture = picture_new (SIZE, SIZE, colors->ground);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  if (face != NULL)
    mm_draw_face (cr, &(MmBrush){ *colors }, (MmSize){ SIZE, SIZE }, face);
  else
    mm_draw_back (cr, colors, (MmSize){ SIZE, SIZE });

  return picture;
}

static void
assert_all_differ (GPtrArray *pictures, double ratio, double share)
{
  for (guint a = 0; a < pictures->len; a++)
    for (guint b = 0; b < a; b++)
      g_assert_cmpfloat (difference (pictures->pdata[a], pictures->pdata[b], ratio), >, share);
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
        g_assert_cmpfloat (contrast (colors.ink, colors.second_face), >=, 7);
        g_assert_cmpfloat (contrast (colors.found_ink, colors.found_face), >=,
                           colors.bold_lines ? 12 : 4.5);
        g_assert_cmpfloat (contrast (colors.back_ink, colors.back), >=, 7);
        g_assert_cmpfloat (contrast (colors.back_ink, colors.second_back), >=, 7);
        g_assert_cmpfloat (contrast (colors.label, colors.ground), >=, 4.5);
        g_assert_cmpfloat (contrast (colors.edge, colors.ground), >=, 3);
        g_assert_cmpfloat (contrast (colors.focus, colors.ground), >=, colors.bold_lines ? 7 : 4.5);
        g_assert_cmpfloat (contrast (colors.frame, colors.ground), >=, 3);
        g_assert_cmpfloat (contrast (colors.frame, colors.face), >=, 3);
        g_assert_cmpfloat (contrast (colors.frame, colors.second_face), >=, 3);
        g_assert_cmpfloat (contrast (colors.scan, colors.ground), >=, 4);
        g_assert_cmpfloat (contrast (colors.star_edge, colors.ground), >=, 3);
        g_assert_cmpfloat (contrast (colors.miss, colors.face), >=, colors.bold_lines ? 15 : 4.5);
        g_assert_cmpfloat (contrast (colors.miss, colors.second_face), >=,
                           colors.bold_lines ? 15 : 4.5);
        g_assert_cmpfloat (colors.miss.red, <=, colors.miss.blue);
        g_assert_cmpfloat (contrast (colors.match, colors.found_face), >=, 3);
        g_assert_cmpfloat (contrast (colors.match, colors.ground), >=, 3);
        if (colors.bold_lines)
          g_assert_cmpfloat (contrast (colors.found_edge, colors.ground), >=, 7);

        for (MmSeatColor seat = 0; seat < MM_N_SEAT_COLORS; seat++)
          {
            /* Adwaita's text, on the tint that pages.css gives a score. */
            MmColor text = mm_color_from_hex (style % 2 == 1 ? 0xffffff : 0x323232);
            MmColor tint = mm_color_mix (colors.ground, colors.seat_colors[seat], 0.14);

            g_assert_cmpfloat (contrast (text, tint), >=, 7);
            g_assert_cmpfloat (contrast (colors.seat_colors[seat], colors.ground), >=, 3);
            g_assert_cmpfloat (contrast (colors.seat_colors[seat], colors.found_face), >=, 3);
          }
      }
}

static void
test_every_state_differs_in_grey (void)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("symbols");

  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    for (guint style = 0; style < 4; style++)
      {
        MmColors colors = mm_palette_resolve (palette, style % 2 == 1, style >= 2);
        g_autoptr (GPtrArray) pictures = pictures_new ();
        MmFace face = mm_face_of (deck, 0, 0);

        g_test_message ("%s, style %u", palette->nick, style);
        g_ptr_array_add (pictures, paint (&colors, NULL));
        for (face.state = MM_CARD_FACE_DOWN; face.state <= MM_CARD_MATCHED; face.state++)
          g_ptr_array_add (pictures, paint (&colors, &face));
        assert_all_differ (pictures, 3, 0.04);
      }
}

static void
test_each_palette_has_its_own_pattern (void)
{
  g_autoptr (GPtrArray) pictures = pictures_new ();
  MmColors colors = mm_palette_resolve (mm_palettes, FALSE, FALSE);

  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    {
      colors.pattern = palette->pattern;
      g_ptr_array_add (pictures, paint (&colors, NULL));
    }
  assert_all_differ (pictures, 1.3, 0.05);
}

static void
test_players_and_sides_differ_without_colour (void)
{
  MmColors colors = mm_palette_resolve (mm_palettes, FALSE, FALSE);
  g_autoptr (GPtrArray) marks = pictures_new ();
  g_autoptr (GPtrArray) sides = pictures_new ();

  colors.second_face = colors.face;
  for (int second = 0; second < 2; second++)
    g_ptr_array_add (sides, paint (&colors, &(MmFace){ &nothing, .second = second }));
  assert_all_differ (sides, 3, 0.005);

  for (guint player = 0; player < MM_MAX_PLAYERS; player++)
    {
      Picture *mark = picture_new (SIZE, SIZE, colors.ground);
      g_autoptr (cairo_t) cr = cairo_create (mark);

      colors.players[player] = colors.ink;
      mm_draw_mark (cr, &colors, player, SIZE / 2.0, SIZE / 2.0, SIZE / 2.0);
      g_ptr_array_add (marks, mark);
    }
  assert_all_differ (marks, 3, 0.08);
}

static gboolean
has_color (Picture *picture)
{
  for (int i = 0; i < SIZE * SIZE; i++)
    {
      MmColor color = pixel_at (picture, i % SIZE, i / SIZE);

      if (fabs (color.red - color.blue) > 0.1)
        return TRUE;
    }

  return FALSE;
}

static void
assert_has_glyph (const MmFace *face)
{
  g_autoptr (Picture) picture = picture_new (1, 1, (MmColor){ 0 });
  g_autoptr (cairo_t) cr = cairo_create (picture);

  g_test_message ("%s", face->side->name);
  g_assert_true (mm_can_letter (cr, face->side->text, face->lettering));
}

static void
test_symbols_are_distinct_glyphs_in_ink (void)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("symbols");
  g_autoptr (GPtrArray) pictures = pictures_new ();
  MmColors black_on_white = mm_palette_resolve (mm_palette_find ("contrast"), FALSE, FALSE);

  g_assert_cmpuint (mm_deck_get_n_pairs (deck), >=, 28);
  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    {
      MmFace face = mm_face_of (deck, pair, 0);

      assert_has_glyph (&face);
      g_ptr_array_add (pictures, paint (&black_on_white, &face));
      g_assert_false (has_color (pictures->pdata[pair]));
    }
  assert_all_differ (pictures, 3, 0.025);
}

static void
test_emoji_stand_out_on_their_cards (gconstpointer id)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open (id);
  MmColors colors = mm_palette_resolve (mm_palettes, FALSE, FALSE);
  g_autoptr (Picture) blank = paint (&colors, &(MmFace){ &nothing });

  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    {
      MmFace face = mm_face_of (deck, pair, 0);
      g_autoptr (Picture) picture = paint (&colors, &face);

      assert_has_glyph (&face);
      g_assert_cmpfloat (difference (picture, blank, 3), >, 0.02);
    }
}

static void
test_a_name_stands_in_for_what_is_missing (void)
{
  MmColors colors = mm_palette_resolve (mm_palettes, FALSE, FALSE);
  /* No font has the last code point of the plane that emoji are in. */
  MmSide emoji = { .name = (char *) "fox", .text = (char *) "\U0001FFFD" };
  MmSide photo = { .name = (char *) "fox", .picture = (char *) "no-such-picture.png" };
  MmSide word = { .name = (char *) "fox", .text = (char *) "fox" };
  g_autoptr (Picture) no_font = paint (&colors, &(MmFace){ &emoji, MM_LETTERING_EMOJI });
  g_autoptr (Picture) no_file = paint (&colors, &(MmFace){ &photo });
  g_autoptr (Picture) name = paint (&colors, &(MmFace){ &word, .type_size = MM_SMALLEST_TYPE });

  g_assert_true (is_same (no_font, name));
  g_assert_true (is_same (no_file, name));
}

static void
test_text_of_any_length_is_legible_and_fits (void)
{
  static const char *const pieces[] = { "W", "Donaudampfschiff ", "שלום ", "<b>&", "up\n" };
  g_autoptr (Picture) picture = picture_new (1, 1, (MmColor){ 0 });
  g_autoptr (cairo_t) cr = cairo_create (picture);
  cairo_rectangle_t box = { 0, 0, 70, 50 };

  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      g_autoptr (GString) text = g_string_new (pieces[i]);

      for (; g_utf8_strlen (text->str, -1) <= 200; g_string_append (text, pieces[i]))
        {
          g_autoptr (PangoLayout) layout = mm_set_words (cr, box, text->str, 30);
          PangoRectangle room;

          pango_layout_get_pixel_extents (layout, NULL, &room);
          g_assert_cmpint (
              pango_font_description_get_size (pango_layout_get_font_description (layout)), >=,
              MM_SMALLEST_TYPE * PANGO_SCALE);
          /* A space at the end of a line may hang over. */
          g_assert_cmpfloat (room.width, <=, box.width + 5);
          g_assert_cmpfloat (room.height, <=, box.height);
          if (g_utf8_strlen (text->str, -1) > 100)
            g_assert_true (pango_layout_is_ellipsized (layout));
        }
    }
}

static void
test_words_share_a_size_that_the_longest_do_not_spoil (void)
{
  g_autoptr (Picture) picture = picture_new (1, 1, (MmColor){ 0 });
  g_autoptr (cairo_t) cr = cairo_create (picture);
  g_autofree char *long_phrase = g_strnfill (200, 'm');
  MmFace cup = { &(MmSide){ .text = (char *) "cup" } };
  MmFace fridge = { &(MmSide){ .text = (char *) "refrigerator" } };
  MmFace phrase = { &(MmSide){ .text = long_phrase } };
  MmSize card = { 300, 200 };
  int for_cup = mm_share_type_size (cr, card, &cup, 1);
  int for_fridge = mm_share_type_size (cr, card, &fridge, 1);

  g_assert_cmpint (for_fridge, <, for_cup);
  g_assert_cmpint (mm_share_type_size (cr, card, (MmFace[]){ cup, fridge }, 2), ==, for_fridge);
  g_assert_cmpint (mm_share_type_size (cr, card, (MmFace[]){ cup, cup, cup, fridge }, 4), ==,
                   for_cup);
  g_assert_cmpint (mm_share_type_size (cr, card, (MmFace[]){ cup, cup, phrase, phrase }, 4), >,
                   for_cup * 2 / 5);
  g_assert_cmpint (mm_share_type_size (cr, card, (MmFace[]){ cup, phrase, phrase, phrase }, 4), ==,
                   MM_SMALLEST_TYPE);
}

static void
test_confetti_keeps_off_the_text_and_ends (void)
{
  MmScrap scraps[MM_N_CONFETTI];

  for (int tenth = 0; tenth <= 20; tenth++)
    {
      mm_throw_confetti (scraps, (MmSize){ 960, 540 }, tenth / 10.0);
      for (guint i = 0; i < MM_N_CONFETTI; i++)
        {
          g_assert_cmpfloat (fabs (scraps[i].x - 480) - scraps[i].size.width, >=, 260);
          g_assert_cmpint (scraps[i].x < 480, ==, i < MM_N_CONFETTI / 2);
          g_assert_cmpint (scraps[i].alpha == 0, ==, tenth / 10.0 >= MM_CONFETTI_SECONDS);
        }
    }
}

static void
test_second_backs_differ_in_colour_and_in_shape (void)
{
  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    for (guint style = 0; style < 4; style++)
      {
        MmColors colors = mm_palette_resolve (palette, style % 2 == 1, style >= 2);
        g_autoptr (Picture) first = paint (&colors, NULL);
        g_autoptr (Picture) second = picture_new (SIZE, SIZE, colors.ground);
        g_autoptr (cairo_t) cr = cairo_create (second);

        g_test_message ("%s, style %u", palette->nick, style);
        g_assert_cmpfloat (fabs (colors.back.red - colors.second_back.red) +
                               fabs (colors.back.green - colors.second_back.green) +
                               fabs (colors.back.blue - colors.second_back.blue),
                           >, 0.25);
        colors.second_back = colors.back;
        mm_draw_second_back (cr, &colors, (MmSize){ SIZE, SIZE });
        g_assert_cmpfloat (difference (first, second, 3), >, 0.04);
      }
}

static void
test_a_large_shadow_has_no_bands_and_no_seams (void)
{
  g_autoptr (Picture) picture = picture_new (1200, 1200, (MmColor){ 1, 1, 1 });
  g_autoptr (cairo_t) cr = cairo_create (picture);

  cairo_translate (cr, 100, 0);
  mm_draw_shadow (cr, (MmSize){ 1000, 1000 }, 90, MM_OUTLINE_LEAF);

  g_assert_cmpfloat (pixel_at (picture, 500, 1001).red, <, 0.8);
  for (int y = 1001; y < 1199; y++)
    for (int x = 0; x < 1199; x++)
      {
        double here = pixel_at (picture, x, y).red;

        g_assert_cmpfloat (fabs (pixel_at (picture, x + 1, y).red - here), <, 2.5 / 255);
        g_assert_cmpfloat (fabs (pixel_at (picture, x, y + 1).red - here), <, 2.5 / 255);
      }
}

static void
test_a_picture_fills_a_large_card_and_keeps_its_name_to_itself (void)
{
  MmColor white = { 1, 1, 1 };
  g_autofree char *path = write_stripes ("red", 100, (MmColor){ 1, 0, 0 }, (MmColor){ 1, 0, 0 });
  MmSide sides[] = { { .name = (char *) "fox", .picture = path },
                     { .name = (char *) "fox", .text = (char *) "🦊" } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sides); i++)
    {
      MmFace face = { &sides[i / 2], MM_LETTERING_EMOJI, .with_name = i % 2 };
      g_autoptr (Picture) card = picture_new (400, 400, white);
      g_autoptr (cairo_t) cr = cairo_create (card);
      g_autoptr (Picture) foot = NULL;

      cairo_set_source_rgb (cr, 0, 0, 1);
      mm_draw_content (cr, &(MmBrush){ 0 }, (MmSize){ 400, 400 }, &face);
      foot = picture_crop (card, (MmRect){ 0, 300, 400, 100 });
      g_assert_cmpint (share_of (foot, (MmColor){ 0, 0, 1 }) > 0.01, ==, face.with_name);
      if (!face.with_name)
        g_assert_cmpint (ink_bounds (card, white).width, >, i == 0 ? 360 : 300);
    }
}

static void
test_the_result_shows_both_sides_of_what_was_missed (void)
{
  MmSetup setup = setup_for_deal (1);
  g_autoptr (MmRound) round = NULL;
  g_autoptr (MmDeck) shown = NULL;
  MmBrush brush = { mm_palette_resolve (mm_palettes, FALSE, FALSE) };
  g_autoptr (Picture) page = picture_new (668, 124, brush.colors.ground);
  g_autoptr (cairo_t) cr = cairo_create (page);
  guint missed[2] = { 7 };

  setup.rules = MM_RULES_HOLD;
  round = round_from (&setup, "sums");
  missed[1] = stranger_to (round, missed[0]);
  mm_round_choose (round, missed[0]);
  mm_round_choose (round, missed[1]);
  win_round (round);
  shown = mm_pick_pairs_to_show (round);

  g_assert_cmpuint (mm_deck_get_n_pairs (shown), ==, 2);
  for (guint i = 0; i < 2; i++)
    {
      guint n_found = 0;

      for (guint card = 0; card < 4; card++)
        n_found += mm_side_equal (mm_deck_get_side (shown, card / 2, card % 2),
                                  mm_round_get_side (round, missed[i]));
      g_assert_cmpuint (n_found, ==, 1);
    }

  mm_draw_pairs (cr, &brush, (MmSize){ 668, 124 }, shown);
  g_assert_cmpfloat (share_of (page, brush.colors.face), >, 0.08);
  g_assert_cmpfloat (share_of (page, brush.colors.second_face), >, 0.08);
}

void
add_card_tests (void)
{
  static const char *const emoji_decks[] = { "pictures", "animals", "food", "things-that-go" };

  for (gsize i = 0; i < G_N_ELEMENTS (emoji_decks); i++)
    {
      g_autofree char *path =
          g_strconcat ("/cards/emoji-stand-out-on-their-cards/", emoji_decks[i], NULL);

      g_test_add_data_func (path, emoji_decks[i], test_emoji_stand_out_on_their_cards);
    }
  g_test_add_func ("/cards/every-palette-has-contrast-in-every-style",
                   test_every_palette_has_contrast_in_every_style);
  g_test_add_func ("/cards/every-state-differs-in-grey", test_every_state_differs_in_grey);
  g_test_add_func ("/cards/each-palette-has-its-own-pattern",
                   test_each_palette_has_its_own_pattern);
  g_test_add_func ("/cards/players-and-sides-differ-without-colour",
                   test_players_and_sides_differ_without_colour);
  g_test_add_func ("/cards/symbols-are-distinct-glyphs-in-ink",
                   test_symbols_are_distinct_glyphs_in_ink);
  g_test_add_func ("/cards/a-name-stands-in-for-what-is-missing",
                   test_a_name_stands_in_for_what_is_missing);
  g_test_add_func ("/cards/text-of-any-length-is-legible-and-fits",
                   test_text_of_any_length_is_legible_and_fits);
  g_test_add_func ("/cards/words-share-a-size-that-the-longest-do-not-spoil",
                   test_words_share_a_size_that_the_longest_do_not_spoil);
  g_test_add_func ("/cards/confetti-keeps-off-the-text-and-ends",
                   test_confetti_keeps_off_the_text_and_ends);
  g_test_add_func ("/cards/second-backs-differ-in-colour-and-in-shape",
                   test_second_backs_differ_in_colour_and_in_shape);
  g_test_add_func ("/cards/a-large-shadow-has-no-bands-and-no-seams",
                   test_a_large_shadow_has_no_bands_and_no_seams);
  g_test_add_func ("/cards/a-picture-fills-a-large-card-and-keeps-its-name-to-itself",
                   test_a_picture_fills_a_large_card_and_keeps_its_name_to_itself);
  g_test_add_func ("/cards/the-result-shows-both-sides-of-what-was-missed",
                   test_the_result_shows_both_sides_of_what_was_missed);
}
