/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-seats-dialog.h"

#include <glib/gi18n.h>

#include "speech/mm-phrases.h"
#include "ui/dialogs/mm-next-game.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row.h"

struct _MmSeatsDialog
{
  MmDialog parent_instance;

  GtkBox *rows;
  MmPicker *who;
  GtkWidget *pace_row;
  MmPicker *pace;
  GtkWidget *seats[MM_MAX_PLAYERS]; /* shown only if there are profiles to choose from */
  GtkWidget *names[MM_MAX_PLAYERS];

  GAction *players;
  GAction *seated[MM_MAX_PLAYERS];
  gboolean has_profiles;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (MmSeatsDialog, mm_seats_dialog, MM_TYPE_DIALOG)

static MmProfileId
get_seated (MmSeatsDialog *self, guint seat)
{
  g_autoptr (GVariant) id = g_action_get_state (self->seated[seat]);

  return g_variant_get_uint32 (id);
}

static void
show_rows (MmSeatsDialog *self)
{
  g_autoptr (GVariant) nick = g_action_get_state (self->players);
  MmSetup setup = MM_SETUP_INIT;
  guint n_named;

  mm_setup_set_players (&setup, g_variant_get_string (nick, NULL));
  n_named = setup.computer == MM_LEVEL_NONE && setup.n_players > 1 ? setup.n_players : 0;

  gtk_widget_set_visible (self->pace_row, setup.computer != MM_LEVEL_NONE);
  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    {
      gtk_widget_set_visible (gtk_widget_get_parent (self->seats[i]),
                              i < n_named && self->has_profiles);
      gtk_widget_set_visible (gtk_widget_get_parent (self->names[i]),
                              i < n_named && get_seated (self, i) == 0);
    }
}

static void
seat_changed_cb (MmSeatsDialog *self, GParamSpec *pspec, GAction *changed)
{
  g_autoptr (GVariant) newcomer = g_action_get_state (changed);
  MmProfileId ids[MM_MAX_PLAYERS];

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    {
      /* Nobody has two seats. */
      if (self->seated[i] != changed && get_seated (self, i) == g_variant_get_uint32 (newcomer))
        g_action_change_state (self->seated[i], g_variant_new_uint32 (0));
      ids[i] = get_seated (self, i);
    }

  g_settings_set_value (
      self->settings, "seats",
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, ids, MM_MAX_PLAYERS, sizeof *ids));
  show_rows (self);
}

static void
add_seat_row (MmSeatsDialog *self, guint seat, const char *title, MmProfiles *profiles)
{
  g_autoptr (GVariant) seats = g_settings_get_value (self->settings, "seats");
  MmPicker *picker = g_object_new (MM_TYPE_PICKER, NULL);
  MmProfileId id = 0;

  if (seat < g_variant_n_children (seats) && self->has_profiles)
    g_variant_get_child (seats, seat, "u", &id);

  /* Translators: a player who has no profile. */
  mm_picker_add (picker, g_variant_new_uint32 (0), _ ("Guest"), NULL);
  for (guint i = 0; i < mm_profiles_get_n (profiles); i++)
    mm_picker_add (picker, g_variant_new_uint32 (mm_profiles_get (profiles, i)->id),
                   mm_profiles_get (profiles, i)->name, NULL);

  self->seated[seat] = G_ACTION (g_simple_action_new_stateful (
      "seat", G_VARIANT_TYPE_UINT32,
      g_variant_new_uint32 (mm_profiles_lookup (profiles, id) != NULL ? id : 0)));
  mm_picker_set_action (picker, self->seated[seat]);
  g_signal_connect_object (self->seated[seat], "notify::state", G_CALLBACK (seat_changed_cb), self,
                           G_CONNECT_SWAPPED);

  self->seats[seat] = GTK_WIDGET (picker);
  gtk_box_append (self->rows, mm_row_new (title, NULL, self->seats[seat]));
}

static void
name_changed_cb (MmSeatsDialog *self)
{
  const char *names[MM_MAX_PLAYERS + 1] = { NULL };

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    names[i] = gtk_editable_get_text (GTK_EDITABLE (self->names[i]));

  g_settings_set_strv (self->settings, "player-names", names);
}

static void
add_player_rows (MmSeatsDialog *self, MmProfiles *profiles)
{
  g_auto (GStrv) names = g_settings_get_strv (self->settings, "player-names");
  const MmSetup unnamed = MM_SETUP_INIT;

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    {
      g_autofree char *title = mm_phrase_player (&unnamed, i);
      /* Translators: a place in the order of play, which a player takes. */
      g_autofree char *seat = g_strdup_printf (_ ("Seat %u"), i + 1);
      g_autofree char *guest = g_strdup_printf (_ ("Guest’s Name for Seat %u"), i + 1);

      add_seat_row (self, i, seat, profiles);
      self->names[i] = g_object_new (GTK_TYPE_ENTRY, "max-length", MM_MAX_NAME_LENGTH, "text",
                                     i < g_strv_length (names) ? names[i] : "", NULL);
      g_signal_connect_object (self->names[i], "changed", G_CALLBACK (name_changed_cb), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (self->rows,
                      mm_row_new (self->has_profiles ? guest : title, NULL, self->names[i]));
    }
}

static void
mm_seats_dialog_finalize (GObject *object)
{
  MmSeatsDialog *self = MM_SEATS_DIALOG (object);

  for (guint i = 0; i < MM_MAX_PLAYERS; i++)
    g_object_unref (self->seated[i]);
  g_object_unref (self->players);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (mm_seats_dialog_parent_class)->finalize (object);
}

static void
mm_seats_dialog_class_init (MmSeatsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_seats_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-seats-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSeatsDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MmSeatsDialog, who);
  gtk_widget_class_bind_template_child (widget_class, MmSeatsDialog, pace_row);
  gtk_widget_class_bind_template_child (widget_class, MmSeatsDialog, pace);
}

static void
mm_seats_dialog_init (MmSeatsDialog *self)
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
mm_seats_dialog_new (MmSession *session, MmProfiles *profiles)
{
  MmSeatsDialog *self = g_object_new (MM_TYPE_SEATS_DIALOG, NULL);
  MmPlayer *player = mm_profiles_get_player (profiles);

  self->players = mm_player_create_action (player, "players");
  self->has_profiles = mm_profiles_get_n (profiles) > 1;
  self->settings = g_object_ref (mm_player_get_settings (player));
  mm_picker_set_action (self->who, self->players);
  mm_picker_bind (self->pace, self->settings, "computer-pace");
  add_player_rows (self, profiles);

  g_signal_connect_object (self->players, "notify::state", G_CALLBACK (show_rows), self,
                           G_CONNECT_SWAPPED);
  show_rows (self);
  mm_dialog_offer_next_game (MM_DIALOG (self), session);

  return MM_DIALOG (self);
}
