/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-keys-dialog.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "round/mm-keys.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-key-event.h"
#include "ui/widgets/mm-row.h"

struct _MmKeysDialog
{
  MmDialog parent_instance;

  GSettings *settings;
  GtkWidget *asking; /* the button whose new key is awaited, or NULL */
  guint held;        /* the code of the key that is down, or 0 */
  gboolean answered; /* by that key */
};

G_DEFINE_FINAL_TYPE (MmKeysDialog, mm_keys_dialog, MM_TYPE_DIALOG)

static const MmKey *
row_of (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "mm-key");
}

static void
show_key (GtkWidget *button, const char *setting, GSettings *settings)
{
  g_autoptr (GVariant) changed = g_settings_get_value (settings, "keys");
  g_autoptr (GString) name = g_string_new (_ (row_of (button)->title));
  char *key = mm_keys_name (changed, row_of (button)->nick);

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), key);
  mm_add_item (name, ": ", key);
  if (!g_str_equal (name->str, mm_get_spoken_name (button)))
    mm_set_spoken_name (button, name->str);
}

static void
stop_asking (MmKeysDialog *self)
{
  if (self->asking == NULL)
    return;

  gtk_widget_remove_css_class (g_steal_pointer (&self->asking), "suggested-action");
  mm_message_bar_dismiss (mm_dialog_get_messages (MM_DIALOG (self)));
}

static void
ask_cb (MmKeysDialog *self, GtkWidget *button)
{
  stop_asking (self);
  self->asking = button;
  gtk_widget_add_css_class (button, "suggested-action");
  mm_dialog_tell (MM_DIALOG (self), _ ("Press the new key, or Escape to keep this one."));
}

static void
take_key (MmKeysDialog *self, const char *key)
{
  g_autoptr (GVariant) before = g_settings_get_value (self->settings, "keys");
  const MmKey *displaced;
  GVariant *after = mm_keys_change (before, row_of (self->asking)->nick, key, &displaced);
  g_autofree char *swapped = NULL;

  if (after == NULL)
    {
      /* Translators: %s is what a key does, such as "New game". */
      mm_dialog_say (MM_DIALOG (self), _ ("That key is kept for “%s”. Press another."),
                     _ (mm_keys_find (before, key)->title));
      return;
    }

  stop_asking (self);
  if (displaced != NULL)
    swapped = mm_keys_name (after, displaced->nick);
  g_settings_set_value (self->settings, "keys", after);

  if (displaced != NULL)
    /* Translators: the first %s is what a key does, such as "This row"; the second is a key. */
    mm_dialog_say (MM_DIALOG (self), _ ("The key for “%s” is now %s."), _ (displaced->title),
                   swapped);
}

static gboolean
keeps_the_key (MmKeysDialog *self, const char *key)
{
  g_autoptr (GVariant) changed = g_settings_get_value (self->settings, "keys");
  g_autofree char *present = mm_keys_get (changed, row_of (self->asking)->nick);

  return g_str_equal (key, "Escape") || g_str_equal (key, present);
}

static gboolean
key_pressed_cb (MmKeysDialog *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *controller)
{
  MmKeyEvent key = mm_key_event_read (keyval, keycode, state);

  if (gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_PROPAGATE;

  /* A slow hand still holds the key that asked, or that answered. */
  if (keycode == self->held)
    return self->asking != NULL || self->answered;

  self->held = keycode;
  /* Tab goes on, since it may be the only way out that a player has. */
  self->answered = self->asking != NULL && keyval != GDK_KEY_Tab && keyval != GDK_KEY_ISO_Left_Tab;
  if (!self->answered)
    return GDK_EVENT_PROPAGATE;

  if (keeps_the_key (self, key.name))
    {
      stop_asking (self);
      mm_announce (GTK_WIDGET (self), _ ("The key stays as it was."));
    }
  else if (*key.name != '\0')
    {
      take_key (self, key.name);
    }

  return GDK_EVENT_STOP;
}

static void
release (MmKeysDialog *self)
{
  self->held = 0;
}

static void
focus_changed_cb (MmKeysDialog *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus != NULL && focus != self->asking)
    stop_asking (self);
}

static void
reset_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmKeysDialog *self = MM_KEYS_DIALOG (widget);

  stop_asking (self);
  g_settings_reset (self->settings, "keys");
  mm_dialog_tell (MM_DIALOG (self), _ ("All keys are the usual ones again."));
}

static void
mm_keys_dialog_finalize (GObject *object)
{
  g_object_unref (MM_KEYS_DIALOG (object)->settings);

  G_OBJECT_CLASS (mm_keys_dialog_parent_class)->finalize (object);
}

static void
mm_keys_dialog_class_init (MmKeysDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_keys_dialog_finalize;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "keys.reset", NULL, reset_cb);
}

static void
mm_keys_dialog_init (MmKeysDialog *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (release), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect (self, "notify::is-active", G_CALLBACK (release), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (focus_changed_cb), NULL);
}

static void
add_row (MmKeysDialog *self, GtkBox *rows, const MmKey *row)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child",
                    g_object_new (GTK_TYPE_LABEL, "width-chars", 12, "wrap", TRUE, NULL), NULL);

  gtk_box_append (rows, mm_row_new (_ (row->title), NULL, button));
  g_object_set_data (G_OBJECT (button), "mm-key", (gpointer) row);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (ask_cb), self);
  g_signal_connect_object (self->settings, "changed::keys", G_CALLBACK (show_key), button,
                           G_CONNECT_SWAPPED);
  show_key (button, "keys", self->settings);
}

MmDialog *
mm_keys_dialog_new (GSettings *settings)
{
  GtkWidget *page = adw_preferences_page_new ();
  MmKeysDialog *self = g_object_new (MM_TYPE_KEYS_DIALOG, "title", _ ("Board Keys"),
                                     "default-width", 480, "body", page, NULL);
  GtkBox *rows = NULL;

  self->settings = g_object_ref (settings);
  for (const MmKey *row = mm_keys; row->nick != NULL; row++)
    if (row->verb != MM_VERB_NONE)
      {
        if (row->heading != NULL)
          rows = mm_rows_add_group (page, _ (row->heading));
        add_row (self, rows, row);
      }

  adw_header_bar_pack_start (mm_dialog_get_header (MM_DIALOG (self)),
                             g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Reset All"),
                                           "use-underline", TRUE, "action-name", "keys.reset",
                                           NULL));

  return MM_DIALOG (self);
}
