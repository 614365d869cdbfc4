/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-dialog.h"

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

/* A closed dialog may outlive its parent, and GTK 4.8 would keep a pointer to that. */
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
