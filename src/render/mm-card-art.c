/* SPDX-License-Identifier: MIT */

#include "render/mm-card-art.h"

#include <math.h>

#include "base/mm-text.h"
#include "formats/mm-picture-header.h"

/* A long deck is judged by its start, since every printed page asks. */
#define SAMPLE_PAIRS 200

#define SAMPLE_PICTURES 7
#define WIDEST_PICTURED 1.5

gboolean
mm_deck_is_words (const MmDeck *deck)
{
  guint n_pairs = MIN (mm_deck_get_n_pairs (deck), SAMPLE_PAIRS);
  guint n_words = 0;

  for (guint card = 0; card < 2 * n_pairs; card++)
    {
      MmFace face = mm_face_of (deck, card / 2, card % 2);

      n_words += mm_face_is_words (&face);
    }

  return n_words > n_pairs;
}

/* Its width as a multiple of its height; 1 if that is not known. */
static double
read_aspect (const char *path)
{
  /* Mapped, so that only the header is read, wherever in the file it lies. */
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) bytes = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  int width;
  int height;

  if (bytes == NULL || !mm_picture_header_get_size (bytes, &width, &height))
    return 1;

  return (double) width / height;
}

MmProportions
mm_deck_get_proportions (const MmDeck *deck)
{
  guint n_pictures = 0;
  double sum = 0;
  double aspect;

  if (mm_deck_is_words (deck))
    return MM_WORD_CARDS;

  for (guint card = 0; card < 2 * mm_deck_get_n_pairs (deck); card++)
    {
      MmFace face = mm_face_of (deck, card / 2, card % 2);

      if (mm_face_is_words (&face))
        return (MmProportions){ 1, WIDEST_PICTURED };
      if (face.side->picture != NULL && (card % 2 == 0 || face.second) &&
          n_pictures < SAMPLE_PICTURES)
        {
          sum += read_aspect (face.side->picture);
          n_pictures++;
        }
    }

  aspect = CLAMP (sum / MAX (1, n_pictures), 1, WIDEST_PICTURED);

  return (MmProportions){ aspect, aspect };
}

void
mm_add_shortened_words (GString *caption, MmRound *round, MmSize size)
{
  const MmGame *game = mm_round_get_game (round);

  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    {
      MmCard card = mm_game_get_card (game, i);
      MmCardState state = mm_game_get_state (game, i);
      MmFace face = mm_face_of (mm_round_get_deck (round), card.pair, card.side);

      if ((state == MM_CARD_OPEN || state == MM_CARD_MISSED) && mm_face_is_shortened (&face, size))
        mm_add_item (caption, " · ", mm_isolate (face.side->text));
    }
}

double
mm_found_inset (MmSize size)
{
  return round (mm_size_shorter (size) * (1 - MM_FOUND_SHARE) / 2);
}

void
mm_draw_empty_place (cairo_t *cr, const MmColors *colors, MmSize size, guint owner)
{
  double edge = mm_edge_width (cr, colors, size);
  double dash = 4 * edge;

  cairo_save (cr);
  mm_trace_card (cr, size, mm_found_inset (size) + edge / 2, MM_OUTLINE_PLAIN);
  mm_set_color (cr, colors->found_edge);
  cairo_set_line_width (cr, edge);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_stroke (cr);
  cairo_restore (cr);

  if (owner > 0)
    mm_draw_mark (cr, colors, owner - 1, size.width / 2, size.height / 2,
                  MAX (5, mm_size_shorter (size) * 0.12));
}

