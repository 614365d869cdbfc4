/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-profiles-dialog.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-spoken-name.h"
#include "ui/dialogs/mm-profile-editor.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-row.h"

struct _MmProfilesDialog
{
  MmDialog parent_instance;

  GtkBox *rows;
  GtkWidget *add;
  GtkWidget *bin;
  GtkBox *deleted;

  MmProfiles *profiles;
  MmProfileId chosen;    /* the profile that was last acted on */
  GtkWidget *chosen_row; /* its button, or NULL */
};

G_DEFINE_FINAL_TYPE (MmProfilesDialog, mm_profiles_dialog, MM_TYPE_DIALOG)

static void
add_row (MmProfilesDialog *self, const MmProfile *profile, gboolean deleted)
{
  gboolean plays = profile == mm_profiles_get_current (self->profiles);
  GtkWidget *labels = mm_labels_new (mm_avatar_new (profile->face), profile->name,
                                     plays ? _ ("Playing now") : NULL);
  /* Translators: %s is a player's name. */
  g_autofree char *spoken =
      g_strdup_printf (deleted ? _ ("Restore %s") : _ ("Edit %s"), profile->name);
  GtkWidget *button =
      deleted ? gtk_button_new_with_label (_ ("Restore")) : mm_link_row_new (labels, spoken);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", profile->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button),
                                  deleted ? "profiles.restore" : "profiles.edit");
  if (profile->id == self->chosen)
    self->chosen_row = button;

  if (deleted)
    {
      gtk_box_append (self->deleted, mm_row_new (profile->name, NULL, button));
      mm_set_spoken_name (button, spoken);
    }
  else
    {
      gtk_box_append (self->rows, button);
    }
}

/* Also when the editor's page goes. */
static void
focus_chosen (MmProfilesDialog *self)
{
  if (self->chosen_row != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->rows)))
    gtk_widget_grab_focus (self->chosen_row);
}

static void
update (MmProfilesDialog *self)
{
  g_autoptr (GPtrArray) deleted = mm_profiles_list_bin (self->profiles);

  /* Out of the rows, which are about to go. */
  if (self->chosen != 0)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  self->chosen_row = NULL;
  mm_rows_empty (self->rows);
  mm_rows_empty (self->deleted);
  gtk_widget_set_visible (self->bin, deleted->len > 0);

  for (guint i = 0; i < mm_profiles_get_n (self->profiles); i++)
    add_row (self, mm_profiles_get (self->profiles, i), FALSE);
  for (guint i = 0; i < deleted->len; i++)
    add_row (self, deleted->pdata[i], TRUE);
  focus_chosen (self);
}

static void
edit_cb (GtkWidget *widget, const char *action, GVariant *id)
{
  MmProfilesDialog *self = MM_PROFILES_DIALOG (widget);

  self->chosen = g_variant_get_uint32 (id);
  mm_profile_editor_push (MM_DIALOG (self), self->profiles, self->chosen);
}

static void
restore_cb (GtkWidget *widget, const char *action, GVariant *id)
{
  MmProfilesDialog *self = MM_PROFILES_DIALOG (widget);
  g_autoptr (GError) error = NULL;

  self->chosen = g_variant_get_uint32 (id);
  if (!mm_profiles_restore (self->profiles, self->chosen, &error))
    /* Translators: %s is a sentence that says why. */
    mm_dialog_show_message_printf (MM_DIALOG (self), _ ("The player could not be restored. %s"),
                                   error->message);
}

static void
mm_profiles_dialog_finalize (GObject *object)
{
  g_object_unref (MM_PROFILES_DIALOG (object)->profiles);

  G_OBJECT_CLASS (mm_profiles_dialog_parent_class)->finalize (object);
}

static void
mm_profiles_dialog_class_init (MmProfilesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_profiles_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "profiles.edit", "u", edit_cb);
  gtk_widget_class_install_action (widget_class, "profiles.restore", "u", restore_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-profiles-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmProfilesDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MmProfilesDialog, add);
  gtk_widget_class_bind_template_child (widget_class, MmProfilesDialog, bin);
  gtk_widget_class_bind_template_child (widget_class, MmProfilesDialog, deleted);
}

static void
mm_profiles_dialog_init (MmProfilesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_profiles_dialog_present (GtkWindow *parent, MmProfiles *profiles)
{
  g_autoptr (GPtrArray) deleted = mm_profiles_list_bin (profiles);
  MmProfilesDialog *self;

  if (mm_profiles_get_n (profiles) == 1 && deleted->len == 0)
    {
      mm_profile_editor_present (parent, profiles);
      return;
    }

  self = g_object_new (MM_TYPE_PROFILES_DIALOG, NULL);
  self->profiles = g_object_ref (profiles);
  g_signal_connect_object (profiles, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (profiles, "switched", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->rows, "map", G_CALLBACK (focus_chosen), self);
  update (self);
  mm_dialog_present (MM_DIALOG (self), parent, self->add);
}
