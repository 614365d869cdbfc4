/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-key-rows.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "round/mm-keys.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/dialogs/mm-keycaps.h"
#include "ui/widgets/mm-key-event.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-row.h"

struct _MmKeyRows
{
  GObject parent_instance;

  MmDialog *dialog;
  GSettings *settings;
  GtkWidget *asking; /* the button whose new key is awaited, or NULL */
  guint held;        /* the code of the key that is down, or 0 */
  gboolean answered; /* by that key */
};

G_DEFINE_FINAL_TYPE (MmKeyRows, mm_key_rows, G_TYPE_OBJECT)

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
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));

  gtk_box_append (box, mm_keycaps_new (changed, row_of (button)->nick));
  gtk_box_append (box, mm_icon_new ("document-edit-symbolic"));
  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (box));
  mm_add_item (name, ": ", mm_keys_name (changed, row_of (button)->nick));
  mm_announce_name (button, name->str);
}

static void
stop_asking (MmKeyRows *self)
{
  if (self->asking == NULL)
    return;

  gtk_widget_remove_css_class (self->asking, "mm-asking");
  g_clear_weak_pointer (&self->asking);
  mm_message_bar_dismiss (mm_dialog_get_messages (self->dialog));
}

static void
ask_cb (MmKeyRows *self, GtkWidget *button)
{
  stop_asking (self);
  gtk_widget_grab_focus (button);
  g_set_weak_pointer (&self->asking, button);
  gtk_widget_add_css_class (button, "mm-asking");
  mm_dialog_show_message (self->dialog, _ ("Press the new key, or Escape to keep this one."));
}

static void
take_key (MmKeyRows *self, const char *key)
{
  g_autoptr (GVariant) before = g_settings_get_value (self->settings, "keys");
  const MmKey *displaced;
  GVariant *after = mm_keys_change (before, row_of (self->asking)->nick, key, &displaced);
  g_autofree char *swapped = NULL;

  if (after == NULL)
    {
      /* Translators: %s is what a key does, such as "New game". */
      mm_dialog_show_message_printf (self->dialog, _ ("That key is kept for “%s”. Press another."),
                                     _ (mm_keys_find (before, key)->title));
      return;
    }

  stop_asking (self);
  if (displaced != NULL)
    swapped = mm_keys_name (after, displaced->nick);
  g_settings_set_value (self->settings, "keys", after);

  if (displaced != NULL)
    /* Translators: the first %s is what a key does, such as "This row"; the second is a key. */
    mm_dialog_show_message_printf (self->dialog, _ ("The key for “%s” is now %s."),
                                   _ (displaced->title), swapped);
}

static gboolean
keeps_the_key (MmKeyRows *self, const char *key)
{
  g_autoptr (GVariant) changed = g_settings_get_value (self->settings, "keys");
  g_autofree char *present = mm_keys_get (changed, row_of (self->asking)->nick);

  return g_str_equal (key, "Escape") || g_str_equal (key, present);
}

static gboolean
key_pressed_cb (MmKeyRows *self,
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
      mm_announce (GTK_WIDGET (self->dialog), _ ("The key stays as it was."));
    }
  else if (*key.name != '\0')
    {
      take_key (self, key.name);
    }

  return GDK_EVENT_STOP;
}

static void
release (MmKeyRows *self)
{
  self->held = 0;
}

static void
focus_changed_cb (MmKeyRows *self)
{
  if (gtk_window_get_focus (GTK_WINDOW (self->dialog)) != self->asking)
    stop_asking (self);
}

static void
reset_cb (MmKeyRows *self)
{
  stop_asking (self);
  g_settings_reset (self->settings, "keys");
  mm_dialog_show_message (self->dialog, _ ("All keys are the usual ones again."));
}

static void
mm_key_rows_finalize (GObject *object)
{
  g_clear_weak_pointer (&MM_KEY_ROWS (object)->asking);
  g_object_unref (MM_KEY_ROWS (object)->settings);

  G_OBJECT_CLASS (mm_key_rows_parent_class)->finalize (object);
}

static void
mm_key_rows_class_init (MmKeyRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_key_rows_finalize;
}

static void
mm_key_rows_init (MmKeyRows *self)
{
}

static void
connect_swapped (MmKeyRows *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

MmKeyRows *
mm_key_rows_new (MmDialog *dialog, GSettings *settings)
{
  MmKeyRows *self = g_object_new (MM_TYPE_KEY_ROWS, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->dialog = dialog;
  self->settings = g_object_ref (settings);

  /* On the window, to come before its shortcuts. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  connect_swapped (self, keys, "key-pressed", G_CALLBACK (key_pressed_cb));
  connect_swapped (self, keys, "key-released", G_CALLBACK (release));
  connect_swapped (self, dialog, "notify::is-active", G_CALLBACK (release));
  connect_swapped (self, dialog, "notify::focus-widget", G_CALLBACK (focus_changed_cb));

  return self;
}

static void
add_row (MmKeyRows *self, GtkBox *rows, const MmKey *row)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (button, "mm-key");
  gtk_box_append (rows, mm_row_new (_ (row->title), NULL, button));
  g_object_set_data (G_OBJECT (button), "mm-key", (gpointer) row);
  connect_swapped (self, button, "clicked", G_CALLBACK (ask_cb));
  g_signal_connect_object (self->settings, "changed::keys", G_CALLBACK (show_key), button,
                           G_CONNECT_SWAPPED);
  show_key (button, "keys", self->settings);
}

void
mm_key_rows_add_switches (MmKeyRows *self, GtkBox *rows)
{
  for (const MmKey *row = mm_keys; row->nick != NULL; row++)
    if (row->verb == MM_VERB_SWITCH_DOWN)
      add_row (self, rows, row);
}

void
mm_key_rows_push_page (MmKeyRows *self)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *reset = gtk_button_new_with_mnemonic (_ ("_Reset All"));
  GtkBox *rows = NULL;

  for (const MmKey *row = mm_keys; row->nick != NULL; row++)
    if (row->verb != MM_VERB_NONE)
      {
        if (row->heading != NULL)
          rows = mm_rows_add_group (page, _ (row->heading));
        add_row (self, rows, row);
      }

  mm_dialog_push (self->dialog, _ ("Board Keys"), page);
  mm_dialog_add_back (self->dialog);
  mm_name_mnemonic_buttons (reset);
  connect_swapped (self, reset, "clicked", G_CALLBACK (reset_cb));
  adw_header_bar_pack_end (mm_dialog_get_header (self->dialog), reset);
}
