/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-chooser.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-offer-words.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/pages/mm-start-rows.h"

struct _MmChooser
{
  GtkBox parent_instance;

  GtkWidget *resume;
  GtkLabel *saved_game;
  GtkWidget *play;
  GtkWidget *play_icon;
  GtkLabel *play_title;

  MmOffer *offer;
};

G_DEFINE_FINAL_TYPE (MmChooser, mm_chooser, GTK_TYPE_BOX)

static void
dress (GtkWidget *button, gboolean is_main, const char *title, const char *game)
{
  g_autoptr (GString) spoken = g_string_new (title);

  mm_add_item (spoken, ", ", g_strdup (game));
  mm_set_spoken_name (button, spoken->str);
  (is_main ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button, "suggested-action");
}

static void
update (MmChooser *self)
{
  MmRound *round = mm_dealer_get_round (mm_offer_get_dealer (self->offer));
  gboolean continuing = mm_offer_prefers_continuing (self->offer);
  const char *title = round != NULL ? _ ("New Game") : _ ("Play");
  g_autofree char *saved = round != NULL ? mm_describe_saved_game (round) : NULL;
  g_autofree char *next = mm_describe_next_game (self->offer);

  gtk_widget_set_visible (self->resume, round != NULL);
  gtk_label_set_text (self->saved_game, saved);
  gtk_widget_set_visible (self->play_icon, !continuing);
  gtk_label_set_text (self->play_title, title);
  dress (self->resume, continuing, _ ("Continue"), saved);
  dress (self->play, !continuing, title, next);
}

static gboolean
mm_chooser_grab_focus (GtkWidget *widget)
{
  MmChooser *self = MM_CHOOSER (widget);

  return gtk_widget_grab_focus (mm_offer_prefers_continuing (self->offer) ? self->resume
                                                                          : self->play);
}

static void
mm_chooser_class_init (MmChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mm_chooser_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/pages/mm-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, MmChooser, resume);
  gtk_widget_class_bind_template_child (widget_class, MmChooser, saved_game);
  gtk_widget_class_bind_template_child (widget_class, MmChooser, play);
  gtk_widget_class_bind_template_child (widget_class, MmChooser, play_icon);
  gtk_widget_class_bind_template_child (widget_class, MmChooser, play_title);
}

static void
mm_chooser_init (MmChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The arrows have chosen already, so Enter can start from any tile. */
static void
prepend_choice (MmChooser *self, GtkWidget *row)
{
  GtkEventController *enter = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (enter, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (enter),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_named_action_new ("win.new-game")));
  gtk_widget_add_controller (row, enter);
  gtk_widget_add_css_class (row, "scan-group");
  gtk_box_prepend (GTK_BOX (self), row);
}

GtkWidget *
mm_chooser_new (MmOffer *offer)
{
  MmChooser *self = g_object_new (MM_TYPE_CHOOSER, NULL);

  self->offer = offer;
  prepend_choice (self, mm_size_row_new (offer));
  prepend_choice (self, mm_cover_row_new (offer));
  gtk_box_append (GTK_BOX (self), mm_extras_row_new (offer));

  g_signal_connect_object (offer, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
