/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-message-bar.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-widget-utils.h"

#define KEY "mm-message-bar"

struct _MmMessageBar
{
  AdwBin parent_instance;

  GtkBox *box;
  GtkWidget *bar;
  GtkLabel *label;
  GtkButton *button;
  GtkWidget *close;

  GtkWidget *undoer; /* weak */
  const char *undo_action;
};

G_DEFINE_FINAL_TYPE (MmMessageBar, mm_message_bar, ADW_TYPE_BIN)

static guint dismissed_signal;

static void
close_cb (MmMessageBar *self)
{
  mm_message_bar_dismiss (self);
  g_signal_emit (self, dismissed_signal, 0);
}

static void
button_cb (MmMessageBar *self)
{
  if (self->undoer != NULL)
    gtk_widget_activate_action (self->undoer, self->undo_action, NULL);
}

static void
mm_message_bar_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mm_message_bar_parent_class)->root (widget);

  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), KEY, widget);
}

static void
mm_message_bar_dispose (GObject *object)
{
  g_clear_weak_pointer (&MM_MESSAGE_BAR (object)->undoer);

  G_OBJECT_CLASS (mm_message_bar_parent_class)->dispose (object);
}

static void
mm_message_bar_class_init (MmMessageBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_message_bar_dispose;
  widget_class->root = mm_message_bar_root;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/widgets/mm-message-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMessageBar, box);
  gtk_widget_class_bind_template_child (widget_class, MmMessageBar, bar);
  gtk_widget_class_bind_template_child (widget_class, MmMessageBar, label);
  gtk_widget_class_bind_template_child (widget_class, MmMessageBar, button);
  gtk_widget_class_bind_template_child (widget_class, MmMessageBar, close);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
  gtk_widget_class_bind_template_callback (widget_class, button_cb);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  dismissed_signal = g_signal_new ("dismissed", MM_TYPE_MESSAGE_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_message_bar_init (MmMessageBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_name_icon_button (self->close, _ ("Dismiss Message"));
}

void
mm_message_bar_set_content (MmMessageBar *self, GtkWidget *content)
{
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_prepend (self->box, content);
}

void
mm_message_bar_show (MmMessageBar *self,
                     const char *text,
                     const char *spoken,
                     const char *button,
                     const char *action)
{
  g_clear_weak_pointer (&self->undoer);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->button), button != NULL);
  gtk_button_set_label (self->button, button != NULL ? button : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  gtk_widget_set_visible (self->bar, TRUE);

  if (spoken == NULL || *spoken != '\0')
    mm_announce (GTK_WIDGET (self), spoken != NULL ? spoken : text);
}

void
mm_message_bar_dismiss (MmMessageBar *self)
{
  if (mm_has_focus_within (self->bar))
    gtk_widget_child_focus (gtk_widget_get_first_child (GTK_WIDGET (self->box)),
                            GTK_DIR_TAB_BACKWARD);

  gtk_widget_set_visible (self->bar, FALSE);
}

gboolean
mm_message_bar_is_showing (MmMessageBar *self)
{
  return gtk_widget_get_visible (self->bar);
}

static MmMessageBar *
find_bar (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), KEY);
}

void
mm_show_problem (GtkWidget *widget, const char *text)
{
  mm_message_bar_show (find_bar (widget), text, NULL, NULL, NULL);
}

void
mm_offer_undo (GtkWidget *widget, const char *text, const char *action)
{
  MmMessageBar *self = find_bar (widget);
  g_autoptr (GString) spoken = g_string_new (text);

  mm_add_sentence (spoken, g_strdup (_ ("Control Z brings it back.")));
  mm_message_bar_show (self, text, spoken->str, _ ("Undo"), NULL);
  g_set_weak_pointer (&self->undoer, widget);
  self->undo_action = g_intern_string (action);
}

void
mm_withdraw_undo (GtkWidget *widget)
{
  if (find_bar (widget)->undoer == widget)
    mm_message_bar_dismiss (find_bar (widget));
}

void
mm_dismiss_message (GtkWidget *widget)
{
  if (mm_message_bar_is_showing (find_bar (widget)))
    close_cb (find_bar (widget));
}
