/* SPDX-License-Identifier: MIT */

#include "pixels.h"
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
  self->scene = (MmScene){ mm_layout_new (shape, FALSE, WIDTH, HEIGHT, 24, 0),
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

static void
paint (Table *self)
{
  g_autoptr (cairo_t) cr = NULL;

  while (mm_motion_step (&self->scene.motion, self->round, 0.1))
    ;
  cairo_surface_destroy (self->picture);
  self->picture = picture_new (WIDTH, HEIGHT, self->brush.colors.ground);
  cr = cairo_create (self->picture);
  mm_painter_paint (self->painter, cr, &self->scene);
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
      g_assert_cmpint (share_in_card (self, i, colors->miss) > 0.01, ==, state == MM_CARD_MISSED);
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
      table->scene.layout = mm_layout_new (table->scene.layout.shape, FALSE, WIDTH, height, 24, 0);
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
      MmLayout wide = mm_layout_new (shape, TRUE, 960, 500, 20, 0);
      MmLayout close = mm_layout_new (tall, TRUE, 360, 600, 20, MM_MAX_ZOOM);

      g_assert_cmpuint (tall.columns, ==, shape.rows);
      g_assert_cmpuint (tall.rows, ==, shape.columns);
      g_assert_cmpint (mm_layout_new (tall, FALSE, 360, 600, 20, 0).width, ==, 360);
      g_assert_cmpint (wide.card_width, >=, wide.card * 6 / 5);
      g_assert_cmpint (wide.width, ==, 960);
      g_assert_cmpint (wide.height, ==, 500);
      g_assert_cmpint (close.card_width + 20, <, 360);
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
}
