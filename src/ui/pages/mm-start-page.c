/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-page.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/pages/mm-chooser.h"
#include "ui/pages/mm-page.h"
#include "ui/pages/mm-profile-switch.h"
#include "ui/pages/mm-start-rows.h"

struct _MmStartPage
{
  AdwBin parent_instance;

  GtkBox *column;
  GtkLabel *whose;
  GtkWidget *choices;

  MmProfiles *profiles;
  MmOffer *offer;
  guint complete_id;
};

G_DEFINE_FINAL_TYPE (MmStartPage, mm_start_page, ADW_TYPE_BIN)

static gboolean
is_simple (MmStartPage *self)
{
  return g_settings_get_boolean (mm_dealer_get_settings (mm_offer_get_dealer (self->offer)),
                                 "simple");
}

/* Simple mode has no button that shows the player. */
static void
name_player (MmStartPage *self)
{
  const MmProfile *player = mm_profiles_get_current (self->profiles);
  gboolean shared = mm_profiles_get_n (self->profiles) > 1;
  g_autofree char *shown = g_strjoin (" ", player->face, player->name, NULL);

  gtk_label_set_text (self->whose, shown);
  gtk_widget_set_visible (GTK_WIDGET (self->whose), shared && is_simple (self));
}

static void
show_choices (MmStartPage *self)
{
  gboolean simple = is_simple (self);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  self->choices = simple ? mm_cover_row_new_simple (self->offer) : mm_chooser_new (self->offer);
  if (!simple)
    gtk_box_append (box, mm_profile_switch_new (self->profiles, self->choices));
  gtk_box_append (box, self->choices);
  gtk_box_append (self->column, GTK_WIDGET (box));
  name_player (self);
}

static void
complete (gpointer data)
{
  MmStartPage *self = data;

  self->complete_id = 0;
  gtk_widget_remove_css_class (GTK_WIDGET (self), "opening");
  mm_offer_complete (self->offer);
}

/* The history, the player's own decks and the covers' fonts must not hold up the window,
 * so they come with its second frame. */
static void
mm_start_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmStartPage *self = MM_START_PAGE (widget);

  GTK_WIDGET_CLASS (mm_start_page_parent_class)->snapshot (widget, snapshot);

  if (gtk_widget_has_css_class (widget, "opening") && self->complete_id == 0)
    self->complete_id = g_idle_add_once (complete, self);
}

static void
mm_start_page_dispose (GObject *object)
{
  MmStartPage *self = MM_START_PAGE (object);

  g_clear_handle_id (&self->complete_id, g_source_remove);
  G_OBJECT_CLASS (mm_start_page_parent_class)->dispose (object);
  g_clear_object (&self->offer);
  g_clear_object (&self->profiles);
}

static void
mm_start_page_class_init (MmStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_start_page_dispose;
  widget_class->snapshot = mm_start_page_snapshot;

  g_type_ensure (MM_TYPE_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/pages/mm-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, column);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, whose);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_start_page_init (MmStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "opening");
}

MmStartPage *
mm_start_page_new (MmProfiles *profiles)
{
  MmDealer *dealer = mm_profiles_get_dealer (profiles);
  MmStartPage *self = g_object_new (MM_TYPE_START_PAGE, NULL);

  self->profiles = g_object_ref (profiles);
  self->offer = mm_offer_new (dealer);
  show_choices (self);
  g_signal_connect_object (profiles, "changed", G_CALLBACK (name_player), self, G_CONNECT_SWAPPED);

  return self;
}

void
mm_start_page_enter (MmStartPage *self)
{
  g_autofree char *whose =
      g_strdup_printf (_ ("Playing as %s"), mm_profiles_get_current (self->profiles)->name);

  /* Only at launch is there a first frame to protect. */
  if (gtk_widget_get_realized (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)))))
    complete (self);

  mm_focus (self->choices);
  if (mm_profiles_get_n (self->profiles) > 1)
    mm_announce (GTK_WIDGET (self), whose);
}
