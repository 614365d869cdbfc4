/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-pair-dialog.h"

#include <glib/gi18n.h>

#include "deck/mm-names.h"
#include "ui/decks/mm-dialog-buttons.h"
#include "ui/decks/mm-side-editor.h"

struct _MmPairDialog
{
  MmDialog parent_instance;

  MmSideEditor *first;
  MmSideEditor *second;
};

G_DEFINE_FINAL_TYPE (MmPairDialog, mm_pair_dialog, MM_TYPE_DIALOG)

static guint saved_signal;

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmPairDialog *self = MM_PAIR_DIALOG (widget);
  g_auto (MmSide) first = { 0 };
  g_auto (MmSide) second = { 0 };
  gboolean unlike = mm_side_editor_read (self->second, &second);

  mm_side_editor_read (self->first, &first);
  if (first.name != NULL && (!unlike || second.name != NULL))
    {
      g_signal_emit (self, saved_signal, 0, &first, unlike ? &second : &first);
      return;
    }

  mm_side_editor_focus (first.name == NULL ? self->first : self->second);
  mm_dialog_say (MM_DIALOG (self), "%s",
                 _ ("Type a word or a name. It is what a screen reader says."));
}

static void
mm_pair_dialog_class_init (MmPairDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  saved_signal = g_signal_new ("saved", MM_TYPE_PAIR_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);

  g_type_ensure (MM_TYPE_SIDE_EDITOR);
  gtk_widget_class_install_action (widget_class, "pair.save", NULL, save_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-pair-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPairDialog, first);
  gtk_widget_class_bind_template_child (widget_class, MmPairDialog, second);
}

static void
mm_pair_dialog_init (MmPairDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), _ ("_Save"), "pair.save");
}

MmPairDialog *
mm_pair_dialog_present (GtkWindow *parent, const char *title, MmMedia *media, GSettings *settings)
{
  MmPairDialog *self = g_object_new (MM_TYPE_PAIR_DIALOG, "title", title, NULL);
  g_autoptr (MmSounds) sounds = mm_sounds_new (settings);

  mm_side_editor_set_up (self->first, 0, media, sounds);
  mm_side_editor_set_up (self->second, 1, media, sounds);
  mm_side_editor_load (self->first, NULL);
  mm_side_editor_load (self->second, NULL);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);

  return self;
}

void
mm_pair_dialog_load (MmPairDialog *self, const MmSide *first, const MmSide *second)
{
  gboolean second_wants_name = mm_side_lacks_name (second) && !mm_side_lacks_name (first);

  mm_message_bar_dismiss (mm_dialog_get_messages (MM_DIALOG (self)));
  mm_side_editor_load (self->first, first);
  mm_side_editor_load (self->second, mm_side_equal (first, second) ? NULL : second);
  mm_side_editor_focus (second_wants_name ? self->second : self->first);
}
