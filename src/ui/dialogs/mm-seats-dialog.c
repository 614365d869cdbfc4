/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-seats-dialog.h"

#include <glib/gi18n.h>

#include "session/mm-seats.h"
#include "ui/dialogs/mm-seat-card.h"
#include "ui/widgets/mm-columns.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-tile-row.h"

/* The tiles are the parties of people, and then the levels of the computer. */
#define N_TILES (MM_MAX_PLAYERS + MM_LEVEL_NONE)

#define CARD_WIDTH 220

struct _MmSeatsDialog
{
  MmDialog parent_instance;

  GtkBox *sheet;
  AdwClamp *table;
  GtkWidget *cards;
  GtkWidget *hint;

  MmProfiles *profiles;
  MmTileRow *tiles;
};

G_DEFINE_FINAL_TYPE (MmSeatsDialog, mm_seats_dialog, MM_TYPE_DIALOG)

static const MmOption *
get_party (guint position)
{
  return position < MM_MAX_PLAYERS ? &mm_parties[position] : &mm_levels[position - MM_MAX_PLAYERS];
}

static MmTile *
make_tile (guint position, gpointer data)
{
  static const char *const faces[] = {
    [MM_LEVEL_FORGETFUL] = "face-uncertain-symbolic",
    [MM_LEVEL_AVERAGE] = "face-smile-symbolic",
    [MM_LEVEL_PERFECT] = "face-cool-symbolic",
  };
  GtkBox *picture = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, GTK_WIDGET (picture));

  gtk_widget_set_vexpand (GTK_WIDGET (picture), FALSE);
  if (position < MM_MAX_PLAYERS)
    for (guint i = 0; i <= position; i++)
      gtk_box_append (picture, mm_icon_new ("avatar-default-symbolic"));
  else
    gtk_box_append (picture, mm_icon_new (faces[position - MM_MAX_PLAYERS]));
  mm_tile_set_text (tile, _ (get_party (position)->title), _ (get_party (position)->title));

  return tile;
}

static void
choose_cb (MmSeatsDialog *self, guint position)
{
  mm_seats_set_party (self->profiles, get_party (position)->nick);
}

static void
show_party (MmSeatsDialog *self)
{
  const MmSetup *setup =
      &mm_player_get_preferences (mm_profiles_get_player (self->profiles))->setup;

  mm_tile_row_choose (self->tiles, setup->computer != MM_LEVEL_NONE
                                       ? MM_MAX_PLAYERS + setup->computer
                                       : setup->n_players - 1);
  adw_clamp_set_maximum_size (self->table, (int) setup->n_players * CARD_WIDTH);
  adw_clamp_set_tightening_threshold (self->table, (int) setup->n_players * CARD_WIDTH);
  gtk_widget_set_visible (GTK_WIDGET (self->table), setup->n_players > 1);
  gtk_widget_set_visible (self->hint, setup->n_players == 1);
}

static void
play_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget))),
                              "win.new-game", NULL);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
mm_seats_dialog_finalize (GObject *object)
{
  g_object_unref (MM_SEATS_DIALOG (object)->profiles);

  G_OBJECT_CLASS (mm_seats_dialog_parent_class)->finalize (object);
}

static void
mm_seats_dialog_class_init (MmSeatsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_seats_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "seats.play", NULL, play_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "seats.play",
                                       NULL);

  g_type_ensure (MM_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-seats-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSeatsDialog, sheet);
  gtk_widget_class_bind_template_child (widget_class, MmSeatsDialog, table);
  gtk_widget_class_bind_template_child (widget_class, MmSeatsDialog, cards);
  gtk_widget_class_bind_template_child (widget_class, MmSeatsDialog, hint);
}

static void
mm_seats_dialog_init (MmSeatsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->tiles = mm_tile_row_new (_ ("Who Plays"), MM_MAX_PLAYERS, N_TILES, make_tile, NULL);
  mm_tile_row_fill (self->tiles, N_TILES, 0);
  mm_tile_row_set_enter_action (self->tiles, "seats.play");
  g_signal_connect_swapped (self->tiles, "reached", G_CALLBACK (choose_cb), self);
  g_signal_connect_swapped (self->tiles, "activated", G_CALLBACK (choose_cb), self);
  gtk_widget_add_css_class (GTK_WIDGET (self->tiles), "mm-parties");
  gtk_box_prepend (self->sheet, GTK_WIDGET (self->tiles));
}

void
mm_seats_dialog_present (GtkWindow *parent, MmProfiles *profiles)
{
  MmSeatsDialog *self = g_object_new (MM_TYPE_SEATS_DIALOG, NULL);

  self->profiles = g_object_ref (profiles);
  for (guint seat = 0; seat < MM_MAX_PLAYERS; seat++)
    mm_columns_append (self->cards, mm_seat_card_new (profiles, seat));

  g_signal_connect_object (mm_profiles_get_player (profiles), "changed", G_CALLBACK (show_party),
                           self, G_CONNECT_SWAPPED);
  show_party (self);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);
}
