/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-profile-switch.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-spoken-name.h"
#include "ui/pages/mm-tile-row.h"

struct _MmProfileSwitch
{
  GtkBox parent_instance;

  GtkWidget *who;
  GtkLabel *face;
  GtkLabel *name;
  GtkWidget *question;
  MmTileRow *row;

  MmProfiles *profiles;
  GtkWidget *others;
};

G_DEFINE_FINAL_TYPE (MmProfileSwitch, mm_profile_switch, GTK_TYPE_BOX)

static MmTile *
make_tile (guint position, gpointer data)
{
  const MmProfile *profile = mm_profiles_get (MM_PROFILE_SWITCH (data)->profiles, position);
  GtkWidget *face = gtk_label_new (profile->face);
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, face);

  gtk_widget_add_css_class (face, "face");
  mm_tile_set_text (tile, profile->name, profile->name);

  return tile;
}

static void
open_cb (MmProfileSwitch *self)
{
  guint current = 0;

  while (mm_profiles_get (self->profiles, current) != mm_profiles_get_current (self->profiles))
    current++;
  mm_tile_row_fill (self->row, mm_profiles_get_n (self->profiles), current);

  gtk_widget_set_visible (GTK_WIDGET (self->row), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->row));
  gtk_widget_set_visible (self->others, FALSE);
}

static gboolean
close_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MmProfileSwitch *self = MM_PROFILE_SWITCH (widget);

  if (!gtk_widget_get_visible (GTK_WIDGET (self->row)))
    return FALSE;

  gtk_widget_set_visible (self->others, TRUE);
  gtk_widget_grab_focus (self->others);
  gtk_widget_set_visible (GTK_WIDGET (self->row), FALSE);

  return TRUE;
}

static void
activated_cb (MmProfileSwitch *self, guint position)
{
  const MmProfile *profile = mm_profiles_get (self->profiles, position);

  /* Another profile gets a start page of its own. */
  if (profile == mm_profiles_get_current (self->profiles))
    close_cb (GTK_WIDGET (self), NULL, NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.profile", "s", profile->name);
}

static void
update (MmProfileSwitch *self)
{
  const MmProfile *current = mm_profiles_get_current (self->profiles);
  /* Translators: %s is a player's name. The button changes who plays. */
  g_autofree char *spoken = g_strdup_printf (_ ("Playing as %s"), current->name);

  close_cb (GTK_WIDGET (self), NULL, NULL);
  gtk_label_set_text (self->face, current->face);
  gtk_label_set_text (self->name, current->name);
  mm_set_spoken_name (self->who, spoken);
  gtk_widget_set_visible (GTK_WIDGET (self), mm_profiles_get_n (self->profiles) > 1);
}

static void
mm_profile_switch_finalize (GObject *object)
{
  g_object_unref (MM_PROFILE_SWITCH (object)->profiles);

  G_OBJECT_CLASS (mm_profile_switch_parent_class)->finalize (object);
}

static void
mm_profile_switch_class_init (MmProfileSwitchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_profile_switch_finalize;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, close_cb, NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/pages/mm-profile-switch.ui");
  gtk_widget_class_bind_template_child (widget_class, MmProfileSwitch, who);
  gtk_widget_class_bind_template_child (widget_class, MmProfileSwitch, face);
  gtk_widget_class_bind_template_child (widget_class, MmProfileSwitch, name);
  gtk_widget_class_bind_template_child (widget_class, MmProfileSwitch, question);
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
}

static void
mm_profile_switch_init (MmProfileSwitch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->row = mm_tile_row_new (_ ("Who Is Playing?"), 6, 3, make_tile, self);
  gtk_widget_add_css_class (GTK_WIDGET (self->row), "profiles");
  gtk_widget_set_visible (GTK_WIDGET (self->row), FALSE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->row));

  g_signal_connect_swapped (self->row, "activated", G_CALLBACK (activated_cb), self);
  g_object_bind_property (self->row, "visible", self->question, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->row, "visible", self->who, "visible", G_BINDING_INVERT_BOOLEAN);
}

GtkWidget *
mm_profile_switch_new (MmProfiles *profiles, GtkWidget *others)
{
  MmProfileSwitch *self = g_object_new (MM_TYPE_PROFILE_SWITCH, NULL);

  self->profiles = g_object_ref (profiles);
  self->others = others;
  update (self);
  g_signal_connect_object (profiles, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
