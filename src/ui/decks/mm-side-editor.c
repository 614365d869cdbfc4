/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-side-editor.h"

#include <glib/gi18n.h>

#include "deck/mm-names.h"
#include "import/mm-languages.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/decks/mm-button-row.h"
#include "ui/decks/mm-paste.h"
#include "ui/decks/mm-side-card.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-message-bar.h"
#include "ui/widgets/mm-text-row.h"
#include "ui/widgets/mm-widget-utils.h"

#define WORD_CARD_ASPECT 1.7F

struct _MmSideEditor
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkAspectFrame *frame;
  MmSideCard *card;
  GtkEditable *name;
  GtkWidget *choose_picture;
  GtkWidget *crop;
  GtkWidget *remove_picture;
  GtkWidget *choose_sound;
  GtkWidget *play_sound;
  GtkWidget *remove_sound;
  GtkWidget *record;
  GtkImage *record_icon;
  GtkLabel *record_label;
  GtkCheckButton *show_word;
  AdwBin *credit;

  MmPairForm *form;
  guint side;
  MmSounds *sounds;
};

G_DEFINE_FINAL_TYPE (MmSideEditor, mm_side_editor, ADW_TYPE_BIN)

static guint entered_signal;
static guint crop_signal;

static void
name_changed_cb (MmSideEditor *self)
{
  g_autoptr (GError) error = NULL;

  if (!mm_pair_form_type_name (self->form, self->side, gtk_editable_get_text (self->name), &error))
    mm_show_problem (GTK_WIDGET (self), error->message);
}

static void
show_word_cb (MmSideEditor *self)
{
  mm_pair_form_show_word (self->form, self->side, gtk_check_button_get_active (self->show_word));
}

static void
activate_cb (MmSideEditor *self)
{
  g_signal_emit (self, entered_signal, 0);
}

/* An empty side shows the other one faintly, as the two cards are then alike. */
static void
show_card (MmSideEditor *self)
{
  gboolean empty = mm_pair_form_is_empty (self->form, self->side);
  const MmSide *side = mm_pair_form_get_side (self->form, empty ? 1 - self->side : self->side);
  gboolean alike = empty || mm_pair_form_is_empty (self->form, 0);

  mm_side_card_show (self->card, side, self->side == 1 && !alike);
  gtk_aspect_frame_set_ratio (self->frame, side->picture != NULL ? 1 : WORD_CARD_ASPECT);
  mm_set_css_class (GTK_WIDGET (self->card), "mm-faint", empty);
}

/* CHOOSE gives way to USE and REMOVE, and hands on the focus. */
static void
show_buttons (GtkWidget *choose, GtkWidget *use, GtkWidget *remove, gboolean filled)
{
  GtkWidget *first = filled ? use : choose;

  gtk_widget_set_visible (first, TRUE);
  if (filled ? gtk_widget_is_focus (choose)
             : gtk_widget_is_focus (use) || gtk_widget_is_focus (remove))
    gtk_widget_grab_focus (first);

  gtk_widget_set_visible (filled ? choose : use, FALSE);
  gtk_widget_set_visible (remove, filled);
  mm_set_css_class (gtk_widget_get_parent (choose), "linked", filled);
}

/* One short word, since a screen reader's voice is recorded too. */
static void
show_recording (MmSideEditor *self)
{
  gboolean recording = mm_pair_form_is_recording (self->form, self->side);
  const char *name = self->side == 0 ? _ ("Record the First Side") : _ ("Record the Second Side");

  gtk_image_set_from_icon_name (self->record_icon, recording ? "media-playback-stop-symbolic"
                                                             : "audio-input-microphone-symbolic");
  gtk_label_set_text (self->record_label, recording ? _ ("Stop") : _ ("Record"));
  mm_set_css_class (self->record, "destructive-action", recording);
  mm_set_spoken_name (self->record, recording ? _ ("Stop") : name);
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
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->name)) != NULL)
        gtk_editable_select_region (self->name, 0, -1);
      g_signal_handlers_unblock_by_func (self->name, name_changed_cb, self);
    }

  g_signal_handlers_block_by_func (self->show_word, show_word_cb, self);
  gtk_check_button_set_active (self->show_word, side->text != NULL);
  g_signal_handlers_unblock_by_func (self->show_word, show_word_cb, self);
  gtk_widget_set_visible (GTK_WIDGET (self->show_word),
                          side->sound != NULL && side->picture == NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->credit), credit != NULL);
  adw_bin_set_child (self->credit, credit != NULL ? mm_text_row_new (credit, NULL) : NULL);

  show_buttons (self->choose_picture, self->crop, self->remove_picture, side->picture != NULL);
  show_buttons (self->choose_sound, self->play_sound, self->remove_sound, side->sound != NULL);
  show_recording (self);
  show_card (self);
}

