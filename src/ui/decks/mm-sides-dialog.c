/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-sides-dialog.h"

#include <glib/gi18n.h>

#include "import/mm-languages.h"
#include "speech/mm-deck-phrases.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-picker.h"

struct _MmSidesDialog
{
  MmDialog parent_instance;

  MmPicker *first;
  MmPicker *second;
  GSimpleAction *languages[2]; /* the pickers' */
  MmDeckEdit *edit;
};

G_DEFINE_FINAL_TYPE (MmSidesDialog, mm_sides_dialog, MM_TYPE_DIALOG)

static void
show_languages (MmSidesDialog *self)
{
  for (guint side = 0; side < 2; side++)
    {
      const char *tag = mm_deck_get_language (mm_deck_edit_get_deck (self->edit), side);

      g_simple_action_set_state (self->languages[side],
                                 g_variant_new_string (tag != NULL ? tag : ""));
    }
}

static void
picked_cb (MmSidesDialog *self, GVariant *value, GSimpleAction *action)
{
  const char *tag = g_variant_get_string (value, NULL);

  mm_deck_edit_set_language (self->edit, action == self->languages[1], *tag != '\0' ? tag : NULL);
  show_languages (self);
}

static void
swap_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmSidesDialog *self = MM_SIDES_DIALOG (widget);
  g_autofree char *first = NULL;

  mm_deck_edit_swap_sides (self->edit);
  show_languages (self);
  if (mm_deck_get_n_pairs (mm_deck_edit_get_deck (self->edit)) == 0)
    {
      mm_dialog_tell (MM_DIALOG (self), _ ("The sides are swapped."));
      return;
    }

  first = mm_pair_describe (mm_deck_edit_get_deck (self->edit), 0);
  /* Translators: %s is a pair, such as "dog and Hund". */
  mm_dialog_say (MM_DIALOG (self), _ ("The sides are swapped. The first pair is now %s."), first);
}

static void
mm_sides_dialog_class_init (MmSidesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "sides.swap", NULL, swap_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-sides-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmSidesDialog, first);
  gtk_widget_class_bind_template_child (widget_class, MmSidesDialog, second);
}

static void
mm_sides_dialog_init (MmSidesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_sides_dialog_present (GtkWindow *parent, MmDeckEdit *edit)
{
  MmSidesDialog *self = g_object_new (MM_TYPE_SIDES_DIALOG, NULL);
  g_autoptr (GPtrArray) tags = mm_deck_list_languages (mm_deck_edit_get_deck (edit));

  self->edit = edit;
  for (guint side = 0; side < 2; side++)
    {
      MmPicker *picker = side == 0 ? self->first : self->second;
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
          "language", G_VARIANT_TYPE_STRING, g_variant_new_string (""));

      /* Translators: a side that has no language of its own. */
      mm_picker_add (picker, g_variant_new_string (""), C_ ("language", "Not Set"), NULL);
      for (guint i = 0; i < tags->len; i++)
        mm_picker_add (picker, g_variant_new_string (tags->pdata[i]),
                       mm_languages_get_title (tags->pdata[i]), NULL);
      mm_picker_set_action (picker, G_ACTION (action));
      g_signal_connect_swapped (action, "change-state", G_CALLBACK (picked_cb), self);
      self->languages[side] = action;
    }

  show_languages (self);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);
}
