/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-alert.h"

#include "ui/a11y/mm-announcer.h"

#define WIDTH 360

static void
clicked_cb (GtkWidget *button, gpointer chosen)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));
  gpointer owner = g_object_get_data (G_OBJECT (dialog), "mm-owner");

  gtk_window_destroy (dialog);
  if (chosen != NULL)
    ((void (*) (gpointer)) chosen) (owner);
}

static GtkWidget *
label_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "label",
                       text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 30,
                       "justify", GTK_JUSTIFY_CENTER, NULL);
}

GtkWindow *
mm_alert_present (gpointer owner, const char *title, const char *text, const MmAlertButton *buttons)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  MmDialog *dialog = mm_dialog_new (title, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box,
                                                         "hscrollbar-policy", GTK_POLICY_NEVER,
                                                         "propagate-natural-height", TRUE,
                                                         "focusable", FALSE, NULL));

  gtk_widget_set_visible (GTK_WIDGET (mm_dialog_get_header (dialog)), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (box), "mm-alert");
  gtk_box_append (box, label_new (title));
  gtk_box_append (box, label_new (text));

  for (const MmAlertButton *choice = buttons; choice->label != NULL; choice++)
    {
      GtkWidget *button = gtk_button_new_with_mnemonic (choice->label);

      if (choice == buttons)
        gtk_widget_add_css_class (button, "suggested-action");
      if (choice->destructive)
        gtk_widget_add_css_class (button, "destructive-action");
      gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
      g_signal_connect (button, "clicked", G_CALLBACK (clicked_cb), (gpointer) choice->chosen);
      gtk_box_append (box, button);
    }

  gtk_window_set_default_size (GTK_WINDOW (dialog), WIDTH, -1);
  g_object_set_data (G_OBJECT (dialog), "mm-owner", owner);
  mm_dialog_present (dialog, GTK_WINDOW (gtk_widget_get_root (owner)), GTK_WIDGET (box));
  mm_announce (GTK_WIDGET (dialog), text);

  return GTK_WINDOW (dialog);
}
