/* SPDX-License-Identifier: MIT */

#include "pixels.h"
#include "render/mm-card-art.h"
#include "render/mm-painter.h"
#include "suites.h"
#include "support.h"

#define WIDTH 640
#define HEIGHT 480

/* A whole board, at rest. */
typedef struct
{
  MmRound *round;
  MmBrush brush;
  MmPainter *painter;
  MmScene scene;
  Picture *parts[MM_MAX_PARTS];
  gsize renewed; /* the pixels of the parts that the last frame painted */
  Picture *picture;
} Table;

static Table *
table_new (MmRound *round, const char *palette, gboolean dark)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  Table *self = g_new0 (Table, 1);
  MmShape shape = mm_game_get_shape (mm_round_get_game (round));

  self->round = round;
  self->brush = (MmBrush){ mm_palette_resolve (mm_palette_find (palette), dark, FALSE),
                           mm_picture_cache_new (MM_PICTURE_CACHE_BYTES) };
  self->painter = mm_painter_new (round, context, &self->brush, FALSE);
  self->scene = (MmScene){ mm_layout_new (shape, SQUARE_CARDS, WIDTH, HEIGHT, 24, 0),
                           WIDTH,
                           HEIGHT,
                           1,
                           MM_NO_CARD,
                           .motion.hover = MM_NO_CARD };
  mm_motion_start (&self->scene.motion, round);
  g_object_unref (context);

  return self;
}

static void
table_free (Table *self)
{
  for (guint i = 0; i < MM_MAX_PARTS; i++)
    cairo_surface_destroy (self->parts[i]);
  cairo_surface_destroy (self->picture);
  mm_painter_free (self->painter);
  g_object_unref (self->brush.pictures);
  g_object_unref (self->round);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

static MmRound *
round_for (guint n_players)
{
  MmSetup setup = setup_for_deal (1);

  setup.n_players = n_players;
  setup.rules = MM_RULES_HOLD;

  return round_from (&setup, "symbols");
}

/* As GTK keeps a node. */
static cairo_t *
renew_cb (guint part, MmRect bounds, gpointer data)
{
  Table *self = data;

  self->renewed += (gsize) bounds.width * bounds.height;
  cairo_surface_destroy (self->parts[part]);
  self->parts[part] = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){ bounds.x, bounds.y, bounds.width, bounds.height });

  return cairo_create (self->parts[part]);
}

static guint
renew (Table *self)
{
  self->renewed = 0;

  return mm_painter_paint (self->painter, &self->scene, renew_cb, self);
}

static void
paint (Table *self)
{
  double scale = self->scene.scale;
  g_autoptr (cairo_t) cr = NULL;
  guint n_parts;

  while (mm_motion_step (&self->scene.motion, self->round, 0.1))
    ;
  n_parts = renew (self);

  cairo_surface_destroy (self->picture);
  self->picture =
      picture_new ((int) (WIDTH * scale), (int) (HEIGHT * scale), self->brush.colors.ground);
  cr = cairo_create (self->picture);
  cairo_scale (cr, scale, scale);
  for (guint i = 0; i < n_parts; i++)
    {
      cairo_set_source_surface (cr, self->parts[i], 0, 0);
      cairo_paint (cr);
    }
}

/* With REACH pixels around it. */
static Picture *
crop_card (Table *self, guint index, int reach)
{
  MmRect rect = mm_card_rect (&self->scene.layout, index);

  return picture_crop (self->picture, (MmRect){ rect.x - reach, rect.y - reach,
                                                rect.width + 2 * reach, rect.height + 2 * reach });
}

static double
share_in_card (Table *self, guint index, MmColor color)
{
  g_autoptr (Picture) card = crop_card (self, index, 0);

  return share_of (card, color);
}

static MmColor
left_of_card (Table *self, guint index, double share_of_gap)
{
  MmRect rect = mm_card_rect (&self->scene.layout, index);

  return pixel_at (self->picture, rect.x - 1 - (int) (self->scene.layout.gap * share_of_gap),
                   rect.y + rect.height / 2);
}

