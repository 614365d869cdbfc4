/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-dialog.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row.h"
#include "ui/widgets/mm-widget-utils.h"

/* What gtk-xft-dpi is with text of the usual size. */
#define USUAL_DPI (96.0 * 1024)

typedef struct
{
  GtkWidget *box;
  AdwHeaderBar *header;
  GtkWidget *body; /* a box around it, which never takes the focus itself */

  /* Of the page that this one covers. */
  char *last_title;
  GtkWidget *last_focus; /* weak */
} Page;

typedef struct
{
  MmMessageBar *messages;
  GtkBox *boxes;
  GQueue pages; /* the one on show is the head */
} MmDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (MmDialog, mm_dialog, ADW_TYPE_WINDOW)

enum
{
  PROP_BODY = 1,
};

static MmDialogPrivate *
get_private (gpointer self)
{
  return mm_dialog_get_instance_private (self);
}

static Page *
get_page (gpointer self)
{
  return g_queue_peek_head (&get_private (self)->pages);
}

static void
add_page (MmDialog *self)
{
  Page *page = g_new0 (Page, 1);

  page->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  page->header = ADW_HEADER_BAR (adw_header_bar_new ());
  gtk_widget_add_css_class (GTK_WIDGET (page->header), "flat");
  gtk_box_append (GTK_BOX (page->box), GTK_WIDGET (page->header));
  page->body = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous",
                             TRUE, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (page->box), page->body);
  gtk_box_append (get_private (self)->boxes, page->box);
  g_queue_push_head (&get_private (self)->pages, page);
}

static void
page_free (gpointer data)
{
  Page *page = data;

  g_free (page->last_title);
  g_clear_weak_pointer (&page->last_focus);
  g_free (page);
}

static void
set_body (MmDialog *self, GtkWidget *body)
{
  gtk_box_append (GTK_BOX (get_page (self)->body), body);
}

/* Hides the page on show. The focus leaves it first, or GTK would send that somewhere else. */
static void
leave_page (MmDialog *self)
{
  mm_message_bar_dismiss (mm_dialog_get_messages (self));
  mm_announce_new_page (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_window_set_default_widget (GTK_WINDOW (self), NULL);
  gtk_widget_set_visible (get_page (self)->box, FALSE);
}

static void
focus_page (MmDialog *self, GtkWidget *focus)
{
  /* A page may have taken it as it came into view. */
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL &&
      (focus == NULL || !gtk_widget_grab_focus (focus)))
    mm_focus_first (get_page (self)->body);
}

void
mm_dialog_go_back (MmDialog *self)
{
  Page *left = get_page (self);

  if (get_private (self)->pages.length == 1)
    {
      gtk_window_close (GTK_WINDOW (self));
      return;
    }

  leave_page (self);
  g_queue_pop_head (&get_private (self)->pages);
  gtk_box_remove (get_private (self)->boxes, left->box);

  gtk_window_set_title (GTK_WINDOW (self), left->last_title);
  gtk_widget_set_visible (get_page (self)->box, TRUE);
  focus_page (self, left->last_focus);
  page_free (left);
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_dialog_go_back (MM_DIALOG (widget));
}

void
mm_dialog_push (MmDialog *self, const char *title, GtkWidget *body)
{
  GtkWidget *last_focus = gtk_window_get_focus (GTK_WINDOW (self));

  leave_page (self);
  add_page (self);
  set_body (self, body);
  get_page (self)->last_title = g_strdup (gtk_window_get_title (GTK_WINDOW (self)));
  g_set_weak_pointer (&get_page (self)->last_focus, last_focus);

  gtk_window_set_title (GTK_WINDOW (self), title);
  focus_page (self, NULL);
}

static void
mm_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_BODY);

  set_body (MM_DIALOG (object), g_value_get_object (value));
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
    {
      /* GTK goes on using its own file chooser, unless that has given an answer. */
      if (!MM_IS_DIALOG (dialog))
        gtk_window_close (dialog);
      if (find_dialog_over (parent) == dialog)
        gtk_window_destroy (dialog);
    }
}

