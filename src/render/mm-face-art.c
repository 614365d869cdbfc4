/* SPDX-License-Identifier: MIT */

#include "render/mm-face-art.h"

#include <math.h>

#include "render/mm-lettering.h"

/* Of the smallest type, in a miniature. */
#define MINIATURE_SCALE 0.8

/* As shares of the card's shorter side. */
#define LARGEST_TYPE 0.42
#define NAME_TYPE 0.14
#define STAND_IN_TYPE 0.18
#define PICTURE_MARGIN 0.035
#define GLYPH_MARGIN 0.09

/* In pixels. A smaller card has no room for a name under its picture. */
#define SMALLEST_NAMED 44

MmFace
mm_face_of (const MmDeck *deck, guint pair, guint side)
{
  return (MmFace){
    .side = mm_deck_get_side (deck, pair, side),
    .lettering = mm_deck_get_lettering (deck),
    .second = side == 1 &&
              !mm_side_equal (mm_deck_get_side (deck, pair, 0), mm_deck_get_side (deck, pair, 1)),
  };
}

gboolean
mm_face_is_words (const MmFace *face)
{
  return face->lettering == MM_LETTERING_WORDS && face->side->text != NULL &&
         face->side->picture == NULL;
}

MmOutline
mm_face_outline (const MmFace *face)
{
  return face->second ? MM_OUTLINE_LEAF : MM_OUTLINE_PLAIN;
}

static cairo_rectangle_t
box_within (MmSize size, double across, double down)
{
  double x = round (mm_size_shorter (size) * across);
  double y = round (mm_size_shorter (size) * down);

  return (cairo_rectangle_t){ x, y, size.width - 2 * x, size.height - 2 * y };
}

static cairo_rectangle_t
box_for_words (MmSize size)
{
  return box_within (size, MAX (0.09, 0.06 * size.width / size.height), 0.1);
}

int
mm_share_type_size (cairo_t *cr, MmSize size, const MmFace *faces, guint n_faces)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  for (guint i = 0; i < n_faces; i++)
    if (mm_face_is_words (&faces[i]))
      g_ptr_array_add (texts, faces[i].side->text);

  return mm_fit_words (cr, box_for_words (size), texts,
                       (int) (mm_size_shorter (size) * LARGEST_TYPE));
}

static void
draw_speaker (cairo_t *cr, cairo_rectangle_t box)
{
  static const double outline[][2] = { { -4, -1.3 }, { -2.3, -1.3 }, { 0, -3.3 },
                                       { 0, 3.3 },   { -2.3, 1.3 },  { -4, 1.3 } };
  double unit = MIN (box.width, box.height) / 10;

  cairo_save (cr);
  cairo_translate (cr, box.x + box.width / 2, box.y + box.height / 2);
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

static cairo_surface_t *
load_for_paper (MmBrush *brush, const char *path)
{
  if (brush->loaded == NULL)
    return mm_picture_load_for_paper (path);

  if (!g_hash_table_contains (brush->loaded, path))
    g_hash_table_insert (brush->loaded, (gpointer) path, mm_picture_load_for_paper (path));

  return cairo_surface_reference (g_hash_table_lookup (brush->loaded, path));
}

static cairo_surface_t *
find_picture (cairo_t *cr,
              MmBrush *brush,
              cairo_rectangle_t box,
              const char *path,
              gboolean *coming)
{
  double scale;

  if (brush->pictures == NULL)
    return load_for_paper (brush, path);

  cairo_surface_get_device_scale (cairo_get_target (cr), &scale, NULL);

  return mm_picture_cache_lookup (brush->pictures, path,
                                  (int) ceil (MAX (box.width, box.height) * scale), coming);
}

/* Not for a PDF, which would hold a padded copy of the picture for each card. */
static void
tune_for_screen (cairo_t *cr)
{
  double across = 1;
  double down = 0;

  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);

  /* Down to half the size, the quick filter misses no pixel. */
  cairo_user_to_device_distance (cr, &across, &down);
  if (hypot (across, down) >= 0.5 * mm_snap (cr, 0))
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
}

