/* SPDX-License-Identifier: MIT */

#include "render/mm-palette.h"

#include <glib/gi18n.h>

#define BLACK 0x000000
#define WHITE 0xffffff

/* Faces are light in every palette and style, so that pictures read the same on all. */
const MmPalette mm_palettes[] = {
  {
      .nick = "midnight",
      .title = N_ ("Midnight"),
      .ground = { 0xe9eef6, 0x101d30 },
      .edge = { 0x22324a, 0x7f95b8 },
      .back = 0x334766,
      .second_back = 0x1a5f57,
      .back_ink = WHITE,
      .trim = 0xf3d58b,
      .face = 0xfff2cf,
      .second_face = 0xd5e6ff,
      .ink = 0x101d30,
      .pattern = MM_PATTERN_STARS,
  },
  {
      .nick = "forest",
      .title = N_ ("Forest"),
      .ground = { 0xe8f1e6, 0x10231a },
      .edge = { 0x1b3d2d, 0x74a88c },
      .back = 0x265840,
      .second_back = 0x74411c,
      .back_ink = WHITE,
      .trim = 0xb4dd95,
      .face = 0xf8f6df,
      .second_face = 0xd3e8fb,
      .ink = 0x10231a,
      .pattern = MM_PATTERN_LEAVES,
  },
  {
      .nick = "berry",
      .title = N_ ("Berry"),
      .ground = { 0xf8ecf1, 0x281220 },
      .edge = { 0x531a39, 0xc584a7 },
      .back = 0x7c2853,
      .second_back = 0x3d3f8f,
      .back_ink = WHITE,
      .trim = 0xffb8cf,
      .face = 0xfff1e8,
      .second_face = 0xe2dbff,
      .ink = 0x3a0f27,
      .pattern = MM_PATTERN_BLOSSOM,
  },
  {
      .nick = "ocean",
      .title = N_ ("Ocean"),
      .ground = { 0xe2f2f5, 0x09222c },
      .edge = { 0x0a3c4d, 0x62a9bf },
      .back = 0x0c566f,
      .second_back = 0x603a88,
      .back_ink = WHITE,
      .trim = 0x8fe3e8,
      .face = 0xf0fcff,
      .second_face = 0xffe8bd,
      .ink = 0x08293a,
      .pattern = MM_PATTERN_WAVES,
  },
  {
      .nick = "sunshine",
      .title = N_ ("Sunshine"),
      .ground = { 0xfcf7e6, 0x25211a },
      .edge = { 0x6b5200, 0xfff0a8 },
      .back = 0xf8d335,
      .second_back = 0x7fcbf5,
      .back_ink = 0x2b2200,
      .trim = 0xe07b00,
      .face = 0xfffdf6,
      .second_face = 0xd3ecff,
      .ink = 0x2b2200,
      .pattern = MM_PATTERN_RAYS,
      .round_backs = TRUE,
  },
  {
      .nick = "contrast",
      .title = N_ ("High Contrast"),
      .ground = { WHITE, BLACK },
      .edge = { BLACK, WHITE },
      .back = BLACK,
      .second_back = 0x0033b3,
      .back_ink = WHITE,
      .trim = WHITE,
      .face = WHITE,
      .second_face = 0xfff3a0,
      .ink = BLACK,
      .bold_lines = TRUE,
  },
  { 0 },
};

const MmPalette *
mm_palette_find (const char *nick)
{
  for (const MmPalette *palette = mm_palettes; palette->nick != NULL; palette++)
    if (g_str_equal (palette->nick, nick))
      return palette;

  return mm_palettes;
}

MmColor
mm_color_from_hex (guint32 rgb)
{
  return (MmColor){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0 };
}

MmColor
mm_color_mix (MmColor a, MmColor b, double share)
{
  return (MmColor){ a.red + (b.red - a.red) * share, a.green + (b.green - a.green) * share,
                    a.blue + (b.blue - a.blue) * share };
}

void
mm_set_color (cairo_t *cr, MmColor color)
{
  mm_set_faint_color (cr, color, 1);
}

void
mm_set_faint_color (cairo_t *cr, MmColor color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

static MmColor
by_style (gboolean dark, guint32 on_light, guint32 on_dark)
{
  return mm_color_from_hex (dark ? on_dark : on_light);
}

MmColors
mm_palette_resolve (const MmPalette *palette, gboolean dark, gboolean high_contrast)
{
  gboolean bold = high_contrast || palette->bold_lines;
  MmColor ground = by_style (dark, palette->ground[0], palette->ground[1]);
  MmColor strongest = by_style (dark, BLACK, WHITE);
  MmColor edge = bold ? strongest : by_style (dark, palette->edge[0], palette->edge[1]);
  MmColors colors = {
    .ground = ground,
    .edge = edge,
    .label = mm_color_mix (strongest, ground, bold ? 0 : 0.36),
    .focus = by_style (dark, bold ? 0x0038c8 : 0x1558c0, 0x8fd0ff),
    .scan = by_style (dark, 0xc43c00, 0xffd23f),

    .back = mm_color_from_hex (palette->back),
    .second_back = mm_color_from_hex (palette->second_back),
    .back_ink = mm_color_from_hex (palette->back_ink),
    .trim = mm_color_from_hex (palette->trim),

    .face = mm_color_from_hex (palette->face),
    .second_face = mm_color_from_hex (palette->second_face),
    .ink = mm_color_from_hex (high_contrast ? BLACK : palette->ink),
    .frame = by_style (dark, palette->ink, 0x3f74cf),
    .miss = mm_color_from_hex (bold ? BLACK : 0x4d5768),

    /* A found card takes its colours from the table, into which it sinks. */
    .found_face = mm_color_mix (ground, mm_color_from_hex (WHITE), dark ? 0.05 : 0.5),
    .found_edge = mm_color_mix (edge, ground,
                                bold   ? 0
                                : dark ? 0.55
                                       : 0.72),
    .found_ink = mm_color_mix (strongest, ground, bold ? 0 : 0.32),
    .match = by_style (dark, 0x26784a, 0x62c98d),
    .seat_colors = {
        [MM_SEAT_BLUE] = by_style (dark, 0x1c62c9, 0x78b4ff),
        [MM_SEAT_ORANGE] = by_style (dark, 0xc75300, 0xffa057),
        [MM_SEAT_GREEN] = by_style (dark, 0x1d7a4c, 0x6bd69b),
        [MM_SEAT_PURPLE] = by_style (dark, 0x8236b8, 0xcfa5f7),
        [MM_SEAT_RED] = by_style (dark, 0xb8142a, 0xff7070),
        [MM_SEAT_YELLOW] = by_style (dark, 0xa17f00, 0xf2d44e),
        [MM_SEAT_TURQUOISE] = by_style (dark, 0x008b99, 0x52d7e3),
        [MM_SEAT_PINK] = by_style (dark, 0xd6409a, 0xffa0d2),
    },

    .star = mm_color_from_hex (0xf8bd1c),
    .star_edge = bold ? strongest : by_style (dark, 0xa36a00, 0xffe291),

    .pattern = bold ? MM_PATTERN_NONE : palette->pattern,
    .round_backs = palette->round_backs,
    .bold_lines = bold,
  };

  memcpy (colors.players, colors.seat_colors, sizeof colors.players);

  return colors;
}