/* Moves to the top right corner, where a badge of RADIUS becomes 1, and clears its place there. */
static void
begin_badge (cairo_t *cr, MmSize size, double radius, MmColor rim)
{
  double offset = radius * 1.16 + mm_size_shorter (size) * 0.015;

  cairo_translate (cr, size.width - offset, offset);
  cairo_scale (cr, radius, radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_arc (cr, 0, 0, 1.16, 0, 2 * G_PI);
  mm_set_color (cr, rim);
  cairo_fill (cr);
}

static void
fill_badge (cairo_t *cr, MmColor color)
{
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  mm_set_color (cr, color);
  cairo_fill (cr);
}

/* A tick, or the shape of the player who found it. */
static void
draw_found_badge (cairo_t *cr, const MmColors *colors, MmSize size, guint owner)
{
  begin_badge (cr, size, MAX (4.5, mm_size_shorter (size) * (owner > 0 ? 0.1 : 0.075)),
               colors->found_face);
  if (owner > 0)
    {
      mm_draw_mark (cr, colors, owner - 1, 0, 0, 0.95);
      return;
    }

  fill_badge (cr, colors->match);
  cairo_move_to (cr, -0.44, 0.02);
  cairo_line_to (cr, -0.12, 0.34);
  cairo_line_to (cr, 0.44, -0.3);
  mm_set_color (cr, colors->found_face);
  cairo_set_line_width (cr, 0.25);
  cairo_stroke (cr);
}

/* An arrow that turns back, as the card will. It says nothing of the player. */
static void
draw_miss_badge (cairo_t *cr, const MmColors *colors, MmSize size, MmColor paper)
{
  begin_badge (cr, size, 4 + mm_size_shorter (size) * (colors->bold_lines ? 0.09 : 0.08), paper);
  fill_badge (cr, colors->miss);

  cairo_move_to (cr, -0.46, -0.2);
  cairo_arc (cr, 0.16, 0.13, 0.33, -G_PI_2, G_PI_2);
  cairo_line_to (cr, -0.16, 0.46);
  cairo_move_to (cr, -0.2, -0.48);
  cairo_line_to (cr, -0.48, -0.2);
  cairo_line_to (cr, -0.2, 0.08);
  mm_set_color (cr, paper);
  cairo_set_line_width (cr, colors->bold_lines ? 0.22 : 0.17);
  cairo_stroke (cr);
}

double
mm_frame_width (cairo_t *cr, const MmColors *colors, MmSize size)
{
  return mm_edge_width (cr, colors, size) + mm_snap (cr, MAX (2, mm_size_shorter (size) * 0.04));
}

/* An open card's frame is its edge, grown heavy. */
static void
draw_edge (cairo_t *cr, const MmColors *colors, MmSize size, double inset, const MmFace *face)
{
  gboolean open = face->state == MM_CARD_OPEN;
  double width = open ? mm_frame_width (cr, colors, size) : mm_edge_width (cr, colors, size);

  mm_trace_card (cr, size, inset + width / 2, mm_face_outline (face));
  if (open)
    mm_set_color (cr, colors->frame);
  else
    mm_set_color (cr, face->state == MM_CARD_MATCHED ? colors->found_edge : colors->edge);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
mm_draw_face (cairo_t *cr, MmBrush *brush, MmSize size, const MmFace *face)
{
  const MmColors *colors = &brush->colors;
  gboolean found = face->state == MM_CARD_MATCHED;
  double inset = found ? mm_snap (cr, mm_found_inset (size)) : 0;
  double edge = mm_edge_width (cr, colors, size);
  MmColor paper = face->second ? colors->second_face : colors->face;

  cairo_save (cr);
  mm_trace_card (cr, size, inset + edge / 2, mm_face_outline (face));
  mm_set_color (cr, found ? colors->found_face : paper);
  cairo_fill (cr);

  cairo_save (cr);
  cairo_rectangle (cr, inset + edge, inset + edge, size.width - 2 * (inset + edge),
                   size.height - 2 * (inset + edge));
  cairo_clip (cr);
  mm_set_color (cr, found ? colors->found_ink : colors->ink);

  /* Words keep their size and their lines on a found card; all else shrinks with it. */
  if (mm_face_is_words (face))
    mm_draw_content (cr, brush, size, face);
  else
    {
      cairo_translate (cr, inset, inset);
      mm_draw_content (cr, brush, (MmSize){ size.width - 2 * inset, size.height - 2 * inset },
                       face);
    }
  cairo_restore (cr);

  draw_edge (cr, colors, size, inset, face);
  if (found)
    draw_found_badge (cr, colors, size, face->owner);
  else if (face->state == MM_CARD_MISSED)
    draw_miss_badge (cr, colors, size, paper);
  cairo_restore (cr);
}
