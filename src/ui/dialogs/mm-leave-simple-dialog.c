/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-leave-simple-dialog.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row.h"

struct _MmLeaveSimpleDialog
{
  MmDialog parent_instance;

  GtkWidget *answer;

  MmProfiles *profiles;
  GAction *next; /* the id of the profile to change to, or 0 */
  guint sum;
};

G_DEFINE_FINAL_TYPE (MmLeaveSimpleDialog, mm_leave_simple_dialog, MM_TYPE_DIALOG)

/* In the digits of any script. */
static guint
read_number (const char *text)
{
  guint number = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_isdigit (g_utf8_get_char (text)))
      number = 10 * number + (guint) g_unichar_digit_value (g_utf8_get_char (text));

  return number;
}

static void
leave_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmLeaveSimpleDialog) self = g_object_ref (MM_LEAVE_SIMPLE_DIALOG (widget));
  g_autoptr (GVariant) next = g_action_get_state (self->next);

  if (read_number (gtk_editable_get_text (GTK_EDITABLE (self->answer))) != self->sum)
    {
      gtk_editable_set_text (GTK_EDITABLE (self->answer), "");
      gtk_widget_grab_focus (self->answer);
      mm_dialog_tell (MM_DIALOG (self), _ ("That is not the answer."));
      return;
    }

  gtk_window_close (GTK_WINDOW (self));
  if (g_variant_get_uint32 (next) != 0)
    mm_profiles_switch (self->profiles, g_variant_get_uint32 (next));
  else
    g_settings_set_boolean (mm_player_get_settings (mm_profiles_get_player (self->profiles)),
                            "simple", FALSE);
}

static void
mm_leave_simple_dialog_finalize (GObject *object)
{
  MmLeaveSimpleDialog *self = MM_LEAVE_SIMPLE_DIALOG (object);

  g_object_unref (self->profiles);
  g_object_unref (self->next);

  G_OBJECT_CLASS (mm_leave_simple_dialog_parent_class)->finalize (object);
}

static void
mm_leave_simple_dialog_class_init (MmLeaveSimpleDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_leave_simple_dialog_finalize;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "simple.leave", NULL, leave_cb);
}

static void
mm_leave_simple_dialog_init (MmLeaveSimpleDialog *self)
{
  self->next = G_ACTION (
      g_simple_action_new_stateful ("next", G_VARIANT_TYPE_UINT32, g_variant_new_uint32 (0)));
  self->answer =
      g_object_new (GTK_TYPE_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "max-length", 4,
                    "max-width-chars", 4, "activates-default", TRUE, NULL);
}

/* The next child's turn must not cost this one their simple mode. */
static GtkWidget *
make_next_picker (MmLeaveSimpleDialog *self)
{
  MmPicker *picker = g_object_new (MM_TYPE_PICKER, NULL);

  mm_picker_add (picker, g_variant_new_uint32 (0), _ ("Turn Simple Mode Off"), NULL);
  for (guint i = 0; i < mm_profiles_get_n (self->profiles); i++)
    {
      const MmProfile *profile = mm_profiles_get (self->profiles, i);
      g_autofree char *name = mm_isolate (profile->name);
      /* Translators: %s is a player's name. */
      g_autofree char *label = g_strdup_printf (_ ("Change to %s"), name);

      if (profile != mm_profiles_get_current (self->profiles))
        mm_picker_add (picker, g_variant_new_uint32 (profile->id), label, NULL);
    }
  mm_picker_set_action (picker, self->next);

  return GTK_WIDGET (picker);
}

void
mm_leave_simple_dialog_present (GtkWindow *parent, MmProfiles *profiles)
{
  guint first = (guint) g_random_int_range (21, 50);
  guint second = (guint) g_random_int_range (3, 10);
  g_autofree char *question = g_strdup_printf (_ ("What is %u plus %u?"), first, second);
  GtkWidget *page = adw_preferences_page_new ();
  GtkBox *rows = mm_rows_add_group (page, NULL);
  MmLeaveSimpleDialog *self =
      g_object_new (MM_TYPE_LEAVE_SIMPLE_DIALOG, "title", _ ("Leave Simple Mode"), "body", page,
                    "default-width", 420, "default-height", 260, NULL);

  self->profiles = g_object_ref (profiles);
  self->sum = first + second;
  gtk_box_append (rows, mm_row_new (question, _ ("Type the answer, then Enter"), self->answer));
  if (mm_profiles_get_n (profiles) > 1)
    /* Translators: what happens once the question has been answered. */
    gtk_box_append (rows, mm_row_new (_ ("Then"), NULL, make_next_picker (self)));

  mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), _ ("_Leave"), "simple.leave");
  mm_dialog_present (MM_DIALOG (self), parent, self->answer);
}