static gboolean
has_badge (Table *self, guint index)
{
  MmRect rect = mm_card_rect (&self->scene.layout, index);
  int side = rect.height / 6;
  g_autoptr (Picture) corner = picture_crop (
      self->picture, (MmRect){ rect.x + rect.width - side * 5 / 4, rect.y + side / 4, side, side });

  return share_of (corner, self->brush.colors.miss) > 0.4;
}

static void
assert_shows_the_game (Table *self)
{
  const MmColors *colors = &self->brush.colors;

  paint (self);
  for (guint i = 0; i < self->scene.layout.shape.n_cards; i++)
    {
      MmCardState state = mm_game_get_state (mm_round_get_game (self->round), i);
      MmColor paper = state == MM_CARD_MATCHED ? colors->found_face : colors->face;

      g_assert_cmpfloat (share_in_card (self, i, state == MM_CARD_FACE_DOWN ? colors->back : paper),
                         >, 0.3);
      /* Which in High Contrast is the colour of much else. */
      if (!colors->bold_lines)
        g_assert_cmpint (share_in_card (self, i, colors->miss) > 0.01, ==, state == MM_CARD_MISSED);
      else if (state != MM_CARD_FACE_DOWN && state != MM_CARD_MATCHED)
        g_assert_cmpint (has_badge (self, i), ==, state == MM_CARD_MISSED);
      g_assert_cmpint (share_in_card (self, i, colors->match) > 0.004, ==,
                       state == MM_CARD_MATCHED);
    }
}

static void
test_each_card_shows_its_state_through_a_game (void)
{
  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    {
      g_autoptr (Table) table =
          table_new (round_for (1), palette->nick, (palette - mm_palettes) % 2 == 1);

      g_test_message ("%s", palette->nick);
      assert_shows_the_game (table);
      mm_round_choose (table->round, 0);
      assert_shows_the_game (table);
      mm_round_choose (table->round, stranger_to (table->round, 0));
      assert_shows_the_game (table);
      match_card (table->round, 0);
      assert_shows_the_game (table);
    }
}

static void
test_backs_are_alike_and_fill_their_rectangles (void)
{
  g_autoptr (Table) table = table_new (round_for (1), "contrast", FALSE);
  g_autoptr (Picture) first = NULL;
  MmRect ink;

  /* Nothing stays of a card that was shown. */
  mm_round_choose (table->round, 5);
  mm_round_choose (table->round, stranger_to (table->round, 5));
  paint (table);
  mm_round_choose (table->round, 11);
  paint (table);

  first = crop_card (table, 0, 3);
  ink = ink_bounds (first, table->brush.colors.ground);
  g_assert_cmpmem (&ink, sizeof ink,
                   (&(MmRect){ 3, 3, table->scene.layout.card, table->scene.layout.card }),
                   sizeof ink);
  for (guint i = 1; i < 11; i++)
    {
      g_autoptr (Picture) other = crop_card (table, i, 3);

      g_assert_true (is_same (first, other));
    }
}

static void
test_the_scan_marks_its_cards_alone (void)
{
  g_autoptr (Table) table = table_new (round_for (1), "midnight", FALSE);

  table->scene.focus = 0;
  table->scene.scan_first = 4;
  for (guint length = 1; length <= 4; length += 3)
    {
      table->scene.scan_length = length;
      paint (table);
      for (guint i = 0; i < 12; i++)
        g_assert_cmpint (is_like (left_of_card (table, i, 0.45), table->brush.colors.scan), ==,
                         i >= 4 && i < 4 + MAX (length, 2));
      g_assert_true (is_like (left_of_card (table, 0, 0.25), table->brush.colors.focus));
    }
}

