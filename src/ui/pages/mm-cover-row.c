/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-rows.h"

#include <glib/gi18n.h>

#include "speech/mm-offer-words.h"
#include "ui/board/mm-art.h"
#include "ui/pages/mm-tile-row.h"

static MmTile *
make_tile (MmDeckItem *deck, GtkAccessibleRole role)
{
  GtkWidget *cover = mm_art_new (0, 84);
  MmTile *tile = mm_tile_new (role, cover);
  g_autofree char *spoken = mm_describe_cover (deck);

  mm_art_show_cover (MM_ART (cover), mm_deck_item_get_cover (deck));
  mm_tile_set_text (tile, mm_deck_item_get_title (deck), spoken);

  return tile;
}

static MmTile *
make_choice (guint position, gpointer offer)
{
  return make_tile (mm_offer_get_deck (offer, position), GTK_ACCESSIBLE_ROLE_RADIO);
}

static MmTile *
make_starter (guint position, gpointer offer)
{
  return make_tile (mm_offer_get_deck (offer, position), GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
fill (MmTileRow *row, MmOffer *offer)
{
  mm_tile_row_fill (row, mm_offer_get_n_decks (offer), mm_offer_get_chosen_deck (offer));
}

static void
mark_chosen (MmTileRow *row, MmOffer *offer)
{
  mm_tile_row_choose (row, mm_offer_get_chosen_deck (offer));
}

static GtkWidget *
follow (MmTileRow *row, MmOffer *offer, const char *style)
{
  mm_tile_row_prefer_squares (row);
  fill (row, offer);
  g_signal_connect_object (offer, "decks-changed", G_CALLBACK (fill), row, G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (GTK_WIDGET (row), style);

  return GTK_WIDGET (row);
}

GtkWidget *
mm_cover_row_new (MmOffer *offer)
{
  MmTileRow *row = mm_tile_row_new (_ ("Deck"), 5, 1, make_choice, offer);

  g_signal_connect_swapped (row, "activated", G_CALLBACK (mm_offer_choose_deck), offer);
  g_signal_connect_swapped (row, "reached", G_CALLBACK (mm_offer_choose_deck), offer);
  g_signal_connect_object (offer, "changed", G_CALLBACK (mark_chosen), row, G_CONNECT_SWAPPED);

  return follow (row, offer, "covers");
}

static void
start_cb (GtkWidget *row, guint position, MmOffer *offer)
{
  if (mm_offer_continues_deck (offer, position))
    gtk_widget_activate_action (row, "win.continue", NULL);
  else
    gtk_widget_activate_action (row, "win.play-deck", "s",
                                mm_deck_item_get_id (mm_offer_get_deck (offer, position)));
}

GtkWidget *
mm_cover_row_new_simple (MmOffer *offer)
{
  MmTileRow *row = mm_tile_row_new (_ ("Deck"), 3, 2, make_starter, offer);

  g_signal_connect (row, "activated", G_CALLBACK (start_cb), offer);

  return follow (row, offer, "large-covers");
}
