/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-seat-card.h"

#include <glib/gi18n.h>

#include "session/mm-seats.h"
#include "speech/mm-phrases.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"
#include "ui/widgets/mm-picker.h"

struct _MmSeatCard
{
  GtkBox parent_instance;

  MmPicker *color;
  GtkLabel *title; /* against the computer, in place of the next two */
  MmPicker *who;
  GtkEntry *name;
  MmPicker *pace;

  MmProfiles *profiles;
  guint seat;
};

G_DEFINE_FINAL_TYPE (MmSeatCard, mm_seat_card, GTK_TYPE_BOX)

typedef struct
{
  guint seat;
  MmSeatColor color;
} Mark;

static void
draw_mark (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer data)
{
  const Mark *mark = data;

  brush->colors.players[mark->seat] = brush->colors.seat_colors[mark->color];
  mm_draw_mark (cr, &brush->colors, mark->seat, size.width / 2, size.height / 2,
                mm_size_shorter (size) / 2);
}

static GtkWidget *
make_mark (GVariant *nick, gpointer seat)
{
  GtkWidget *art = mm_art_new (22, 22);
  Mark mark = { GPOINTER_TO_UINT (seat),
                mm_option_find (mm_seat_colors, g_variant_get_string (nick, NULL)) };

  mm_art_show (MM_ART (art), draw_mark, g_memdup2 (&mark, sizeof mark), g_free);
  gtk_widget_add_css_class (art, "mm-mark");

  return art;
}

static const MmSetup *
get_setup (MmSeatCard *self)
{
  return &mm_player_get_preferences (mm_profiles_get_player (self->profiles))->setup;
}

static void
show_seat (MmSeatCard *self)
{
  const MmSetup *setup = get_setup (self);
  const MmProfile *profile = mm_profiles_get_seated (self->profiles, setup, self->seat);
  gboolean among_people = setup->computer == MM_LEVEL_NONE;
  g_autofree char *title = mm_phrase_player (setup, self->seat);

  mm_picker_set_value (self->color,
                       g_variant_new_string (mm_seat_colors[setup->colors[self->seat]].nick));
  mm_picker_set_value (self->who, g_variant_new_uint32 (profile != NULL ? profile->id : 0));
  gtk_label_set_text (self->title, title);

  gtk_widget_set_visible (GTK_WIDGET (self), setup->n_players > MAX (self->seat, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->title), !among_people);
  gtk_widget_set_visible (GTK_WIDGET (self->who),
                          among_people && mm_profiles_get_n (self->profiles) > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->name), among_people && profile == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->pace),
                          !among_people && self->seat == MM_COMPUTER_PLAYER);
}

static void
color_picked_cb (MmSeatCard *self, GVariant *nick)
{
  mm_seats_set_color (self->profiles, self->seat,
                      mm_option_find (mm_seat_colors, g_variant_get_string (nick, NULL)));
}

static void
who_picked_cb (MmSeatCard *self, GVariant *id)
{
  mm_seats_set_profile (self->profiles, self->seat, g_variant_get_uint32 (id));
}

static void
name_changed_cb (MmSeatCard *self, GtkEditable *name)
{
  mm_seats_set_guest_name (self->profiles, self->seat, gtk_editable_get_text (name));
}

static void
mm_seat_card_finalize (GObject *object)
{
  g_object_unref (MM_SEAT_CARD (object)->profiles);

  G_OBJECT_CLASS (mm_seat_card_parent_class)->finalize (object);
}

static void
mm_seat_card_class_init (MmSeatCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_seat_card_finalize;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-seat-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSeatCard, color);
  gtk_widget_class_bind_template_child (widget_class, MmSeatCard, title);
  gtk_widget_class_bind_template_child (widget_class, MmSeatCard, who);
  gtk_widget_class_bind_template_child (widget_class, MmSeatCard, name);
  gtk_widget_class_bind_template_child (widget_class, MmSeatCard, pace);
  gtk_widget_class_bind_template_callback (widget_class, color_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, who_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
}

static void
mm_seat_card_init (MmSeatCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  mm_picker_set_title (self->pace, _ ("Computer’s Pace"));
  mm_picker_add (self->pace, g_variant_new_double (1), _ ("Fast"), NULL);
  mm_picker_add (self->pace, g_variant_new_double (2), _ ("Steady"), NULL);
  mm_picker_add (self->pace, g_variant_new_double (4), _ ("Slow"), NULL);
  mm_picker_add (self->pace, g_variant_new_double (0), _ ("Wait for Me"),
                 _ ("It moves when you tell it to"));
}

static void
add_choices (MmSeatCard *self)
{
  /* Translators: a seat is a place in the order of play, which a player takes. */
  g_autofree char *seat = g_strdup_printf (_ ("Seat %u"), self->seat + 1);
  g_autofree char *color = g_strdup_printf (_ ("Colour of Seat %u"), self->seat + 1);

  mm_picker_set_title (self->color, color);
  mm_picker_set_pictures (self->color, make_mark, GUINT_TO_POINTER (self->seat));
  mm_picker_add_table (self->color, mm_seat_colors);

  mm_picker_set_title (self->who, seat);
  /* Translators: a player who has no profile. */
  mm_picker_add (self->who, g_variant_new_uint32 (0), _ ("Guest"), NULL);
  mm_picker_add_profiles (self->who, self->profiles);
}

GtkWidget *
mm_seat_card_new (MmProfiles *profiles, guint seat)
{
  MmSeatCard *self = g_object_new (MM_TYPE_SEAT_CARD, NULL);
  MmPlayer *player = mm_profiles_get_player (profiles);
  g_autofree char *unnamed = mm_phrase_player (&(MmSetup) MM_SETUP_INIT, seat);
  g_autofree char *name = g_strdup_printf (_ ("Name for Seat %u"), seat + 1);

  self->profiles = g_object_ref (profiles);
  self->seat = seat;
  add_choices (self);
  mm_picker_bind (self->pace, mm_player_get_settings (player), "computer-pace");
  g_object_set (self->name, "max-length", MM_MAX_NAME_LENGTH, "placeholder-text", unnamed, "text",
                get_setup (self)->names[seat], NULL);
  mm_set_spoken_name (GTK_WIDGET (self->name), name);

  g_signal_connect_object (player, "changed", G_CALLBACK (show_seat), self, G_CONNECT_SWAPPED);
  show_seat (self);

  return GTK_WIDGET (self);
}
