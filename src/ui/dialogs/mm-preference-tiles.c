/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-preference-tiles.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "ui/board/mm-look.h"
#include "ui/dialogs/mm-sample.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-tile-row.h"

#define MARGIN 5

static void
connect_swapped (gpointer object, const char *signal, GCallback callback, gpointer follower)
{
  g_signal_connect_object (object, signal, callback, follower, G_CONNECT_SWAPPED);
}

/* In the order of the template's pages. */
static const struct
{
  const char *title;
  const char *icon;
} tabs[] = {
  { N_ ("Board"), "view-grid-symbolic" },
  { N_ ("Rules"), "applications-games-symbolic" },
  { N_ ("Sound"), "audio-volume-high-symbolic" },
  { N_ ("Controls"), "input-keyboard-symbolic" },
};

static MmTile *
make_tab (guint position, gpointer data)
{
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_TAB, mm_icon_new (tabs[position].icon));

  mm_tile_set_text (tile, _ (tabs[position].title), _ (tabs[position].title));

  return tile;
}

static void
show_page (GtkWidget *pages, guint position, MmTileRow *row)
{
  GtkWidget *page = gtk_widget_get_first_child (pages);

  mm_tile_row_choose (row, position);
  for (guint i = 0; page != NULL; i++, page = gtk_widget_get_next_sibling (page))
    gtk_widget_set_visible (page, i == position);
}

GtkWidget *
mm_page_tiles_new (GtkWidget *pages)
{
  guint n_pages = G_N_ELEMENTS (tabs);
  MmTileRow *row = mm_tile_row_new (_ ("Pages"), n_pages, n_pages, make_tab, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (row), "mm-tabs");
  mm_tile_row_fill (row, n_pages, 0);
  connect_swapped (row, "reached", G_CALLBACK (show_page), pages);
  connect_swapped (row, "activated", G_CALLBACK (show_page), pages);
  show_page (pages, 0, row);

  return g_object_new (ADW_TYPE_CLAMP, "child", row, "maximum-size", 480, "tightening-threshold",
                       480, NULL);
}

static void
draw_palette (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer palette)
{
  static const MmSide star = { .text = (char *) "★" };
  double side = MIN (size.height - 4 * MARGIN, (size.width - 2 * MARGIN) / 1.6);
  MmSize card = { side, side };

  brush->colors = mm_look_resolve (palette);
  mm_trace_card (cr, size, 0, MM_OUTLINE_PLAIN);
  mm_set_color (cr, brush->colors.ground);
  cairo_fill (cr);

  cairo_translate (cr, size.width / 2 - 0.2 * side, (size.height - side) / 2 - MARGIN);
  mm_draw_face (cr, brush, card, &(MmFace){ .side = &star, .lettering = MM_LETTERING_SYMBOLS });
  cairo_translate (cr, -0.6 * side, 2 * MARGIN);
  mm_draw_back (cr, &brush->colors, card);
}

static MmTile *
make_palette (guint position, gpointer data)
{
  const MmPalette *palette = &mm_palettes[position];
  GtkWidget *sample = mm_art_new (0, 62);
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, sample);

  mm_art_show (MM_ART (sample), draw_palette, (gpointer) palette, NULL);
  mm_tile_set_text (tile, _ (palette->title), _ (palette->title));

  return tile;
}

static void
show_palette (MmTileRow *row, const char *key, GSettings *settings)
{
  g_autofree char *nick = g_settings_get_string (settings, "palette");

  mm_tile_row_choose (row, (guint) (mm_palette_find (nick) - mm_palettes));
}

static void
choose_palette_cb (GSettings *settings, guint position)
{
  g_settings_set_string (settings, "palette", mm_palettes[position].nick);
}

GtkWidget *
mm_palette_tiles_new (GSettings *settings)
{
  MmTileRow *row;
  guint n_palettes = 0;

  while (mm_palettes[n_palettes].nick != NULL)
    n_palettes++;

  row = mm_tile_row_new (_ ("Palette"), n_palettes, n_palettes, make_palette, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (row), "mm-palettes");
  mm_tile_row_fill (row, n_palettes, 0);
  connect_swapped (settings, "changed::palette", G_CALLBACK (show_palette), row);
  connect_swapped (row, "reached", G_CALLBACK (choose_palette_cb), settings);
  connect_swapped (row, "activated", G_CALLBACK (choose_palette_cb), settings);
  show_palette (row, NULL, settings);

  return GTK_WIDGET (row);
}

static const char *const aid_samples[] = {
  [MM_AID_NONE] = "......",
  [MM_AID_PREVIEW] = "ab.c..",
  [MM_AID_PRACTICE] = "abccab",
};

static MmTile *
make_aid (guint position, gpointer data)
{
  const MmOption *aid = &mm_aids[position];
  GtkWidget *sample = mm_sample_new (aid_samples[position], MM_CARD_FACE_DOWN);
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, sample);
  g_autoptr (GString) spoken = g_string_new (_ (aid->title));

  gtk_widget_set_vexpand (sample, FALSE);
  mm_add_sentence (spoken, g_strdup (_ (aid->summary)));
  mm_tile_set_text (tile, _ (aid->title), spoken->str);
  mm_tile_append (tile, mm_label_new_centered (_ (aid->summary), "mm-detail"));

  return tile;
}

static void
show_aid (MmTileRow *row, const char *key, GSettings *settings)
{
  g_autofree char *nick = g_settings_get_string (settings, "aid");

  mm_tile_row_choose (row, (guint) mm_option_find (mm_aids, nick));
}

static void
choose_aid_cb (GSettings *settings, guint position)
{
  g_settings_set_string (settings, "aid", mm_aids[position].nick);
}

GtkWidget *
mm_aid_tiles_new (GSettings *settings)
{
  guint n_aids = G_N_ELEMENTS (aid_samples);
  MmTileRow *row = mm_tile_row_new (_ ("Aid"), n_aids, n_aids, make_aid, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (row), "mm-aids");
  mm_tile_row_fill (row, n_aids, 0);
  connect_swapped (settings, "changed::aid", G_CALLBACK (show_aid), row);
  connect_swapped (row, "activated", G_CALLBACK (choose_aid_cb), settings);
  show_aid (row, NULL, settings);

  return GTK_WIDGET (row);
}
