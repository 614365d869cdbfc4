/* SPDX-License-Identifier: MIT */

#include "ui/a11y/mm-first-focus.h"

#include "ui/a11y/mm-compat.h"

#define KEY "mm-first-focus"
#define DELAY_MS 300
#define RETURN_DELAY_MS 150

/* Owned by the window for as long as it lives. */
typedef struct
{
  GtkWindow *window;
  GtkWidget *target; /* weak */
  gboolean painted;
  gboolean given;
  guint timeout_id;
} FirstFocus;

static void
first_focus_free (gpointer data)
{
  FirstFocus *self = data;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_weak_pointer (&self->target);
  g_free (self);
}

static void
give (gpointer data)
{
  FirstFocus *self = data;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->given = TRUE;

  /* A click may have come first. */
  if (gtk_window_get_focus (self->window) != NULL)
    return;

  if (self->target == NULL || !(gtk_widget_grab_focus (self->target) ||
                                gtk_widget_child_focus (self->target, GTK_DIR_TAB_FORWARD)))
    gtk_widget_child_focus (GTK_WIDGET (self->window), GTK_DIR_TAB_FORWARD);
}

static void
give_again (gpointer data)
{
  FirstFocus *self = data;

  self->timeout_id = 0;
  mm_compat_repeat_focus (self->window);
}

static void
start_countdown (FirstFocus *self)
{
  if (self->timeout_id != 0 || !self->painted || !gtk_window_is_active (self->window))
    return;

  if (self->given)
    self->timeout_id = g_timeout_add_once (RETURN_DELAY_MS, give_again, self);
  else
    self->timeout_id = g_timeout_add_once (DELAY_MS, give, self);
}

static void
focus_changed_cb (FirstFocus *self)
{
  self->given |= gtk_window_get_focus (self->window) != NULL;
}

static void
after_paint_cb (GtkWindow *window, GdkFrameClock *clock)
{
  FirstFocus *self = g_object_get_data (G_OBJECT (window), KEY);

  g_signal_handlers_disconnect_by_func (clock, after_paint_cb, window);
  self->painted = TRUE;
  start_countdown (self);
}

static gboolean
key_pressed_cb (GtkEventControllerKey *keys,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                FirstFocus *self)
{
  if (self->given)
    return GDK_EVENT_PROPAGATE;

  give (self);

  /* The key's way was fixed while nothing had the focus. */
  for (GtkWidget *widget = gtk_window_get_focus (self->window);
       widget != NULL && widget != GTK_WIDGET (self->window);
       widget = gtk_widget_get_parent (widget))
    if (gtk_event_controller_key_forward (keys, widget))
      return GDK_EVENT_STOP;

  return GDK_EVENT_PROPAGATE;
}

static FirstFocus *
first_focus_of (GtkWindow *window)
{
  FirstFocus *self = g_object_get_data (G_OBJECT (window), KEY);

  if (self == NULL)
    {
      self = g_new0 (FirstFocus, 1);
      self->window = window;
      self->given = gtk_widget_get_visible (GTK_WIDGET (window));
      g_object_set_data_full (G_OBJECT (window), KEY, self, first_focus_free);
    }

  return self;
}

void
mm_present_with_late_focus (GtkWindow *window, GtkWidget *widget)
{
  FirstFocus *self = first_focus_of (window);
  GtkEventController *keys = gtk_event_controller_key_new ();

  if (widget != NULL)
    g_set_weak_pointer (&self->target, widget);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_TARGET);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (start_countdown), self);

  /* Showing a window focuses its first control, unless nothing in it can take the focus. */
  gtk_widget_set_can_focus (GTK_WIDGET (window), FALSE);
  gtk_window_present (window);
  gtk_window_set_focus (window, NULL);
  gtk_widget_set_can_focus (GTK_WIDGET (window), TRUE);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self);

  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                           G_CALLBACK (after_paint_cb), window, G_CONNECT_SWAPPED);
}

void
mm_focus_now (GtkWindow *window)
{
  FirstFocus *self = first_focus_of (window);

  if (!self->given)
    give (self);
}

void
mm_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  FirstFocus *self = root != NULL ? first_focus_of (GTK_WINDOW (root)) : NULL;

  if (self == NULL)
    return;

  if (self->given)
    gtk_widget_grab_focus (widget);
  else
    g_set_weak_pointer (&self->target, widget);
}

gboolean
mm_focus_first (GtkWidget *widget)
{
  if (!gtk_widget_should_layout (widget) || !gtk_widget_get_child_visible (widget))
    return FALSE;
  if (!GTK_IS_SCROLLED_WINDOW (widget) && gtk_widget_grab_focus (widget))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (mm_focus_first (child))
      return TRUE;

  return FALSE;
}
