/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-rows.h"

#include <glib/gi18n.h>

#include "speech/mm-offer-words.h"
#include "ui/board/mm-art.h"
#include "ui/pages/mm-tile-row.h"

static GtkWidget *
get_strip (MmTile *tile)
{
  return gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (mm_tile_get_button (tile))));
}

static void
update_daily (MmTile *tile, MmOffer *offer)
{
  GtkWidget *day = gtk_widget_get_last_child (get_strip (tile));
  g_autofree char *spoken = mm_describe_daily (offer);

  mm_tile_set_text (tile, _ ("Today’s Deal"), spoken);
  for (guint days_ago = 0; day != NULL; days_ago++, day = gtk_widget_get_prev_sibling (day))
    gtk_widget_set_css_classes (
        day, (const char *[]){ "day", mm_offer_won_daily (offer, days_ago) ? "won" : NULL, NULL });
}

static void
update_players (MmTile *tile, MmOffer *offer)
{
  MmSetup setup = mm_overrides_make_setup (mm_dealer_get_overrides (mm_offer_get_dealer (offer)));
  const MmOption *who = setup.computer != MM_LEVEL_NONE ? &mm_levels[setup.computer]
                                                        : &mm_parties[setup.n_players - 1];
  /* Translators: %s is "One Player", "Perfect Computer" or the like. */
  g_autofree char *spoken = g_strdup_printf (_ ("Players: %s"), _ (who->title));
  GtkWidget *mark = gtk_widget_get_first_child (get_strip (tile));

  mm_tile_set_text (tile, _ (who->title), spoken);
  for (guint i = 0; mark != NULL; i++, mark = gtk_widget_get_next_sibling (mark))
    gtk_widget_set_visible (mark, setup.n_players == 1 ? i == MM_MAX_PLAYERS : i < setup.n_players);
}

static GtkWidget *
icon_new (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "icon-name", name, "valign", GTK_ALIGN_CENTER, NULL);
}

static GtkWidget *
day_new (guint position)
{
  return icon_new ("object-select-symbolic");
}

/* The last is for someone who plays alone, and has no shape. */
static GtkWidget *
mark_new (guint player)
{
  GtkWidget *mark;

  if (player == MM_MAX_PLAYERS)
    return icon_new ("avatar-default-symbolic");

  mark = mm_art_new (18, 18);
  mm_art_show_mark (MM_ART (mark), player);

  return mark;
}

/* A tile has a title and an icon, or else a strip of small pictures that it keeps up to date. */
static const struct
{
  const char *action;
  const char *title;
  const char *icon;
  guint n_pictures;
  GtkWidget *(*make_picture) (guint position);
  void (*update) (MmTile *tile, MmOffer *offer);
} extras[] = {
  { "win.daily", NULL, NULL, MM_OFFER_DAYS, day_new, update_daily },
  { "win.players", NULL, NULL, MM_MAX_PLAYERS + 1, mark_new, update_players },
  { "win.decks", N_ ("Your Own Cards"), "document-edit-symbolic" },
  { "win.how-to-play", N_ ("How to Play"), "dialog-information-symbolic" },
};

static MmTile *
make_tile (guint position, gpointer offer)
{
  GtkWidget *strip = g_object_new (GTK_TYPE_BOX, "spacing", 3, "halign", GTK_ALIGN_CENTER, NULL);
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_BUTTON, strip);
  GtkWidget *button = mm_tile_get_button (tile);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), extras[position].action);

  /* A dialog is no place to leave someone who has only a switch. */
  if (!g_str_equal (extras[position].action, "win.daily"))
    gtk_widget_remove_css_class (button, "scan-stop");

  if (extras[position].update == NULL)
    {
      gtk_box_append (GTK_BOX (strip), icon_new (extras[position].icon));
      mm_tile_set_text (tile, _ (extras[position].title), _ (extras[position].title));
      return tile;
    }

  for (guint i = 0; i < extras[position].n_pictures; i++)
    gtk_box_append (GTK_BOX (strip), extras[position].make_picture (i));
  extras[position].update (tile, offer);
  g_signal_connect_object (offer, "changed", G_CALLBACK (extras[position].update), tile,
                           G_CONNECT_SWAPPED);

  return tile;
}

GtkWidget *
mm_extras_row_new (MmOffer *offer)
{
  guint n_tiles = G_N_ELEMENTS (extras);
  MmTileRow *row = mm_tile_row_new (_ ("More"), n_tiles, n_tiles, make_tile, offer);

  mm_tile_row_fill (row, n_tiles, 0);
  gtk_widget_add_css_class (GTK_WIDGET (row), "extras");

  return GTK_WIDGET (row);
}
