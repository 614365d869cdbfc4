/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-keyboard.h"

#include "round/mm-keys.h"
#include "session/mm-input.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/shell/mm-key-event.h"
#include "ui/shell/mm-window-private.h"

/* Owned by the window. */
typedef struct
{
  MmWindow *window;
  GtkPopover *menu;
  GtkWidget *before_menu; /* weak */
  guint held;             /* the code of the key that is down, or 0 */
} Keyboard;

static void
keyboard_free (gpointer data)
{
  Keyboard *self = data;

  g_clear_weak_pointer (&self->before_menu);
  g_free (self);
}

static gboolean
activate (Keyboard *self, const char *detailed_name)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  return g_action_parse_detailed_name (detailed_name, &name, &target, NULL) &&
         gtk_widget_activate_action_variant (GTK_WIDGET (self->window), name, target);
}

/* Before the first focus, a key is for where that is about to go. */
static gboolean
focus_is_in (Keyboard *self, gpointer widget)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));

  return !gtk_widget_get_visible (GTK_WIDGET (self->menu)) &&
         (focus == NULL || gtk_widget_is_ancestor (focus, widget));
}

static gboolean
key_pressed_cb (Keyboard *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *controller)
{
  MmWindow *window = self->window;
  MmKeyEvent key = mm_key_event_read (keyval, keycode, state);
  MmCommand command = mm_input_from_key (window->session, key.name, key.character);
  const char *action = key.foreign ? mm_input_find_action (window->session, key.name) : NULL;
  gboolean is_switch = command.verb == MM_VERB_SCAN_CHOOSE || command.verb == MM_VERB_SCAN_STEP;
  gboolean repeated = keycode == self->held;

  if (gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_PROPAGATE;

  self->held = keycode;
  if (repeated && mm_input_acts_once (command))
    return GDK_EVENT_STOP;

  if (is_switch && focus_is_in (self, window->pages))
    {
      mm_focus_now (GTK_WINDOW (window));
      return mm_switches_press (window->switches, command);
    }

  mm_switches_give_way (window->switches);
  if (action != NULL)
    return activate (self, action);

  if (command.verb == MM_VERB_NONE || window->play_page == NULL ||
      !focus_is_in (self, mm_play_page_get_board (window->play_page)))
    return GDK_EVENT_PROPAGATE;

  mm_focus_now (GTK_WINDOW (window));
  return mm_play_page_intercept (window->play_page, command.verb) ||
         mm_session_run (window->session, command);
}

static void
release (Keyboard *self)
{
  self->held = 0;
}

static void
focus_changed_cb (Keyboard *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));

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
menu_closed_cb (Keyboard *self)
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
mm_keyboard_install (GtkApplication *application)
{
  for (const MmKey *key = mm_keys; key->nick != NULL; key++)
    if (key->action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (key->keys, " ", -1);
        /* That one is the window's own binding, so that menus and a typed place get it first. */
        gboolean escape = g_str_equal (keys[0], "Escape");

        gtk_application_set_accels_for_action (application, key->action,
                                               (const char *const *) keys + escape);
      }
}

void
mm_keyboard_attach (MmWindow *window)
{
  Keyboard *self = g_new0 (Keyboard, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->window = window;
  self->menu = gtk_menu_button_get_popover (window->menu);
  g_object_set_data_full (G_OBJECT (window), "mm-keyboard", self, keyboard_free);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (release), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);

  /* A key that opened a dialog is released there. */
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (release), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self);
  g_signal_connect_swapped (self->menu, "closed", G_CALLBACK (menu_closed_cb), self);
}
