/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-leave-simple-dialog.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "session/mm-simple-mode.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-picker.h"

struct _MmLeaveSimpleDialog
{
  MmDialog parent_instance;

  GtkLabel *question;
  GtkWidget *answer;
  GtkWidget *next_row;
  MmPicker *next; /* the id of the profile to change to, or 0 */

  MmProfiles *profiles;
  MmSum sum;
};

G_DEFINE_FINAL_TYPE (MmLeaveSimpleDialog, mm_leave_simple_dialog, MM_TYPE_DIALOG)

static void
leave_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmLeaveSimpleDialog) self = g_object_ref (MM_LEAVE_SIMPLE_DIALOG (widget));
  MmProfileId next = g_variant_get_uint32 (mm_picker_get_value (self->next));

  if (mm_sum_is_answered (self->sum, gtk_editable_get_text (GTK_EDITABLE (self->answer))))
    {
      gtk_window_close (GTK_WINDOW (self));
      mm_simple_mode_leave (self->profiles, next);
    }
  else
    {
      gtk_editable_set_text (GTK_EDITABLE (self->answer), "");
      gtk_widget_grab_focus (self->answer);
      mm_dialog_show_message (MM_DIALOG (self), _ ("That is not the answer."));
    }
}

static void
mm_leave_simple_dialog_finalize (GObject *object)
{
  g_object_unref (MM_LEAVE_SIMPLE_DIALOG (object)->profiles);

  G_OBJECT_CLASS (mm_leave_simple_dialog_parent_class)->finalize (object);
}

static void
mm_leave_simple_dialog_class_init (MmLeaveSimpleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_leave_simple_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "simple.leave", NULL, leave_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-leave-simple-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmLeaveSimpleDialog, question);
  gtk_widget_class_bind_template_child (widget_class, MmLeaveSimpleDialog, answer);
  gtk_widget_class_bind_template_child (widget_class, MmLeaveSimpleDialog, next_row);
  gtk_widget_class_bind_template_child (widget_class, MmLeaveSimpleDialog, next);
}

static void
mm_leave_simple_dialog_init (MmLeaveSimpleDialog *self)
{
  g_autoptr (GString) question = g_string_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), _ ("_Leave"), "simple.leave");

  self->sum = mm_simple_mode_pick_sum ();
  g_string_printf (question, _ ("What is %u plus %u?"), self->sum.first, self->sum.second);
  gtk_label_set_text (self->question, question->str);
  mm_add_sentence (question, g_strdup (_ ("Type the answer, then Enter")));
  mm_set_spoken_name (self->answer, question->str);
}

void
mm_leave_simple_dialog_present (GtkWindow *parent, MmProfiles *profiles)
{
  MmLeaveSimpleDialog *self = g_object_new (MM_TYPE_LEAVE_SIMPLE_DIALOG, NULL);

  self->profiles = g_object_ref (profiles);
  mm_picker_add (self->next, g_variant_new_uint32 (0), _ ("Turn Simple Mode Off"), NULL);
  for (guint i = 0; i < mm_profiles_get_n (profiles); i++)
    {
      const MmProfile *profile = mm_profiles_get (profiles, i);
      g_autofree char *name = mm_isolate (profile->name);
      /* Translators: %s is a player's name. */
      g_autofree char *label = g_strdup_printf (_ ("Change to %s"), name);

      if (profile != mm_profiles_get_current (profiles))
        mm_picker_add (self->next, g_variant_new_uint32 (profile->id), label, NULL);
    }
  mm_picker_set_value (self->next, g_variant_new_uint32 (0));
  gtk_widget_set_visible (self->next_row, mm_profiles_get_n (profiles) > 1);

  mm_dialog_present (MM_DIALOG (self), parent, self->answer);
}
