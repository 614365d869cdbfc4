/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-profile-editor.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-tile-row.h"

#define COLUMNS 7
#define LINES 4

/* The first tile. The others are the faces, in their order. */
#define INITIAL 0

struct _MmProfileEditor
{
  AdwBin parent_instance;

  GtkLabel *portrait;
  GtkEditable *name;
  AdwBin *tiles;
  GtkWidget *delete;

  MmProfiles *profiles;
  MmProfileId id;
  MmDeck *faces;
  guint chosen;
  GtkWidget *initial; /* on its tile, once that has been made */
};

G_DEFINE_FINAL_TYPE (MmProfileEditor, mm_profile_editor, ADW_TYPE_BIN)

static MmDialog *
get_dialog (MmProfileEditor *self)
{
  return MM_DIALOG (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* NULL for the initial. */
static const char *
get_face (MmProfileEditor *self, guint position)
{
  return position != INITIAL ? mm_deck_get_side (self->faces, position - 1, 0)->text : NULL;
}

static void
show_face (MmProfileEditor *self)
{
  g_autofree char *initial = mm_profile_make_initial (gtk_editable_get_text (self->name));

  gtk_label_set_text (self->portrait,
                      self->chosen != INITIAL ? get_face (self, self->chosen) : initial);
  if (self->initial != NULL)
    gtk_label_set_text (GTK_LABEL (self->initial), initial);
}

static void
name_changed_cb (MmProfileEditor *self)
{
  show_face (self);
  if (get_dialog (self) != NULL)
    mm_message_bar_dismiss (mm_dialog_get_messages (get_dialog (self)));
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmProfileEditor) self = g_object_ref (MM_PROFILE_EDITOR (widget));
  g_autoptr (GError) error = NULL;
  gboolean was_alone = mm_profiles_get_n (self->profiles) == 1;
  MmProfileId id = mm_profiles_save (self->profiles, self->id, gtk_editable_get_text (self->name),
                                     get_face (self, self->chosen), &error);

  if (id == 0)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->name));
      mm_dialog_show_message (get_dialog (self), error->message);
      return;
    }

  mm_dialog_go_back (get_dialog (self));
  /* Who adds a second player wants to play; who adds a class does not. */
  if (was_alone)
    mm_profiles_switch (self->profiles, id);
}

static void
delete_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmProfileEditor) self = g_object_ref (MM_PROFILE_EDITOR (widget));
  g_autoptr (MmDialog) dialog = g_object_ref (get_dialog (self));
  g_autoptr (GError) error = NULL;

  /* First, since the dialog closes if the player who takes over is in simple mode. */
  mm_dialog_go_back (dialog);
  if (!mm_profiles_delete (self->profiles, self->id, &error) &&
      gtk_widget_get_visible (GTK_WIDGET (dialog)))
    /* Translators: %s is a sentence that says why. */
    mm_dialog_show_message_printf (dialog, _ ("The player could not be deleted. %s"),
                                   error->message);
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

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "profile.save", NULL, save_cb);
  gtk_widget_class_install_action (widget_class, "profile.delete", NULL, delete_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-profile-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MmProfileEditor, portrait);
  gtk_widget_class_bind_template_child (widget_class, MmProfileEditor, name);
  gtk_widget_class_bind_template_child (widget_class, MmProfileEditor, tiles);
  gtk_widget_class_bind_template_child (widget_class, MmProfileEditor, delete);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
}

static void
mm_profile_editor_init (MmProfileEditor *self)
{
  self->faces = mm_profile_open_faces ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), MM_MAX_NAME_LENGTH);
  mm_set_spoken_name (GTK_WIDGET (self->name), _ ("Name"));
}

static MmTile *
make_tile (guint position, gpointer data)
{
  MmProfileEditor *self = data;
  GtkWidget *face = mm_avatar_new (get_face (self, position));
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, face);

  /* Translators: the first letter of a player's name, as their picture. */
  mm_tile_set_text (tile, NULL,
                    position == INITIAL ? _ ("Initial")
                                        : mm_deck_get_side (self->faces, position - 1, 0)->name);
  if (position == INITIAL)
    {
      self->initial = face;
      show_face (self);
    }

  return tile;
}

static void
choose_cb (MmProfileEditor *self, guint position, MmTileRow *row)
{
  self->chosen = position;
  mm_tile_row_choose (row, position);
  show_face (self);
}

/* A new profile is offered the next face in turn. */
static guint
find_face (MmProfileEditor *self, const MmProfile *profile)
{
  guint n_faces = mm_deck_get_n_pairs (self->faces);

  if (profile == NULL)
    return 1 + mm_profiles_get_n (self->profiles) % n_faces;

  for (guint position = 1; !profile->has_initial && position <= n_faces; position++)
    if (g_str_equal (get_face (self, position), profile->face))
      return position;

  return INITIAL;
}

static MmProfileEditor *
editor_new (MmProfiles *profiles, MmProfileId id)
{
  const MmProfile *profile = mm_profiles_lookup (profiles, id);
  MmProfileEditor *self = g_object_new (MM_TYPE_PROFILE_EDITOR, NULL);
  MmTileRow *row = mm_tile_row_new (_ ("Picture"), COLUMNS, LINES, make_tile, self);

  self->profiles = g_object_ref (profiles);
  self->id = id;
  self->chosen = find_face (self, profile);
  gtk_editable_set_text (self->name, profile != NULL ? profile->name : "");
  gtk_widget_set_visible (self->delete, profile != NULL && id != MM_FIRST_PROFILE);

  gtk_widget_add_css_class (GTK_WIDGET (row), "mm-faces");
  mm_tile_row_fill (row, 1 + mm_deck_get_n_pairs (self->faces), self->chosen);
  mm_tile_row_set_enter_action (row, "profile.save");
  g_signal_connect_swapped (row, "activated", G_CALLBACK (choose_cb), self);
  g_signal_connect_swapped (row, "reached", G_CALLBACK (choose_cb), self);
  adw_bin_set_child (self->tiles, GTK_WIDGET (row));
  show_face (self);

  return self;
}

static void
save_clicked_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "profile.save", NULL);
}

/* The header bar is out of reach of the editor's actions. */
static void
add_buttons (MmProfileEditor *self)
{
  GtkWidget *save =
      mm_dialog_add_action (get_dialog (self), self->id != 0 ? _ ("_Save") : _ ("_Add"), NULL);

  g_signal_connect_swapped (save, "clicked", G_CALLBACK (save_clicked_cb), self);
  mm_dialog_add_cancel (get_dialog (self));
}

void
mm_profile_editor_push (MmDialog *dialog, MmProfiles *profiles, MmProfileId id)
{
  MmProfileEditor *self = editor_new (profiles, id);

  mm_dialog_push (dialog, id != 0 ? _ ("Edit Player") : _ ("Add a Player"), GTK_WIDGET (self));
  add_buttons (self);
}

void
mm_profile_editor_present (GtkWindow *parent, MmProfiles *profiles)
{
  MmProfileEditor *self = editor_new (profiles, 0);
  MmDialog *dialog = mm_dialog_new (_ ("Add a Player"), GTK_WIDGET (self));

  add_buttons (self);
  gtk_window_set_default_size (GTK_WINDOW (dialog), 520, -1);
  mm_dialog_present (dialog, parent, NULL);
}
