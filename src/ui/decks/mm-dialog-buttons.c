/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-dialog-buttons.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"

static GtkWidget *
button_new (const char *label, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "action-name",
                       action, NULL);
}

void
mm_dialog_add_cancel (MmDialog *dialog)
{
  AdwHeaderBar *header = mm_dialog_get_header (dialog);

  adw_header_bar_set_show_start_title_buttons (header, FALSE);
  adw_header_bar_set_show_end_title_buttons (header, FALSE);
  adw_header_bar_pack_start (header, button_new (_ ("_Cancel"), "window.close"));
}

void
mm_dialog_add_action (MmDialog *dialog, const char *label, const char *action)
{
  GtkWidget *button = button_new (label, action);

  gtk_widget_add_css_class (button, "suggested-action");
  adw_header_bar_pack_end (mm_dialog_get_header (dialog), button);
  gtk_window_set_default_widget (GTK_WINDOW (dialog), button);
}

void
mm_dialog_tell (MmDialog *dialog, const char *text)
{
  mm_message_bar_show (mm_dialog_get_messages (dialog), text, NULL, NULL, NULL);
}

void
mm_dialog_say (MmDialog *dialog, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  mm_dialog_tell (dialog, text);
}

void
mm_dialog_offer_undo (MmDialog *dialog, const char *text, const char *action)
{
  g_autoptr (GString) spoken = g_string_new (text);

  mm_add_sentence (spoken, g_strdup (_ ("Control Z brings it back.")));
  mm_message_bar_show (mm_dialog_get_messages (dialog), text, spoken->str, _ ("Undo"), action);
}
