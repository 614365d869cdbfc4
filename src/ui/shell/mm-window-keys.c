/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-window-keys.h"

#include "ui/shell/mm-keys.h"

/* Owned by the window. */
typedef struct
{
  GtkWindow *window;
  GtkPopover *menu;
  GtkWidget *before_menu; /* weak */
  guint held;             /* the code of the key that is down, or 0 */
} WindowKeys;

static void
window_keys_free (gpointer data)
{
  WindowKeys *self = data;

  g_clear_weak_pointer (&self->before_menu);
  g_free (self);
}

static gboolean
activate (WindowKeys *self, const char *detailed_name)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  return g_action_parse_detailed_name (detailed_name, &name, &target, NULL) &&
         gtk_widget_activate_action_variant (GTK_WIDGET (self->window), name, target);
}

static gboolean
key_pressed_cb (WindowKeys *self, guint keyval, guint keycode, GdkModifierType state)
{
  guint latin = mm_keys_to_latin (keyval, keycode);
  const MmKey *key = mm_keys_find (latin, state);
  gboolean repeated = keycode == self->held;

  self->held = keycode;

  if (key == NULL)
    return GDK_EVENT_PROPAGATE;
  if (key->action != NULL && latin != gdk_keyval_to_lower (keyval))
    return activate (self, key->action);

  return repeated && key->command == MM_COMMAND_CHOOSE;
}

static void
release (WindowKeys *self)
{
  self->held = 0;
}

static void
focus_changed_cb (WindowKeys *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (focus != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->menu)))
    g_set_weak_pointer (&self->before_menu, focus);
}

static void
free_menu_button_cb (gpointer data)
{
  g_autoptr (GtkWidget) button = data;

  gtk_widget_set_can_focus (button, TRUE);
}

static void
menu_closed_cb (WindowKeys *self)
{
  GtkWidget *button = gtk_widget_get_parent (GTK_WIDGET (self->menu));

  if (self->before_menu == NULL || button == NULL ||
      gtk_widget_is_ancestor (self->before_menu, button))
    return;

  gtk_widget_grab_focus (self->before_menu);

  /* Newer GTK is about to focus the button once more. */
  gtk_widget_set_can_focus (button, FALSE);
  g_idle_add_once (free_menu_button_cb, g_object_ref (button));
}

void
mm_window_keys_attach (GtkWindow *window, GtkMenuButton *menu)
{
  WindowKeys *self = g_new0 (WindowKeys, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->window = window;
  self->menu = gtk_menu_button_get_popover (menu);
  g_object_set_data_full (G_OBJECT (window), "mm-window-keys", self, window_keys_free);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (release), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);

  /* A key that opened a dialog is released there. */
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (release), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self);
  g_signal_connect_swapped (self->menu, "closed", G_CALLBACK (menu_closed_cb), self);
}
