/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-palette.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define BLACK 0x000000
#define WHITE 0xffffff

/* Faces are light in every palette and style, so that pictures read the same on all. */
const MmPalette mm_palettes[] = {
  { "midnight",
    N_ ("Midnight"),
    { 0xe9eef6, 0x101d30 },
    { 0x22324a, 0x7f95b8 },
    0x334766,
    WHITE,
    0xfff2cf,
    0x101d30 },
  { "forest",
    N_ ("Forest"),
    { 0xe8f1e6, 0x10231a },
    { 0x1b3d2d, 0x74a88c },
    0x265840,
    WHITE,
    0xf8f6df,
    0x10231a },
  { "berry",
    N_ ("Berry"),
    { 0xf8ecf1, 0x281220 },
    { 0x531a39, 0xc584a7 },
    0x7c2853,
    WHITE,
    0xfff1e8,
    0x3a0f27 },
  { "ocean",
    N_ ("Ocean"),
    { 0xe2f2f5, 0x09222c },
    { 0x0a3c4d, 0x62a9bf },
    0x0c566f,
    WHITE,
    0xf0fcff,
    0x08293a },
  { "sunshine",
    N_ ("Sunshine"),
    { 0xfcf7e6, 0x25211a },
    { 0x6b5200, 0xfff0a8 },
    0xf8d335,
    0x2b2200,
    0xfffdf6,
    0x2b2200,
    .round_backs = TRUE },
  { "contrast",
    N_ ("High Contrast"),
    { WHITE, BLACK },
    { BLACK, WHITE },
    BLACK,
    WHITE,
    WHITE,
    BLACK,
    .bold_lines = TRUE },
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

static GdkRGBA
rgb (guint32 color)
{
  return (GdkRGBA){ (float) (color >> 16) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, 1 };
}

static GdkRGBA
mix (GdkRGBA a, GdkRGBA b, float share)
{
  return (GdkRGBA){ a.red + (b.red - a.red) * share, a.green + (b.green - a.green) * share,
                    a.blue + (b.blue - a.blue) * share, 1 };
}

MmColors
mm_palette_resolve (const MmPalette *palette, gboolean dark, gboolean high_contrast)
{
  gboolean bold = high_contrast || palette->bold_lines;
  GdkRGBA ground = rgb (palette->ground[dark ? 1 : 0]);
  GdkRGBA strongest = rgb (dark ? WHITE : BLACK);

  return (MmColors){
    .ground = ground,
    .edge = bold ? strongest : rgb (palette->edge[dark ? 1 : 0]),
    .label = mix (strongest, ground, bold ? 0 : 0.3F),
    .focus = rgb (dark ? 0x8fd0ff : 0x1558c0),
    .back = rgb (palette->back),
    .back_ink = rgb (palette->back_ink),
    .face = rgb (palette->face),
    .matched_face = mix (rgb (palette->face), rgb (0xcdeed3), bold ? 0 : 0.85F),
    .ink = rgb (high_contrast ? BLACK : palette->ink),
    .match = rgb (0x14603a),
    .miss = rgb (0xa5141f),
    .round_backs = palette->round_backs,
    .bold_lines = bold,
  };
}

MmColors
mm_palette_current (GSettings *settings)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  g_autofree char *nick = g_settings_get_string (settings, "palette");

  return mm_palette_resolve (mm_palette_find (nick), adw_style_manager_get_dark (style),
                             adw_style_manager_get_high_contrast (style));
}

void
mm_palette_watch (GSettings *settings, GCallback callback, gpointer object)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (settings, "changed::palette", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::dark", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", callback, object, G_CONNECT_SWAPPED);
}
