/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-pair-editor.h"

#include <glib/gi18n.h>

#include "speech/mm-deck-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/decks/mm-crop-view.h"
#include "ui/decks/mm-side-editor.h"
#include "ui/widgets/mm-message-bar.h"
#include "ui/widgets/mm-widget-utils.h"

struct _MmPairEditor
{
  AdwBin parent_instance;

  GtkWidget *sides;
  MmSideEditor *first;
  MmSideEditor *second;
  AdwBin *cropping;

  MmDeckEdit *edit;
  MmPairForm *form;
  MmSideEditor *cropped;
};

G_DEFINE_FINAL_TYPE (MmPairEditor, mm_pair_editor, ADW_TYPE_BIN)

static guint done_signal;

static char *
describe (MmPairEditor *self, MmPairId id)
{
  const MmDeck *deck = mm_deck_edit_get_deck (self->edit);
  guint pair;

  return mm_deck_find_pair (deck, id, &pair) ? mm_describe_pair (deck, pair) : NULL;
}

static void
entered_cb (MmPairEditor *self, MmSideEditor *side)
{
  g_autofree char *added = describe (self, mm_pair_form_get_id (self->form));
  MmFormStep step = mm_pair_form_go_on (self->form, side == self->second);
  g_autofree char *next = describe (self, mm_pair_form_get_id (self->form));
  g_autofree char *news = NULL;

  if (step == MM_FORM_DONE)
    g_signal_emit (self, done_signal, 0);
  else
    gtk_widget_grab_focus (step == MM_FORM_SECOND_SIDE ? GTK_WIDGET (self->second)
                                                       : GTK_WIDGET (self));

  if (step == MM_FORM_ADDED && added != NULL)
    /* Translators: %s is a pair, such as "dog and Hund". */
    news = g_strdup_printf (_ ("Added %s."), added);
  if (step == MM_FORM_NAMED)
    /* Translators: %s is the next pair that needs a name. */
    news = g_strdup_printf (_ ("Next is %s."), next);
  if (news != NULL)
    mm_announce (GTK_WIDGET (self), news);
}

gboolean
mm_pair_editor_stop_cropping (MmPairEditor *self)
{
  MmSideEditor *side = g_steal_pointer (&self->cropped);

  if (side == NULL)
    return FALSE;

  gtk_widget_set_visible (self->sides, TRUE);
  if (mm_has_focus_within (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (side));
  gtk_widget_set_visible (GTK_WIDGET (self->cropping), FALSE);
  adw_bin_set_child (self->cropping, NULL);

  return TRUE;
}

static void
crop_cb (MmPairEditor *self, MmSideEditor *side)
{
  GtkWidget *view = mm_crop_view_new (self->form, side == self->second);

  self->cropped = side;
  g_signal_connect_swapped (view, "closed", G_CALLBACK (mm_pair_editor_stop_cropping), self);
  adw_bin_set_child (self->cropping, view);
  gtk_widget_set_visible (GTK_WIDGET (self->cropping), TRUE);
  gtk_widget_grab_focus (view);
  gtk_widget_set_visible (self->sides, FALSE);
}

static void
form_changed_cb (MmPairEditor *self)
{
  const MmDeck *deck = mm_deck_edit_get_deck (self->edit);

  mm_pair_editor_stop_cropping (self);
  mm_side_editor_set_language (self->first, mm_deck_get_language (deck, 0));
  mm_side_editor_set_language (self->second, mm_deck_get_language (deck, 1));
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (!mm_pair_editor_stop_cropping (MM_PAIR_EDITOR (widget)))
    g_signal_emit (widget, done_signal, 0);

  return GDK_EVENT_STOP;
}

static gboolean
mm_pair_editor_grab_focus (GtkWidget *widget)
{
  MmPairEditor *self = MM_PAIR_EDITOR (widget);

  mm_pair_editor_stop_cropping (self);

  return gtk_widget_grab_focus (
      GTK_WIDGET (mm_pair_form_get_first_side (self->form) == 0 ? self->first : self->second));
}

static void
mm_pair_editor_class_init (MmPairEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mm_pair_editor_grab_focus;
  done_signal = g_signal_new ("done", MM_TYPE_PAIR_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, escape_cb, NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_type_ensure (MM_TYPE_SIDE_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-pair-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPairEditor, sides);
  gtk_widget_class_bind_template_child (widget_class, MmPairEditor, first);
  gtk_widget_class_bind_template_child (widget_class, MmPairEditor, second);
  gtk_widget_class_bind_template_child (widget_class, MmPairEditor, cropping);
  gtk_widget_class_bind_template_callback (widget_class, entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, crop_cb);
}

static void
mm_pair_editor_init (MmPairEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_pair_editor_set_up (MmPairEditor *self,
                       MmDeckEdit *edit,
                       MmPairForm *form,
                       const MmPreferences *preferences)
{
  g_autoptr (MmSounds) sounds = mm_sounds_new ();

  self->edit = edit;
  self->form = form;
  mm_sounds_set_preferences (sounds, preferences);
  mm_side_editor_set_up (self->first, form, 0, sounds);
  mm_side_editor_set_up (self->second, form, 1, sounds);
  form_changed_cb (self);

  g_signal_connect_object (sounds, "card-failed", G_CALLBACK (mm_show_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (form, "told", G_CALLBACK (mm_announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (form, "changed", G_CALLBACK (form_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (edit, "changed", G_CALLBACK (form_changed_cb), self, G_CONNECT_SWAPPED);
}

void
mm_pair_editor_add_file (MmPairEditor *self, const char *path)
{
  mm_side_editor_add_file (
      mm_has_focus_within (GTK_WIDGET (self->second)) ? self->second : self->first, path);
}

void
mm_pair_editor_add_png (MmPairEditor *self, GBytes *png)
{
  mm_pair_form_add_png (self->form, mm_has_focus_within (GTK_WIDGET (self->second)), png);
}
