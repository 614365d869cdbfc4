/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-side-editor.h"

#include <glib/gi18n.h>

#include "deck/mm-names.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"
#include "ui/decks/mm-crop-dialog.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-text-row.h"

struct _MmSideEditor
{
  AdwPreferencesGroup parent_instance;

  MmArt *preview;
  GtkEditable *name;
  GtkWidget *choose_picture;
  GtkWidget *crop;
  GtkWidget *remove_picture;
  GtkWidget *choose_sound;
  GtkWidget *record;
  GtkWidget *play_sound;
  GtkWidget *remove_sound;
  GtkCheckButton *show_word;
  AdwBin *credit;

  guint side;
  MmSounds *sounds;
  MmPairForm *form;
};

G_DEFINE_FINAL_TYPE (MmSideEditor, mm_side_editor, ADW_TYPE_PREFERENCES_GROUP)

static guint entered_signal;

static void
show_preview (MmSideEditor *self)
{
  MmSide side = *mm_pair_form_get_side (self->form, self->side);

  /* A card needs a name, which the form may not have yet. */
  if (side.name == NULL)
    side.name = (char *) "";
  if (mm_pair_form_is_empty (self->form, self->side))
    side.text = side.name;
  mm_art_show_card (self->preview, &side, MM_LETTERING_WORDS);
}

static void
name_changed_cb (MmSideEditor *self)
{
  mm_pair_form_type_name (self->form, self->side, gtk_editable_get_text (self->name));
  show_preview (self);
}

static void
show_word_cb (MmSideEditor *self)
{
  mm_pair_form_show_word (self->form, self->side, gtk_check_button_get_active (self->show_word));
  show_preview (self);
}

static void
activate_cb (MmSideEditor *self)
{
  g_signal_emit (self, entered_signal, 0);
}

/* One short word, since a screen reader's voice is recorded too. */
static void
show_recording (MmSideEditor *self)
{
  gboolean recording = mm_pair_form_is_recording (self->form, self->side);
  const char *name = self->side == 0 ? _ ("Record the First Side") : _ ("Record the Second Side");

  gtk_button_set_icon_name (GTK_BUTTON (self->record), recording
                                                           ? "media-playback-stop-symbolic"
                                                           : "audio-input-microphone-symbolic");
  (recording ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->record,
                                                                        "destructive-action");
  mm_name_icon_button (self->record, recording ? _ ("Stop") : name);
}

static void
show_side (MmSideEditor *self)
{
  const MmSide *side = mm_pair_form_get_side (self->form, self->side);
  g_autofree char *typed = mm_name_tidy (gtk_editable_get_text (self->name));
  /* Translators: %s is the author and the licence of a picture or a sound. */
  g_autofree char *credit =
      side->credit != NULL ? g_strdup_printf (_ ("Credit: %s"), side->credit) : NULL;

  if (g_strcmp0 (typed, side->name) != 0)
    {
      g_signal_handlers_block_by_func (self->name, name_changed_cb, self);
      gtk_editable_set_text (self->name, side->name != NULL ? side->name : "");
      gtk_editable_select_region (self->name, 0, -1);
      g_signal_handlers_unblock_by_func (self->name, name_changed_cb, self);
    }

  gtk_widget_set_visible (self->crop, side->picture != NULL);
  gtk_widget_set_visible (self->remove_picture, side->picture != NULL);
  gtk_widget_set_visible (self->play_sound, side->sound != NULL);
  gtk_widget_set_visible (self->remove_sound, side->sound != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->show_word),
                          side->sound != NULL && side->picture == NULL);
  gtk_check_button_set_active (self->show_word, side->text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->credit), credit != NULL);
  adw_bin_set_child (self->credit, credit != NULL ? mm_text_row_new (credit, NULL) : NULL);
  show_recording (self);
  show_preview (self);
}

static void
picture_chosen_cb (gpointer data, const char *const *paths)
{
  MmSideEditor *self = data;

  mm_pair_form_add_file (self->form, self->side, MM_MEDIA_PICTURE, paths[0]);
  mm_side_editor_focus (self);
}

static void
sound_chosen_cb (gpointer data, const char *const *paths)
{
  MmSideEditor *self = data;

  mm_pair_form_add_file (self->form, self->side, MM_MEDIA_SOUND, paths[0]);
  mm_side_editor_focus (self);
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
crop_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmSideEditor *self = MM_SIDE_EDITOR (widget);

  mm_crop_dialog_present (MM_DIALOG (gtk_widget_get_root (widget)), self->form, self->side);
}

