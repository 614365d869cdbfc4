/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-side-editor.h"

#include <glib/gi18n.h>

#include "deck/mm-names.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/decks/mm-dialog-buttons.h"
#include "ui/decks/mm-thumbnail.h"
#include "ui/import/mm-choose-files.h"
#include "ui/widgets/mm-row.h"

#define PREVIEW_SIZE 120

struct _MmSideEditor
{
  AdwPreferencesGroup parent_instance;

  AdwBin *preview;
  GtkEditable *name;
  GtkWidget *choose_picture;
  GtkWidget *remove_picture;
  GtkWidget *choose_sound;
  GtkWidget *play_sound;
  GtkWidget *remove_sound;
  AdwBin *credit;

  MmMedia *media;
  MmSounds *sounds;
  MmSide side; /* as loaded, with the changes to its media */
};

G_DEFINE_FINAL_TYPE (MmSideEditor, mm_side_editor, ADW_TYPE_PREFERENCES_GROUP)

/* A chosen file on its way through another thread. */
typedef struct
{
  MmMedia *media;
  MmMediaKind kind;
  char *path;
} Chosen;

static void
chosen_free (gpointer data)
{
  Chosen *chosen = data;

  mm_media_unref (chosen->media);
  g_free (chosen->path);
  g_free (chosen);
}

gboolean
mm_side_editor_read (MmSideEditor *self, MmSide *side)
{
  gboolean has_media = self->side.picture != NULL || self->side.sound != NULL;

  mm_side_init_copy (side, &self->side);
  g_free (side->name);
  side->name = mm_name_tidy (gtk_editable_get_text (self->name));

  /* A deck's file may print one thing and say another, which holds until the name is changed. */
  if (side->text != NULL ? g_strcmp0 (side->name, self->side.name) != 0 : !has_media)
    {
      g_free (side->text);
      side->text = g_strdup (side->name);
    }

  return side->name != NULL || has_media;
}

static void
show_preview (MmSideEditor *self)
{
  g_auto (MmSide) side = { 0 };

  if (!mm_side_editor_read (self, &side))
    side.text = g_strdup ("");
  adw_bin_set_child (self->preview, mm_thumbnail_new (&side, MM_LETTERING_WORDS, PREVIEW_SIZE));
}

static void
name_changed_cb (MmSideEditor *self)
{
  if (self->side.picture == NULL)
    show_preview (self);
}

static void
show_media (MmSideEditor *self)
{
  const char *credit = self->side.credit;
  /* Translators: %s is the author and the licence of a picture or a sound. */
  g_autofree char *text = credit != NULL ? g_strdup_printf (_ ("Credit: %s"), credit) : NULL;

  gtk_widget_set_visible (self->remove_picture, self->side.picture != NULL);
  gtk_widget_set_visible (self->play_sound, self->side.sound != NULL);
  gtk_widget_set_visible (self->remove_sound, self->side.sound != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->credit), text != NULL);
  adw_bin_set_child (self->credit, text != NULL ? mm_row_new_text (text, NULL) : NULL);
  show_preview (self);
}

/* Takes PATH, which may be NULL. */
static void
set_media (MmSideEditor *self, MmMediaKind kind, char *path)
{
  char **field = kind == MM_MEDIA_PICTURE ? &self->side.picture : &self->side.sound;
  const char *other = kind == MM_MEDIA_PICTURE ? self->side.sound : self->side.picture;

  g_free (*field);
  *field = path;
  g_clear_pointer (&self->side.text, g_free);
  if (other == NULL)
    g_clear_pointer (&self->side.credit, g_free);
  show_media (self);
}

static void
copy_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Chosen *chosen = data;
  GError *error = NULL;
  char *copy = mm_media_add_file (chosen->media, chosen->kind, chosen->path, &error);

  if (copy != NULL)
    g_task_return_pointer (task, copy, g_free);
  else
    g_task_return_error (task, error);
}

static void
copied_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MmSideEditor) self = data;
  const Chosen *chosen = g_task_get_task_data (G_TASK (result));
  g_autofree char *shown = g_filename_display_basename (chosen->path);
  g_autofree char *name = mm_name_from_path (chosen->path);
  g_autoptr (GError) error = NULL;
  char *copy;

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  copy = g_task_propagate_pointer (G_TASK (result), &error);
  if (copy == NULL)
    {
      mm_dialog_say (MM_DIALOG (gtk_widget_get_root (GTK_WIDGET (self))),
                     _ ("“%s” cannot be used. %s"), shown, error->message);
      return;
    }

  set_media (self, chosen->kind, copy);
  if (*gtk_editable_get_text (self->name) == '\0')
    gtk_editable_set_text (self->name, name);
  mm_side_editor_focus (self);
  mm_announce (GTK_WIDGET (self),
               chosen->kind == MM_MEDIA_PICTURE ? _ ("Picture added.") : _ ("Sound added."));
}