/* An assistive technology can close a dialog that another lies over. */
static void
mm_dialog_unmap (GtkWidget *widget)
{
  mm_dialog_destroy_all (GTK_WINDOW (widget), NULL);
  mm_compat_close_menus (widget);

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
mm_dialog_finalize (GObject *object)
{
  g_queue_clear_full (&get_private (object)->pages, page_free);

  G_OBJECT_CLASS (mm_dialog_parent_class)->finalize (object);
}

static void
mm_dialog_class_init (MmDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = mm_dialog_unmap;
  widget_class->unrealize = mm_dialog_unrealize;
  object_class->finalize = mm_dialog_finalize;
  object_class->set_property = mm_dialog_set_property;
  g_object_class_install_property (object_class, PROP_BODY,
                                   g_param_spec_object ("body", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "dialog.back", NULL, back_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "dialog.back", NULL);

  g_type_ensure (MM_TYPE_PICKER);
  g_type_ensure (MM_TYPE_ROW);
  g_type_ensure (MM_TYPE_MESSAGE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/widgets/mm-dialog.ui");
  gtk_widget_class_bind_template_child_private (widget_class, MmDialog, messages);
}

static void
mm_dialog_init (MmDialog *self)
{
  MmDialogPrivate *priv = get_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  priv->boxes = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  mm_message_bar_set_content (priv->messages, GTK_WIDGET (priv->boxes));
  add_page (self);
}

MmDialog *
mm_dialog_new (const char *title, GtkWidget *body)
{
  return g_object_new (MM_TYPE_DIALOG, "title", title, "body", body, NULL);
}

AdwHeaderBar *
mm_dialog_get_header (MmDialog *self)
{
  return get_page (self)->header;
}

MmMessageBar *
mm_dialog_get_messages (MmDialog *self)
{
  return get_private (self)->messages;
}

/* Larger with larger text, but no larger than the game's own window, once that has been laid out.
 */
static void
choose_size (GtkWindow *dialog, GtkWindow *base)
{
  int width;
  int height;
  int wanted;
  int dpi;
  double scale;

  if (gtk_widget_get_width (GTK_WIDGET (base)) == 0)
    return;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (dialog)), "gtk-xft-dpi", &dpi, NULL);
  scale = MAX (1, dpi / USUAL_DPI);
  gtk_window_get_default_size (dialog, &width, &height);
  wanted = (int) (width * scale);
  width = MIN (wanted, gtk_widget_get_width (GTK_WIDGET (base)));

  /* What it lacks in width, it makes up in height. */
  if (height > 0)
    height = MIN ((int) (height * (1 + scale) / 2) * wanted / width,
                  gtk_widget_get_height (GTK_WIDGET (base)));
  gtk_window_set_default_size (dialog, width, height);
}

void
mm_dialog_present (MmDialog *self, GtkWindow *parent, GtkWidget *focus)
{
  mm_dialog_close_all (parent);
  choose_size (GTK_WINDOW (self), mm_get_main_window (GTK_WIDGET (parent)));
  mm_name_mnemonic_buttons (GTK_WIDGET (self));
  gtk_window_set_transient_for (GTK_WINDOW (self), parent);
  gtk_window_set_application (GTK_WINDOW (self), gtk_window_get_application (parent));
  mm_present_with_late_focus (GTK_WINDOW (self), focus != NULL ? focus : get_page (self)->body);
}

static GtkWidget *
button_new (const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  mm_name_mnemonic_buttons (button);

  return button;
}

void
mm_dialog_add_back (MmDialog *dialog)
{
  GtkWidget *button = gtk_button_new_from_icon_name ("go-previous-symbolic");

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "dialog.back");
  mm_name_icon_button (button, _ ("Back"));
  adw_header_bar_pack_start (mm_dialog_get_header (dialog), button);
}

void
mm_dialog_add_cancel (MmDialog *dialog)
{
  AdwHeaderBar *header = mm_dialog_get_header (dialog);

  adw_header_bar_set_show_start_title_buttons (header, FALSE);
  adw_header_bar_set_show_end_title_buttons (header, FALSE);
  adw_header_bar_pack_start (header, button_new (_ ("_Cancel"), "dialog.back"));
}

GtkWidget *
mm_dialog_add_action (MmDialog *dialog, const char *label, const char *action)
{
  GtkWidget *button = button_new (label, action);

  gtk_widget_add_css_class (button, "suggested-action");
  adw_header_bar_pack_end (mm_dialog_get_header (dialog), button);
  gtk_window_set_default_widget (GTK_WINDOW (dialog), button);

  return button;
}

void
mm_dialog_show_message (MmDialog *dialog, const char *text)
{
  mm_message_bar_show (mm_dialog_get_messages (dialog), text, NULL, NULL, NULL);
}

void
mm_dialog_show_message_printf (MmDialog *dialog, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  mm_dialog_show_message (dialog, text);
}