static void
record_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmSideEditor *self = MM_SIDE_EDITOR (widget);

  gtk_widget_grab_focus (self->record);
  mm_sounds_stop (self->sounds);
  if (mm_pair_form_is_recording (self->form, self->side))
    mm_pair_form_stop_recording (self->form);
  else
    mm_pair_form_record (self->form, self->side);
}

static void
remove_picture_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmSideEditor *self = MM_SIDE_EDITOR (widget);

  gtk_widget_grab_focus (self->choose_picture);
  mm_pair_form_remove (self->form, self->side, MM_MEDIA_PICTURE);
  mm_announce (widget, _ ("Picture removed."));
}

static void
remove_sound_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmSideEditor *self = MM_SIDE_EDITOR (widget);

  gtk_widget_grab_focus (self->choose_sound);
  mm_pair_form_remove (self->form, self->side, MM_MEDIA_SOUND);
  mm_announce (widget, _ ("Sound removed."));
}

static void
play_sound_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmSideEditor *self = MM_SIDE_EDITOR (widget);

  mm_sounds_play_sides (self->sounds, mm_pair_form_get_side (self->form, self->side), NULL);
}

static void
let_form_go (MmSideEditor *self)
{
  if (self->form == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->form, self);
  mm_pair_form_stop_recording (self->form);
}

static void
mm_side_editor_unrealize (GtkWidget *widget)
{
  let_form_go (MM_SIDE_EDITOR (widget));

  GTK_WIDGET_CLASS (mm_side_editor_parent_class)->unrealize (widget);
}

static void
mm_side_editor_finalize (GObject *object)
{
  g_clear_object (&MM_SIDE_EDITOR (object)->form);
  g_clear_object (&MM_SIDE_EDITOR (object)->sounds);

  G_OBJECT_CLASS (mm_side_editor_parent_class)->finalize (object);
}

static void
mm_side_editor_class_init (MmSideEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_side_editor_finalize;
  widget_class->unrealize = mm_side_editor_unrealize;
  entered_signal = g_signal_new ("entered", MM_TYPE_SIDE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "side.choose-picture", NULL, choose_picture_cb);
  gtk_widget_class_install_action (widget_class, "side.crop", NULL, crop_cb);
  gtk_widget_class_install_action (widget_class, "side.remove-picture", NULL, remove_picture_cb);
  gtk_widget_class_install_action (widget_class, "side.choose-sound", NULL, choose_sound_cb);
  gtk_widget_class_install_action (widget_class, "side.record", NULL, record_cb);
  gtk_widget_class_install_action (widget_class, "side.play-sound", NULL, play_sound_cb);
  gtk_widget_class_install_action (widget_class, "side.remove-sound", NULL, remove_sound_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "side.record",
                                       NULL);

  /* Its controls name their side, so Orca need not say the group at every Enter too. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);

  g_type_ensure (MM_TYPE_ART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-side-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, name);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, choose_picture);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, crop);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, remove_picture);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, choose_sound);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, record);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, play_sound);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, remove_sound);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, show_word);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, credit);
  gtk_widget_class_bind_template_callback (widget_class, show_word_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
mm_side_editor_init (MmSideEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_name_icon_button (self->crop, _ ("Crop Picture"));
  mm_name_icon_button (self->remove_picture, _ ("Remove Picture"));
  mm_name_icon_button (self->play_sound, _ ("Play Sound"));
  mm_name_icon_button (self->remove_sound, _ ("Remove Sound"));
}

void
mm_side_editor_set_up (MmSideEditor *self, guint side, MmSounds *sounds)
{
  gboolean first = side == 0;

  self->side = side;
  self->sounds = g_object_ref (sounds);
  mm_set_spoken_name (GTK_WIDGET (self->name),
                      first ? _ ("First Side") : _ ("Second Side, empty for two cards alike"));
  mm_set_spoken_name (self->choose_picture,
                      first ? _ ("Picture for the First Side") : _ ("Picture for the Second Side"));
  mm_set_spoken_name (self->choose_sound,
                      first ? _ ("Sound for the First Side") : _ ("Sound for the Second Side"));
}

void
mm_side_editor_load (MmSideEditor *self, MmPairForm *form)
{
  let_form_go (self);
  g_set_object (&self->form, form);
  g_signal_connect_swapped (form, "changed", G_CALLBACK (show_side), self);
  show_side (self);
}

void
mm_side_editor_focus (MmSideEditor *self)
{
  mm_focus (GTK_WIDGET (self->name));
  gtk_editable_select_region (self->name, 0, -1);
}