static void
test_a_pair_that_leaves_keeps_its_owners_mark (void)
{
  g_autoptr (Table) table = table_new (round_for (2), "midnight", FALSE);
  const MmColors *colors = &table->brush.colors;

  mm_round_choose (table->round, 0);
  mm_round_choose (table->round, stranger_to (table->round, 0));
  match_card (table->round, 0);
  paint (table);
  g_assert_cmpfloat (share_in_card (table, 0, colors->found_face), >, 0.4);
  g_assert_cmpfloat (share_in_card (table, 0, colors->players[1]), >, 0.005);

  table->scene.motion.remove_found = TRUE;
  paint (table);
  g_assert_cmpfloat (share_in_card (table, 0, colors->ground), >, 0.9);
  g_assert_cmpfloat (share_in_card (table, 0, colors->players[1]), >, 0.005);
  g_assert_cmpfloat (share_in_card (table, 0, colors->players[0]), ==, 0);

  win_round (table->round);
  paint (table);
  g_assert_cmpfloat (share_in_card (table, 0, colors->found_face), >, 0.4);
}

static void
test_pictures_arrive_and_are_decoded_once (void)
{
  g_autoptr (MmDeck) deck = mm_deck_new ("photos", "Photos", MM_LETTERING_WORDS);
  g_autoptr (Table) table = NULL;
  MmSetup setup = setup_for_deal (1);
  MmColor red = { 1, 0, 0 };

  for (char name[] = "a"; *name <= 'f'; ++*name)
    {
      g_autofree char *path = write_stripes (name, 300, red, red);

      mm_deck_add_pair (deck, &(MmSide){ .name = name, .picture = path }, NULL);
    }
  table = table_new (mm_round_new (&setup, deck), "midnight", FALSE);

  mm_round_choose (table->round, 0);
  paint (table);
  g_assert_cmpfloat (share_in_card (table, 0, table->brush.colors.face), >, 0.7);

  while (mm_picture_cache_get_n_decoded (table->brush.pictures) < 6)
    g_main_context_iteration (NULL, TRUE);
  for (int height = HEIGHT; height > 200; height -= 50)
    {
      table->scene.layout =
          mm_layout_new (table->scene.layout.shape, SQUARE_CARDS, WIDTH, height, 24, 0);
      paint (table);
      g_assert_cmpfloat (share_in_card (table, 0, red), >, 0.6);
      g_main_context_iteration (NULL, FALSE);
    }
  g_assert_cmpuint (mm_picture_cache_get_n_decoded (table->brush.pictures), ==, 6);
}

static void
test_wide_and_tall_boards_fit (void)
{
  for (guint n_pairs = MM_MIN_PAIRS; n_pairs <= MM_MAX_PAIRS; n_pairs++)
    {
      MmShape shape = mm_shape_for_pairs (n_pairs);
      MmShape tall = mm_shape_tall (shape);
      MmLayout wide = mm_layout_new (shape, MM_WORD_CARDS, 960, 500, 20, 0);
      MmLayout close = mm_layout_new (tall, MM_WORD_CARDS, 360, 600, 20, MM_MAX_ZOOM);

      g_assert_cmpuint (tall.columns, ==, shape.rows);
      g_assert_cmpuint (tall.rows, ==, shape.columns);
      g_assert_cmpint (mm_layout_new (tall, SQUARE_CARDS, 360, 600, 20, 0).width, ==, 360);
      g_assert_cmpint (wide.card_width, >=, wide.card * 6 / 5);
      g_assert_cmpint (wide.width, ==, 960);
      g_assert_cmpint (wide.height, ==, 500);
      g_assert_cmpint (wide.x, <, 20 + 2 * wide.gap + (int) shape.columns);
      g_assert_cmpint (close.card_width + 20, <, 360);
    }
}

