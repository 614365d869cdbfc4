/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-window-input.h"

#include "round/mm-keys.h"
#include "session/mm-input.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-card-grid.h"
#include "ui/shell/mm-window-private.h"
#include "ui/widgets/mm-control.h"
#include "ui/widgets/mm-key-event.h"

/* Owned by the window. */
typedef struct
{
  MmWindow *window;
  GtkPopover *menu;
  GtkWidget *before_menu; /* weak */
  guint held;             /* the code of the key that is down, or 0 */
  guint switch_key;       /* the same, if it is a switch */
  MmCommand switch_up;    /* for when that key, or the mouse button, is let go */
} Input;

static void
input_free (gpointer data)
{
  Input *self = data;

  g_clear_weak_pointer (&self->before_menu);
  g_free (self);
}

static gboolean
activate (Input *self, const char *detailed_name)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  return g_action_parse_detailed_name (detailed_name, &name, &target, NULL) &&
         gtk_widget_activate_action_variant (GTK_WIDGET (self->window), name, target);
}

static gboolean
run (Input *self, MmCommand command)
{
  if (command.verb == MM_VERB_SWITCH_DOWN)
    self->switch_up = (MmCommand){ MM_VERB_SWITCH_UP, command.number };

  /* Before the first focus, input is for where that is about to go. */
  mm_focus_now (GTK_WINDOW (self->window));

  return mm_session_run (self->window->session, command);
}

static void
release_switch (Input *self)
{
  MmCommand up = self->switch_up;

  self->switch_up.verb = MM_VERB_NONE;
  if (up.verb != MM_VERB_NONE)
    mm_session_run (self->window->session, up);
}

/* GTK runs the application's shortcuts before the key gets to any widget. */
static gboolean
offer_to_page (Input *self, GtkEventController *controller)
{
  GtkWidget *page = self->window->page;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));
  GtkWidget *widget = focus != NULL && gtk_widget_is_ancestor (focus, page) ? focus : page;

  for (; widget != GTK_WIDGET (self->window->pages); widget = gtk_widget_get_parent (widget))
    if (gtk_event_controller_key_forward (GTK_EVENT_CONTROLLER_KEY (controller), widget))
      return TRUE;

  return FALSE;
}

static gboolean
key_pressed_cb (Input *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *controller)
{
  MmSession *session = self->window->session;
  MmKeyEvent key = mm_key_event_read (keyval, keycode, state);
  MmCommand command = mm_input_from_key (session, key.name, key.character);
  const char *action = mm_input_find_action (session, key.name);
  gboolean repeated = keycode == self->held;

  if (gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_PROPAGATE;

  self->held = keycode;
  if (repeated && mm_input_acts_once (command))
    return GDK_EVENT_STOP;

  mm_window_check_reader (self->window);
  mm_session_run (session, (MmCommand){ MM_VERB_KEY_DOWN });

  if (action != NULL && self->window->page_kind->fills_window && offer_to_page (self, controller))
    return GDK_EVENT_STOP;

  if (command.verb == MM_VERB_NONE || gtk_widget_get_visible (GTK_WIDGET (self->menu)))
    return key.foreign && action != NULL && activate (self, action);

  if (command.verb == MM_VERB_SWITCH_DOWN)
    self->switch_key = keycode;

  return run (self, command);
}

static void
key_released_cb (Input *self, guint keyval, guint keycode)
{
  self->held = 0;
  if (keycode == self->switch_key)
    release_switch (self);
}

/* A key that opened a dialog is released there. */
static void
active_changed_cb (Input *self)
{
  self->held = 0;
}

/* A mouse button is a switch anywhere on the page, and a pointer in the header bar. */
static void
button_pressed_cb (Input *self, int n_press, double x, double y, GtkGesture *click)
{
  MmWindow *window = self->window;
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (window), x, y, GTK_PICK_INSENSITIVE);
  gboolean on_page = target != NULL && gtk_widget_is_ancestor (target, window->overlay) &&
                     !gtk_widget_get_visible (GTK_WIDGET (self->menu));
  MmCommand command = mm_input_from_button (
      window->session,
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click)) == GDK_BUTTON_SECONDARY);

  mm_window_check_reader (window);
  if (!on_page)
    mm_session_run (window->session, (MmCommand){ MM_VERB_POINTER_DOWN });
  else if (run (self, command))
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* The cards tell the session of the focus themselves. */
static void
tell_focus (Input *self, GtkWidget *focus)
{
  MmCommand control = mm_control_get_command (focus);

  if (!self->window->applying && gtk_widget_get_ancestor (focus, MM_TYPE_CARD_GRID) == NULL)
    mm_session_run (self->window->session,
                    (MmCommand){ MM_VERB_FOCUS_CONTROL, control.number, mm_get_spoken_name (focus),
                                 .control = control.verb });
}

static void
focus_changed_cb (Input *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));
  GtkWidget *menu;

  if (focus == NULL)
    return;

  /* GTK 4.24 focuses an item a moment after the pointer has reached it, even if a quick click has
   * closed its menu by then. No key would work there. */
  menu = gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU);
  if (menu != NULL && !gtk_widget_get_visible (menu))
    {
      if (self->before_menu == NULL || !gtk_widget_grab_focus (self->before_menu))
        gtk_widget_child_focus (self->window->page, GTK_DIR_TAB_FORWARD);
      return;
    }

  if (menu == NULL && !gtk_widget_get_visible (GTK_WIDGET (self->menu)))
    g_set_weak_pointer (&self->before_menu, focus);
  tell_focus (self, focus);
}

static void
free_menu_button_cb (gpointer data)
{
  g_autoptr (GtkWidget) button = data;

  gtk_widget_set_can_focus (button, TRUE);
}

static void
menu_closed_cb (Input *self)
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
mm_window_input_install_keys (GtkApplication *application)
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
mm_window_input_attach (MmWindow *window)
{
  Input *self = g_new0 (Input, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  self->window = window;
  self->menu = gtk_menu_button_get_popover (window->menu);
  g_object_set_data_full (G_OBJECT (window), "mm-input", self, input_free);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (button_pressed_cb), self);
  g_signal_connect_swapped (click, "end", G_CALLBACK (release_switch), self);
  gtk_widget_add_controller (GTK_WIDGET (window), click);

  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (active_changed_cb), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self);
  g_signal_connect_swapped (self->menu, "closed", G_CALLBACK (menu_closed_cb), self);
}