static void
copy_media (MmSideEditor *self, MmMediaKind kind, const char *path)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, copied_cb, g_object_ref (self));
  Chosen *chosen = g_new (Chosen, 1);

  *chosen = (Chosen){ mm_media_ref (self->media), kind, g_strdup (path) };
  g_task_set_task_data (task, chosen, chosen_free);
  g_task_run_in_thread (task, copy_thread);
}

static void
picture_chosen_cb (gpointer self, const char *const *paths)
{
  copy_media (self, MM_MEDIA_PICTURE, paths[0]);
}

static void
sound_chosen_cb (gpointer self, const char *const *paths)
{
  copy_media (self, MM_MEDIA_SOUND, paths[0]);
}

static void
choose_picture_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_choose_files (widget, MM_CHOOSE_PICTURE, NULL, picture_chosen_cb);
}

static void
choose_sound_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_choose_files (widget, MM_CHOOSE_SOUND, NULL, sound_chosen_cb);
}

static void
remove_picture_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (MM_SIDE_EDITOR (widget)->choose_picture);
  set_media (MM_SIDE_EDITOR (widget), MM_MEDIA_PICTURE, NULL);
  mm_announce (widget, _ ("Picture removed."));
}

static void
remove_sound_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (MM_SIDE_EDITOR (widget)->choose_sound);
  set_media (MM_SIDE_EDITOR (widget), MM_MEDIA_SOUND, NULL);
  mm_announce (widget, _ ("Sound removed."));
}

static void
play_sound_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmSideEditor *self = MM_SIDE_EDITOR (widget);

  mm_sounds_play_side (self->sounds, &self->side);
}

static void
mm_side_editor_finalize (GObject *object)
{
  MmSideEditor *self = MM_SIDE_EDITOR (object);

  g_clear_pointer (&self->media, mm_media_unref);
  g_clear_object (&self->sounds);
  mm_side_clear (&self->side);

  G_OBJECT_CLASS (mm_side_editor_parent_class)->finalize (object);
}

static void
mm_side_editor_class_init (MmSideEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_side_editor_finalize;

  gtk_widget_class_install_action (widget_class, "side.choose-picture", NULL, choose_picture_cb);
  gtk_widget_class_install_action (widget_class, "side.remove-picture", NULL, remove_picture_cb);
  gtk_widget_class_install_action (widget_class, "side.choose-sound", NULL, choose_sound_cb);
  gtk_widget_class_install_action (widget_class, "side.play-sound", NULL, play_sound_cb);
  gtk_widget_class_install_action (widget_class, "side.remove-sound", NULL, remove_sound_cb);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-side-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, name);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, choose_picture);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, remove_picture);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, choose_sound);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, play_sound);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, remove_sound);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, credit);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
}

static void
mm_side_editor_init (MmSideEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_name_icon_button (self->remove_picture, _ ("Remove Picture"));
  mm_name_icon_button (self->play_sound, _ ("Play Sound"));
  mm_name_icon_button (self->remove_sound, _ ("Remove Sound"));
}

void
mm_side_editor_set_up (MmSideEditor *self, guint position, MmMedia *media, MmSounds *sounds)
{
  gboolean first = position == 0;

  self->media = mm_media_ref (media);
  self->sounds = g_object_ref (sounds);
  mm_set_spoken_name (GTK_WIDGET (self->name),
                      first ? _ ("First Side") : _ ("Second Side, empty for two cards alike"));
  mm_set_spoken_name (self->choose_picture,
                      first ? _ ("Picture for the First Side") : _ ("Picture for the Second Side"));
  mm_set_spoken_name (self->choose_sound,
                      first ? _ ("Sound for the First Side") : _ ("Sound for the Second Side"));
}

void
mm_side_editor_load (MmSideEditor *self, const MmSide *side)
{
  mm_side_clear (&self->side);
  if (side != NULL)
    mm_side_init_copy (&self->side, side);
  gtk_editable_set_text (self->name, side != NULL ? side->name : "");
  show_media (self);
}

void
mm_side_editor_focus (MmSideEditor *self)
{
  mm_focus (GTK_WIDGET (self->name));
  gtk_editable_select_region (self->name, 0, -1);
}