static void
test_cards_take_the_shape_of_their_photos (void)
{
  g_autoptr (Picture) photo = picture_new (400, 300, (MmColor){ 1, 0, 0 });
  g_autoptr (MmDeck) deck = mm_deck_new ("photos", "Photos", MM_LETTERING_WORDS);
  g_autoptr (Table) table = NULL;
  MmSetup setup = setup_for_deal (1);

  for (char name[] = "a"; *name <= 'f'; ++*name)
    {
      g_autofree char *path = g_build_filename (g_getenv ("MM_TEST_FOLDER"), name, NULL);

      cairo_surface_write_to_png (photo, path);
      mm_deck_add_pair (deck, &(MmSide){ .name = name, .picture = path }, NULL);
    }
  table = table_new (mm_round_new (&setup, deck), "midnight", FALSE);
  table->scene.layout = mm_layout_new (table->scene.layout.shape, mm_deck_get_proportions (deck),
                                       WIDTH, HEIGHT, 24, 0);

  mm_round_choose (table->round, 0);
  paint (table);
  while (mm_picture_cache_get_n_decoded (table->brush.pictures) < 6)
    g_main_context_iteration (NULL, TRUE);
  paint (table);
  g_assert_cmpfloat (share_in_card (table, 0, (MmColor){ 1, 0, 0 }), >, 0.8);
}

/* Wherever they are at the end, the parts that were kept are those that a new painter paints. */
static void
test_kept_parts_are_never_stale (void)
{
  static const char *const palettes[] = { "midnight", "sunshine", "contrast" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint game = 0; game < 36; game++)
    {
      MmSetup setup = setup_for_deal (game + 1);
      g_autoptr (Table) kept = NULL;
      g_autoptr (Table) fresh = NULL;
      MmScene *scene;

      setup.rules = game % 2 == 0 ? MM_RULES_QUICK : MM_RULES_HOLD;
      setup.aid = game % 4 == 3 ? MM_AID_PRACTICE : MM_AID_NONE;
      kept = table_new (round_from (&setup, game % 5 == 0 ? "sums" : "symbols"), palettes[game % 3],
                        FALSE);
      scene = &kept->scene;

      for (guint step = 0; step < 2 * game; step++)
        {
          guint card = g_rand_int_range (rand, 0, 12);
          double dt = g_rand_double_range (rand, 0, 0.3);

          switch (g_rand_int_range (rand, 0, 12))
            {
            case 0:
              scene->focus = card;
              break;
            case 1:
              scene->motion.hover = card;
              break;
            case 2:
              scene->scan_first = card / 4 * 4;
              scene->scan_length = card % 5;
              break;
            case 3:
              scene->hides_focus = card % 3 == 0;
              scene->hides_places = card % 2 == 0;
              break;
            case 4:
              scene->motion.remove_found = card % 2 == 0;
              break;
            case 5:
              scene->layout =
                  mm_layout_new (scene->layout.shape, SQUARE_CARDS, WIDTH, HEIGHT, 24, card % 2);
              scene->layout.y -= (int) card;
              break;
            default:
              mm_round_choose (kept->round, scene->focus = card);
            }
          mm_round_update (kept->round, dt);
          mm_motion_step (&scene->motion, kept->round, dt);
          renew (kept);
        }

      paint (kept);
      fresh = table_new (g_object_ref (kept->round), palettes[game % 3], FALSE);
      fresh->scene = *scene;
      paint (fresh);
      g_assert_true (is_same (kept->picture, fresh->picture));
    }
}

static void
test_a_frame_paints_only_what_moves (void)
{
  g_autoptr (Table) table = table_new (round_for (1), "midnight", FALSE);
  gsize card = (gsize) table->scene.layout.card * table->scene.layout.card;

  paint (table);
  paint (table);
  g_assert_cmpuint (table->renewed, ==, 0);

  mm_round_choose (table->round, 5);
  while (mm_motion_step (&table->scene.motion, table->round, 0.05))
    {
      renew (table);
      g_assert_cmpuint (table->renewed, >, card);
      g_assert_cmpuint (table->renewed, <, 2 * card);
    }
}