void
mm_side_editor_add_file (MmSideEditor *self, const char *path)
{
  gboolean sound = mm_media_guess_kind (path) == MM_MEDIA_SOUND;

  mm_pair_form_add_file (self->form, self->side, sound ? MM_MEDIA_SOUND : MM_MEDIA_PICTURE, path);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
picture_chosen_cb (gpointer self, const char *const *paths)
{
  mm_side_editor_add_file (self, paths[0]);
}

static void
sound_chosen_cb (gpointer data, const char *const *paths)
{
  MmSideEditor *self = data;

  mm_pair_form_add_file (self->form, self->side, MM_MEDIA_SOUND, paths[0]);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Several files, or a list, are for the whole deck. */
static gboolean
drop_cb (MmSideEditor *self, const GValue *files)
{
  g_auto (GStrv) paths = mm_get_dropped_paths (GTK_WIDGET (self), files);

  if (paths != NULL && mm_paths_are_one_medium ((const char *const *) paths))
    mm_side_editor_add_file (self, paths[0]);
  else if (paths != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "decks.take", "^aay", paths);

  return TRUE;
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
  g_signal_emit (widget, crop_signal, 0);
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

  mm_pair_form_remove_media (self->form, self->side, MM_MEDIA_PICTURE);
  mm_announce (widget, _ ("Picture removed."));
}

static void
remove_sound_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmSideEditor *self = MM_SIDE_EDITOR (widget);

  mm_pair_form_remove_media (self->form, self->side, MM_MEDIA_SOUND);
  mm_announce (widget, _ ("Sound removed."));
}

static void
play_sound_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmSideEditor *self = MM_SIDE_EDITOR (widget);

  mm_sounds_play_sides (self->sounds, mm_pair_form_get_side (self->form, self->side), NULL);
}

static gboolean
mm_side_editor_grab_focus (GtkWidget *widget)
{
  MmSideEditor *self = MM_SIDE_EDITOR (widget);
  gboolean taken = gtk_widget_grab_focus (GTK_WIDGET (self->name));

  gtk_editable_select_region (self->name, 0, -1);

  return taken;
}

static void
mm_side_editor_finalize (GObject *object)
{
  g_clear_object (&MM_SIDE_EDITOR (object)->sounds);

  G_OBJECT_CLASS (mm_side_editor_parent_class)->finalize (object);
}

static void
mm_side_editor_class_init (MmSideEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_side_editor_finalize;
  widget_class->grab_focus = mm_side_editor_grab_focus;
  entered_signal = g_signal_new ("entered", MM_TYPE_SIDE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  crop_signal = g_signal_new ("crop", MM_TYPE_SIDE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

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

  g_type_ensure (MM_TYPE_BUTTON_ROW);
  g_type_ensure (MM_TYPE_SIDE_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-side-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, heading);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, frame);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, card);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, name);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, choose_picture);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, crop);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, remove_picture);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, choose_sound);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, play_sound);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, remove_sound);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, record);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, record_icon);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, record_label);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, show_word);
  gtk_widget_class_bind_template_child (widget_class, MmSideEditor, credit);
  gtk_widget_class_bind_template_callback (widget_class, show_word_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
mm_side_editor_init (MmSideEditor *self)
{
  GtkEventController *drop =
      GTK_EVENT_CONTROLLER (gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));

  gtk_widget_init_template (GTK_WIDGET (self));
  mm_set_spoken_name (self->crop, _ ("Crop Picture"));
  mm_set_spoken_name (self->play_sound, _ ("Listen"));
  mm_set_spoken_name (GTK_WIDGET (self->show_word), _ ("Show the word on the card"));
  mm_name_icon_button (self->remove_picture, _ ("Remove Picture"));
  mm_name_icon_button (self->remove_sound, _ ("Remove Sound"));

  /* Before the entry, which would take a file's address for a word. */
  gtk_event_controller_set_propagation_phase (drop, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drop);
}

void
mm_side_editor_set_up (MmSideEditor *self, MmPairForm *form, guint side, MmSounds *sounds)
{
  gboolean first = side == 0;

  self->form = form;
  self->side = side;
  self->sounds = g_object_ref (sounds);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name),
                                  first ? _ ("Word or name") : _ ("Same as the first side"));
  mm_set_spoken_name (GTK_WIDGET (self->name), first ? _ ("First Side") : _ ("Second Side"));
  mm_set_spoken_name (self->choose_picture,
                      first ? _ ("Picture for the First Side") : _ ("Picture for the Second Side"));
  mm_set_spoken_name (self->choose_sound,
                      first ? _ ("Sound for the First Side") : _ ("Sound for the Second Side"));

  g_signal_connect_object (form, "changed", G_CALLBACK (show_side), self, G_CONNECT_SWAPPED);
  show_side (self);
}

void
mm_side_editor_set_language (MmSideEditor *self, const char *tag)
{
  const char *number = self->side == 0 ? _ ("First Side") : _ ("Second Side");

  gtk_label_set_text (self->heading, tag != NULL ? mm_languages_get_title (tag) : number);
}
