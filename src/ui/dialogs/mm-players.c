/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-players.h"

#include <glib/gi18n.h>

#include "speech/mm-phrases.h"
#include "ui/dialogs/mm-next-game.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row.h"

struct _MmPlayers
{
  MmDialog parent_instance;

  GtkBox *rows;
  MmPicker *who;
  GtkWidget *pace_row;
  MmPicker *pace;
  GtkWidget *names[MM_MAX_PLAYERS];

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (MmPlayers, mm_players, MM_TYPE_DIALOG)

static void
show_rows (MmPlayers *self, GParamSpec *pspec, GAction *players)
{
  g_autoptr (GVariant) nick = g_action_get_state (players);
  MmSetup setup = MM_SETUP_INIT;
  guint n_named;

  mm_setup_set_players (&setup, g_variant_get_string (nick, NULL));
  n_named = setup.computer == MM_LEVEL_NONE && setup.n_players > 1 ? setup.n_players : 0;

  gtk_widget_set_visible (self->pace_row, setup.computer != MM_LEVEL_NONE);
  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    gtk_widget_set_visible (gtk_widget_get_parent (self->names[i]), i < n_named);
}

static void
name_changed_cb (MmPlayers *self)
{
  const char *names[MM_MAX_PLAYERS + 1] = { NULL };

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    names[i] = gtk_editable_get_text (GTK_EDITABLE (self->names[i]));

  g_settings_set_strv (self->settings, "player-names", names);
}

static void
add_name_rows (MmPlayers *self)
{
  g_auto (GStrv) names = g_settings_get_strv (self->settings, "player-names");
  const MmSetup unnamed = MM_SETUP_INIT;

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    {
      g_autofree char *title = mm_phrase_player (&unnamed, i);

      self->names[i] = g_object_new (GTK_TYPE_ENTRY, "max-length", MM_MAX_NAME_LENGTH, "text",
                                     i < g_strv_length (names) ? names[i] : "", NULL);
      g_signal_connect_object (self->names[i], "changed", G_CALLBACK (name_changed_cb), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (self->rows, mm_row_new (title, NULL, self->names[i]));
    }
}

static void
mm_players_finalize (GObject *object)
{
  g_object_unref (MM_PLAYERS (object)->settings);

  G_OBJECT_CLASS (mm_players_parent_class)->finalize (object);
}

static void
mm_players_class_init (MmPlayersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_players_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/dialogs/mm-players.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPlayers, rows);
  gtk_widget_class_bind_template_child (widget_class, MmPlayers, who);
  gtk_widget_class_bind_template_child (widget_class, MmPlayers, pace_row);
  gtk_widget_class_bind_template_child (widget_class, MmPlayers, pace);
}

static void
mm_players_init (MmPlayers *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  mm_picker_add_table (self->who, mm_parties);
  mm_picker_add_table (self->who, mm_levels);
  mm_picker_add (self->pace, g_variant_new_double (1), _ ("Fast"), NULL);
  mm_picker_add (self->pace, g_variant_new_double (2), _ ("Steady"), NULL);
  mm_picker_add (self->pace, g_variant_new_double (4), _ ("Slow"), NULL);
  mm_picker_add (self->pace, g_variant_new_double (0), _ ("Wait for Me"),
                 _ ("It moves when you press Space"));
}

MmDialog *
mm_players_new (MmDealer *dealer)
{
  MmPlayers *self = g_object_new (MM_TYPE_PLAYERS, NULL);
  g_autoptr (GAction) players =
      mm_overrides_create_action (mm_dealer_get_overrides (dealer), "players");

  self->settings = g_object_ref (mm_dealer_get_settings (dealer));
  mm_picker_set_action (self->who, players);
  mm_picker_bind (self->pace, self->settings, "computer-pace");
  add_name_rows (self);

  g_signal_connect_object (players, "notify::state", G_CALLBACK (show_rows), self,
                           G_CONNECT_SWAPPED);
  show_rows (self, NULL, players);
  mm_offer_next_game (MM_DIALOG (self), dealer);

  return MM_DIALOG (self);
}