/* Its edge goes from the table's colour to its own in one step, wherever it falls. */
static void
test_a_card_is_sharp_at_every_scale (void)
{
  for (int quarters = 4; quarters <= 8; quarters++)
    {
      g_autoptr (Table) table = table_new (round_for (1), "contrast", FALSE);
      double scale = table->scene.scale = quarters / 4.0;

      paint (table);
      for (int x = table->scene.layout.x - 4; x < WIDTH * scale; x++)
        {
          MmColor color =
              pixel_at (table->picture, x, (int) ((table->scene.layout.y + 25) * scale));

          g_assert_true (is_like (color, table->brush.colors.ground) ||
                         is_like (color, table->brush.colors.back));
        }
    }
}

/* From the middle of the gap on its left, to a fifth of the way across a card. */
static guint
count_lines (Table *self, guint index, MmColor paper)
{
  MmRect rect = mm_card_rect (&self->scene.layout, index);
  gboolean inside = FALSE;
  guint n_lines = 0;

  for (int x = rect.x - self->scene.layout.gap / 2 - 1; x < rect.x + rect.width / 8; x++)
    {
      MmColor color = pixel_at (self->picture, x, rect.y + rect.height / 2);
      gboolean dark = contrast (color, paper) > 3;

      n_lines += dark && !inside;
      inside = dark;
    }

  return n_lines;
}

static void
test_an_open_card_with_the_focus_wears_one_ring (void)
{
  for (int practice = 0; practice < 2; practice++)
    {
      MmSetup setup = setup_for_deal (1);
      g_autoptr (Table) table = NULL;

      setup.aid = practice ? MM_AID_PRACTICE : MM_AID_NONE;
      table = table_new (round_from (&setup, "symbols"), "midnight", FALSE);
      mm_round_choose (table->round, table->scene.focus = 5);
      paint (table);

      /* The other is the hairline that every card has. */
      g_assert_cmpuint (count_lines (table, 5, table->brush.colors.face), ==, practice ? 1 : 2);
      g_assert_true (is_like (left_of_card (table, 5, -0.25), table->brush.colors.face) ==
                     !practice);
    }
}

static void
test_high_contrast_focus_is_as_plain_as_the_scan (void)
{
  g_autoptr (Table) table = table_new (round_for (1), "contrast", FALSE);
  const MmColors *colors = &table->brush.colors;
  g_autoptr (Picture) plain = NULL;
  g_autoptr (Picture) pointed = NULL;
  g_autoptr (Picture) focused = NULL;
  g_autoptr (Picture) scanned = NULL;
  int gap = table->scene.layout.gap;

  table->scene.motion.still = TRUE;
  table->scene.motion.hover = 4;
  table->scene.focus = 2;
  table->scene.scan_first = 11;
  table->scene.scan_length = 1;
  paint (table);
  pointed = crop_card (table, 4, gap);
  focused = crop_card (table, 2, gap);
  scanned = crop_card (table, 11, gap);
  table->scene.motion.hover = MM_NO_CARD;
  paint (table);
  plain = crop_card (table, 4, gap);

  g_assert_cmpfloat (share_of (focused, colors->focus), >, 0.95 * share_of (scanned, colors->scan));
  g_assert_cmpfloat (difference (pointed, plain, 3), >, 0.01);
  g_assert_cmpfloat (difference (pointed, plain, 3), <, share_of (focused, colors->focus) / 4);
}

static void
test_guides_come_and_go_and_no_card_moves (void)
{
  g_autoptr (Table) table = table_new (round_for (1), "midnight", FALSE);
  const MmColors *colors = &table->brush.colors;
  g_autoptr (Picture) before = NULL;
  g_autoptr (Picture) after = NULL;

  table->scene.focus = 0;
  table->scene.hides_focus = table->scene.hides_places = TRUE;
  paint (table);
  before = crop_card (table, 1, 2);
  g_assert_cmpfloat (share_of (table->picture, colors->focus), ==, 0);
  g_assert_cmpint (ink_bounds (table->picture, colors->ground).x, ==, table->scene.layout.x);

  table->scene.hides_focus = table->scene.hides_places = FALSE;
  paint (table);
  after = crop_card (table, 1, 2);
  g_assert_cmpfloat (share_of (table->picture, colors->focus), >, 0);
  g_assert_cmpint (ink_bounds (table->picture, colors->ground).x, <,
                   table->scene.layout.x - table->scene.layout.gap);
  g_assert_true (is_same (before, after));
}

