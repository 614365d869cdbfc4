/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-profile-editor.h"

#include <glib/gi18n.h>

#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-tile-row.h"

struct _MmProfileEditor
{
  MmDialog parent_instance;

  GtkWidget *name;
  AdwPreferencesGroup *faces_group;
  GtkWidget *delete_group;

  MmProfiles *profiles;
  MmProfileId id;
  MmDeck *faces;
  guint face;
};

G_DEFINE_FINAL_TYPE (MmProfileEditor, mm_profile_editor, MM_TYPE_DIALOG)

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmProfileEditor) self = g_object_ref (MM_PROFILE_EDITOR (widget));
  g_autoptr (GError) error = NULL;
  gboolean was_alone = mm_profiles_get_n (self->profiles) == 1;
  MmProfileId id =
      mm_profiles_save (self->profiles, self->id, gtk_editable_get_text (GTK_EDITABLE (self->name)),
                        mm_deck_get_side (self->faces, self->face, 0)->text, &error);

  if (id == 0)
    {
      gtk_widget_grab_focus (self->name);
      mm_dialog_tell (MM_DIALOG (self), error->message);
      return;
    }

  gtk_window_close (GTK_WINDOW (self));
  /* Who adds a second player wants to play; who adds a class does not. */
  if (was_alone)
    mm_profiles_switch (self->profiles, id);
}

static void
delete_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmProfileEditor *self = MM_PROFILE_EDITOR (widget);
  g_autoptr (GError) error = NULL;

  if (mm_profiles_delete (self->profiles, self->id, &error))
    gtk_window_close (GTK_WINDOW (self));
  else
    /* Translators: %s is a sentence that says why. */
    mm_dialog_say (MM_DIALOG (self), _ ("The player could not be deleted. %s"), error->message);
}

static void
mm_profile_editor_finalize (GObject *object)
{
  MmProfileEditor *self = MM_PROFILE_EDITOR (object);

  g_object_unref (self->profiles);
  mm_deck_unref (self->faces);

  G_OBJECT_CLASS (mm_profile_editor_parent_class)->finalize (object);
}

static void
mm_profile_editor_class_init (MmProfileEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_profile_editor_finalize;

  gtk_widget_class_install_action (widget_class, "profile.save", NULL, save_cb);
  gtk_widget_class_install_action (widget_class, "profile.delete", NULL, delete_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-profile-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MmProfileEditor, name);
  gtk_widget_class_bind_template_child (widget_class, MmProfileEditor, faces_group);
  gtk_widget_class_bind_template_child (widget_class, MmProfileEditor, delete_group);
}

static void
mm_profile_editor_init (MmProfileEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), MM_MAX_NAME_LENGTH);
  g_signal_connect_object (self->name, "changed", G_CALLBACK (mm_message_bar_dismiss),
                           mm_dialog_get_messages (MM_DIALOG (self)), G_CONNECT_SWAPPED);
}

static MmTile *
make_face (guint position, gpointer faces)
{
  const MmSide *side = mm_deck_get_side (faces, position, 0);
  GtkWidget *picture = gtk_label_new (side->text);
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, picture);

  gtk_widget_add_css_class (picture, "title-1");
  mm_tile_set_text (tile, side->name, side->name);

  return tile;
}

static void
face_cb (MmProfileEditor *self, guint position, MmTileRow *row)
{
  self->face = position;
  mm_tile_row_choose (row, position);
}

/* Without a face of its own, a profile is offered the next in turn. */
static void
add_faces (MmProfileEditor *self, const char *own)
{
  MmTileRow *row;
  guint n_faces;

  self->faces = mm_profile_open_faces ();
  n_faces = mm_deck_get_n_pairs (self->faces);
  self->face = mm_profiles_get_n (self->profiles) % n_faces;
  for (guint i = 0; i < n_faces; i++)
    if (g_strcmp0 (mm_deck_get_side (self->faces, i, 0)->text, own) == 0)
      self->face = i;

  row = mm_tile_row_new (_ ("Picture"), 4, n_faces, make_face, self->faces);
  mm_tile_row_fill (row, n_faces, self->face);
  g_signal_connect_swapped (row, "activated", G_CALLBACK (face_cb), self);
  g_signal_connect_swapped (row, "reached", G_CALLBACK (face_cb), self);
  adw_preferences_group_add (self->faces_group, GTK_WIDGET (row));
}

void
mm_profile_editor_present (GtkWindow *parent, MmProfiles *profiles, MmProfileId id)
{
  const MmProfile *profile = mm_profiles_lookup (profiles, id);
  MmProfileEditor *self =
      g_object_new (MM_TYPE_PROFILE_EDITOR, "title",
                    profile != NULL ? _ ("Edit Player") : _ ("Add a Player"), NULL);

  self->profiles = g_object_ref (profiles);
  self->id = id;
  gtk_editable_set_text (GTK_EDITABLE (self->name), profile != NULL ? profile->name : "");
  add_faces (self, profile != NULL ? profile->face : NULL);
  gtk_widget_set_visible (self->delete_group, profile != NULL && id != MM_FIRST_PROFILE);

  mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), profile != NULL ? _ ("_Save") : _ ("_Add"),
                        "profile.save");
  mm_dialog_present (MM_DIALOG (self), parent, self->name);
}