/* FALSE, with nothing drawn, if the file cannot be read. */
static gboolean
draw_picture (cairo_t *cr, MmBrush *brush, cairo_rectangle_t box, const char *path, gboolean plate)
{
  gboolean coming = FALSE;
  cairo_surface_t *picture = find_picture (cr, brush, box, path, &coming);
  MmSize own;
  MmSize shown;
  double scale;

  brush->unfinished |= coming;
  if (picture == NULL)
    return coming;

  own =
      (MmSize){ cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture) };
  scale = MIN (box.width / own.width, box.height / own.height);
  shown = (MmSize){ MAX (1, round (own.width * scale)), MAX (1, round (own.height * scale)) };

  cairo_save (cr);
  cairo_translate (cr, round (box.x + (box.width - shown.width) / 2),
                   round (box.y + (box.height - shown.height) / 2));
  mm_trace_rounded (cr, (cairo_rectangle_t){ 0, 0, shown.width, shown.height },
                    mm_size_shorter (shown) * 0.05);
  cairo_clip (cr);
  if (plate)
    {
      mm_set_color (cr, brush->colors.face);
      cairo_paint (cr);
    }
  cairo_scale (cr, shown.width / own.width, shown.height / own.height);
  cairo_set_source_surface (cr, picture, 0, 0);
  if (brush->pictures != NULL)
    tune_for_screen (cr);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (picture);

  return TRUE;
}

/* FALSE, with nothing drawn, if the picture or the font is missing. */
static gboolean
draw_figure (cairo_t *cr, MmBrush *brush, cairo_rectangle_t box, const MmFace *face)
{
  const MmSide *side = face->side;
  gboolean found = face->state == MM_CARD_MATCHED;
  gboolean fades = found && !brush->colors.bold_lines &&
                   (side->picture != NULL || face->lettering == MM_LETTERING_EMOJI);
  gboolean drawn = TRUE;

  if (fades)
    cairo_push_group (cr);

  /* A found card may be dark, on which a drawing in black lines would be lost. */
  if (side->picture != NULL)
    drawn = draw_picture (cr, brush, box, side->picture, found);
  else if (mm_side_is_sound (side))
    draw_speaker (cr, box);
  else if (mm_can_letter (cr, side->text, face->lettering))
    mm_draw_glyph (cr, box, side->text, face->lettering);
  else
    drawn = FALSE;

  if (fades)
    {
      cairo_pattern_t *figure = cairo_pop_group (cr);

      cairo_save (cr);
      cairo_set_source (cr, figure);
      cairo_paint_with_alpha (cr, 0.68);
      cairo_restore (cr);
      cairo_pattern_destroy (figure);
    }

  return drawn;
}

gboolean
mm_face_is_shortened (const MmFace *face, MmSize size)
{
  cairo_surface_t *nothing = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cairo_t *cr = cairo_create (nothing);
  g_autoptr (PangoLayout) words =
      mm_face_is_words (face)
          ? mm_set_words (cr, box_for_words (size), face->side->text, MM_SMALLEST_TYPE)
          : NULL;

  cairo_destroy (cr);
  cairo_surface_destroy (nothing);

  return words != NULL && pango_layout_is_ellipsized (words);
}

static void
draw_text (cairo_t *cr, MmSize size, const MmFace *face, int type_size)
{
  double scale = face->miniature ? MINIATURE_SCALE : 1;

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  mm_draw_words (cr, box_for_words ((MmSize){ size.width / scale, size.height / scale }),
                 face->side->text, (int) (type_size / scale));
  cairo_restore (cr);
}

void
mm_draw_content (cairo_t *cr, MmBrush *brush, MmSize size, const MmFace *face)
{
  const MmSide *side = face->side;
  double unit = mm_size_shorter (size);
  double margin = side->picture != NULL ? PICTURE_MARGIN : GLYPH_MARGIN;
  cairo_rectangle_t box = box_within (size, margin, margin);
  cairo_rectangle_t foot = box_within (size, face->second ? 0.2 : 0.08, 0.05);
  int type_size = face->type_size > 0 ? face->type_size : (int) (unit * LARGEST_TYPE);
  /* A sound keeps its name to itself until it is matched, and then always shows it. */
  gboolean named = unit >= SMALLEST_NAMED &&
                   (mm_side_is_sound (side) ? face->state == MM_CARD_MATCHED : face->with_name);
  gboolean drawn;

  if (mm_face_is_words (face))
    {
      draw_text (cr, size, face, type_size);
      return;
    }

  if (named)
    {
      double height = MAX (unit * 0.22, MM_SMALLEST_TYPE * 1.3);

      foot.y += foot.height - height;
      foot.height = height;
      box.height = foot.y - box.y;
    }

  /* A picture's corners follow the card's. */
  cairo_save (cr);
  if (side->picture != NULL)
    {
      mm_trace_card (cr, size, box.x, mm_face_outline (face));
      cairo_clip (cr);
    }
  drawn = draw_figure (cr, brush, box, face);
  cairo_restore (cr);

  if (!drawn)
    mm_draw_words (cr, box_for_words (size), side->name, (int) (unit * STAND_IN_TYPE));
  else if (named)
    mm_draw_words (cr, foot, side->name, (int) (unit * NAME_TYPE));
}