static void
test_zoom_prints_the_place_on_the_focused_card (void)
{
  g_autoptr (Table) table = table_new (round_for (1), "midnight", FALSE);
  g_autoptr (Picture) first = NULL;
  g_autoptr (Picture) second = NULL;

  table->scene.focus = 0;
  paint (table);
  g_assert_cmpfloat (share_in_card (table, 0, table->brush.colors.focus), <, 0.01);

  table->scene.layout =
      mm_layout_new (table->scene.layout.shape, SQUARE_CARDS, WIDTH, HEIGHT, 24, 1);
  paint (table);
  g_assert_cmpfloat (share_in_card (table, 0, table->brush.colors.focus), >, 0.03);
  first = crop_card (table, 0, 0);
  table->scene.focus = 1;
  paint (table);
  second = crop_card (table, 1, 0);
  g_assert_cmpfloat (difference (first, second, 3), >, 0.001);
}

static void
test_a_back_tells_its_side_only_where_the_sides_lie_apart (void)
{
  for (int apart = 0; apart < 2; apart++)
    {
      MmSetup setup = setup_for_deal (1);
      g_autoptr (Table) table = NULL;

      setup.sides_apart = apart;
      table = table_new (round_from (&setup, "sums"), "midnight", FALSE);
      table->scene.layout =
          mm_layout_new (table->scene.layout.shape, MM_WORD_CARDS, WIDTH, HEIGHT, 24, 0);
      paint (table);
      for (guint i = 0; i < 12; i++)
        g_assert_cmpint (share_in_card (table, i, table->brush.colors.second_back) > 0.3, ==,
                         apart && mm_game_get_card (mm_round_get_game (table->round), i).side == 1);
    }
}

void
add_board_tests (void)
{
  g_test_add_func ("/board/each-card-shows-its-state-through-a-game",
                   test_each_card_shows_its_state_through_a_game);
  g_test_add_func ("/board/backs-are-alike-and-fill-their-rectangles",
                   test_backs_are_alike_and_fill_their_rectangles);
  g_test_add_func ("/board/the-scan-marks-its-cards-alone", test_the_scan_marks_its_cards_alone);
  g_test_add_func ("/board/a-pair-that-leaves-keeps-its-owners-mark",
                   test_a_pair_that_leaves_keeps_its_owners_mark);
  g_test_add_func ("/board/pictures-arrive-and-are-decoded-once",
                   test_pictures_arrive_and_are_decoded_once);
  g_test_add_func ("/board/wide-and-tall-boards-fit", test_wide_and_tall_boards_fit);
  g_test_add_func ("/board/cards-take-the-shape-of-their-photos",
                   test_cards_take_the_shape_of_their_photos);
  g_test_add_func ("/board/kept-parts-are-never-stale", test_kept_parts_are_never_stale);
  g_test_add_func ("/board/a-frame-paints-only-what-moves", test_a_frame_paints_only_what_moves);
  g_test_add_func ("/board/a-card-is-sharp-at-every-scale", test_a_card_is_sharp_at_every_scale);
  g_test_add_func ("/board/an-open-card-with-the-focus-wears-one-ring",
                   test_an_open_card_with_the_focus_wears_one_ring);
  g_test_add_func ("/board/high-contrast-focus-is-as-plain-as-the-scan",
                   test_high_contrast_focus_is_as_plain_as_the_scan);
  g_test_add_func ("/board/guides-come-and-go-and-no-card-moves",
                   test_guides_come_and_go_and_no_card_moves);
  g_test_add_func ("/board/zoom-prints-the-place-on-the-focused-card",
                   test_zoom_prints_the_place_on_the_focused_card);
  g_test_add_func ("/board/a-back-tells-its-side-only-where-the-sides-lie-apart",
                   test_a_back_tells_its_side_only_where_the_sides_lie_apart);
}
