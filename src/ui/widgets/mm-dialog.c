/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-dialog.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row.h"

typedef struct
{
  AdwHeaderBar *header;
  MmMessageBar *messages;
} MmDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (MmDialog, mm_dialog, ADW_TYPE_WINDOW)

enum
{
  PROP_BODY = 1,
};

static void
mm_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_BODY);

  mm_message_bar_set_content (mm_dialog_get_messages (MM_DIALOG (object)),
                              g_value_get_object (value));
}

/* A window that lies directly over PARENT, or NULL. */
static GtkWindow *
find_dialog_over (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *window = windows; window != NULL; window = window->next)
    if (gtk_window_get_transient_for (window->data) == parent &&
        gtk_widget_get_visible (window->data))
      return window->data;

  return NULL;
}

gboolean
mm_dialog_close_all (GtkWindow *parent)
{
  for (GtkWindow *dialog; (dialog = find_dialog_over (parent)) != NULL;)
    {
      if (!mm_dialog_close_all (dialog))
        return FALSE;

      gtk_window_close (dialog);
      if (find_dialog_over (parent) == dialog)
        return FALSE;
    }

  return TRUE;
}

void
mm_dialog_destroy_all (GtkWindow *parent, gboolean (*stays) (GtkWindow *dialog))
{
  for (GtkWindow *dialog;
       (dialog = find_dialog_over (parent)) != NULL && (stays == NULL || !stays (dialog));)
    gtk_window_destroy (dialog);
}

/* An assistive technology can close a dialog that another lies over. */
static void
mm_dialog_unmap (GtkWidget *widget)
{
  mm_dialog_destroy_all (GTK_WINDOW (widget), NULL);

  GTK_WIDGET_CLASS (mm_dialog_parent_class)->unmap (widget);
}

/* Something may still hold a closed dialog when its parent goes, and GTK 4.8 would keep a pointer
 * to that. */
static void
mm_dialog_unrealize (GtkWidget *widget)
{
  gtk_window_set_transient_for (GTK_WINDOW (widget), NULL);

  GTK_WIDGET_CLASS (mm_dialog_parent_class)->unrealize (widget);
}

static void
mm_dialog_class_init (MmDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = mm_dialog_unmap;
  widget_class->unrealize = mm_dialog_unrealize;
  object_class->set_property = mm_dialog_set_property;
  g_object_class_install_property (object_class, PROP_BODY,
                                   g_param_spec_object ("body", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (MM_TYPE_PICKER);
  g_type_ensure (MM_TYPE_ROW);
  g_type_ensure (MM_TYPE_MESSAGE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/widgets/mm-dialog.ui");
  gtk_widget_class_bind_template_child_private (widget_class, MmDialog, header);
  gtk_widget_class_bind_template_child_private (widget_class, MmDialog, messages);
}

static void
mm_dialog_init (MmDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MmDialog *
mm_dialog_new (const char *title, GtkWidget *body)
{
  return g_object_new (MM_TYPE_DIALOG, "title", title, "body", body, NULL);
}

AdwHeaderBar *
mm_dialog_get_header (MmDialog *self)
{
  return ((MmDialogPrivate *) mm_dialog_get_instance_private (self))->header;
}

MmMessageBar *
mm_dialog_get_messages (MmDialog *self)
{
  return ((MmDialogPrivate *) mm_dialog_get_instance_private (self))->messages;
}

/* No larger than the game's own window, once that has been laid out. */
static void
keep_within (GtkWindow *dialog, GtkWindow *base)
{
  int width;
  int height;

  while (gtk_window_get_transient_for (base) != NULL)
    base = gtk_window_get_transient_for (base);
  if (gtk_widget_get_width (GTK_WIDGET (base)) == 0)
    return;

  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (GTK_WIDGET (base))),
                               MIN (height, gtk_widget_get_height (GTK_WIDGET (base))));
}

void
mm_dialog_present (MmDialog *self, GtkWindow *parent, GtkWidget *focus)
{
  keep_within (GTK_WINDOW (self), parent);
  mm_name_mnemonic_buttons (GTK_WIDGET (self));
  gtk_window_set_transient_for (GTK_WINDOW (self), parent);
  gtk_window_set_application (GTK_WINDOW (self), gtk_window_get_application (parent));
  mm_present_with_late_focus (GTK_WINDOW (self),
                              focus != NULL ? focus : GTK_WIDGET (mm_dialog_get_messages (self)));
}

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
