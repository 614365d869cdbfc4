/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-palette-row.h"

#include <glib/gi18n.h>

#include "ui/board/mm-art.h"
#include "ui/board/mm-look.h"
#include "ui/widgets/mm-tile-row.h"

#define COLUMNS 3
#define MARGIN 6

static void
draw_sample (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer palette)
{
  static const MmSide star = { .text = (char *) "★" };
  double side = MIN (size.height - 2 * MARGIN, (size.width - 3 * MARGIN) / 2);
  MmSize card = { side, side };

  brush->colors = mm_look_resolve (palette);
  mm_trace_card (cr, size, 0, MM_OUTLINE_PLAIN);
  mm_set_color (cr, brush->colors.ground);
  cairo_fill (cr);

  cairo_translate (cr, (size.width - MARGIN) / 2 - side, (size.height - side) / 2);
  mm_draw_back (cr, &brush->colors, card);
  cairo_translate (cr, side + MARGIN, 0);
  mm_draw_face (cr, brush, card, &(MmFace){ .side = &star, .lettering = MM_LETTERING_SYMBOLS });
}

static MmTile *
make_tile (guint position, gpointer data)
{
  const MmPalette *palette = &mm_palettes[position];
  GtkWidget *sample = mm_art_new (110, 62);
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, sample);

  mm_art_show (MM_ART (sample), draw_sample, (gpointer) palette, NULL);
  mm_tile_set_text (tile, _ (palette->title), _ (palette->title));

  return tile;
}

static guint
find_chosen (GSettings *settings)
{
  g_autofree char *nick = g_settings_get_string (settings, "palette");

  return (guint) (mm_palette_find (nick) - mm_palettes);
}

static void
changed_cb (MmTileRow *row, const char *key, GSettings *settings)
{
  mm_tile_row_choose (row, find_chosen (settings));
}

static void
choose_cb (GSettings *settings, guint position)
{
  g_settings_set_string (settings, "palette", mm_palettes[position].nick);
}

GtkWidget *
mm_palette_row_new (GSettings *settings)
{
  MmTileRow *row;
  guint n_palettes = 0;

  while (mm_palettes[n_palettes].nick != NULL)
    n_palettes++;

  row = mm_tile_row_new (_ ("Palette"), COLUMNS, n_palettes, make_tile, NULL);
  mm_tile_row_fill (row, n_palettes, find_chosen (settings));
  g_signal_connect_object (settings, "changed::palette", G_CALLBACK (changed_cb), row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "reached", G_CALLBACK (choose_cb), settings, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "activated", G_CALLBACK (choose_cb), settings, G_CONNECT_SWAPPED);

  return GTK_WIDGET (row);
}
