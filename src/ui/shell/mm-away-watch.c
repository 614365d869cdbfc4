/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-away-watch.h"

#include "ui/a11y/mm-compat.h"

/* On X11 a window is inactive while its menu is open, and for a moment after. */
#define MENU_GRACE_MS 250

struct _MmAwayWatch
{
  GObject parent_instance;

  GtkWindow *window;
  GtkWidget *menu_toggle;
  MmSession *session;
  gboolean away;
  guint check_id;
};

G_DEFINE_FINAL_TYPE (MmAwayWatch, mm_away_watch, G_TYPE_OBJECT)

static gboolean
is_attended (MmAwayWatch *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));

  if (surface == NULL || mm_compat_shows_about (self->window) ||
      gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED)
    return FALSE;

  return gtk_window_is_active (self->window) ||
         gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->menu_toggle));
}

static void
check (MmAwayWatch *self)
{
  if (self->check_id != 0 || self->away == !is_attended (self))
    return;

  self->away = !self->away;
  mm_session_run (self->session, (MmCommand){ self->away ? MM_VERB_AWAY : MM_VERB_RETURNED });
}

static void
check_cb (gpointer data)
{
  MmAwayWatch *self = data;

  self->check_id = 0;
  check (self);
}

static void
menu_toggled_cb (MmAwayWatch *self)
{
  g_clear_handle_id (&self->check_id, g_source_remove);
  self->check_id = g_timeout_add_once (MENU_GRACE_MS, check_cb, self);
}

static void
realize_cb (MmAwayWatch *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self->window)), "notify::state",
                           G_CALLBACK (check), self, G_CONNECT_SWAPPED);
}

static void
mm_away_watch_finalize (GObject *object)
{
  MmAwayWatch *self = MM_AWAY_WATCH (object);

  g_clear_handle_id (&self->check_id, g_source_remove);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mm_away_watch_parent_class)->finalize (object);
}

static void
mm_away_watch_class_init (MmAwayWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_away_watch_finalize;
}

static void
mm_away_watch_init (MmAwayWatch *self)
{
}

MmAwayWatch *
mm_away_watch_new (GtkWindow *window, GtkMenuButton *menu, MmSession *session)
{
  MmAwayWatch *self = g_object_new (MM_TYPE_AWAY_WATCH, NULL);

  self->window = window;
  self->session = g_object_ref (session);
  self->menu_toggle = gtk_widget_get_first_child (GTK_WIDGET (menu));

  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (check), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::visible-dialog", G_CALLBACK (check), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "realize", G_CALLBACK (realize_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->menu_toggle, "toggled", G_CALLBACK (menu_toggled_cb), self,
                           G_CONNECT_SWAPPED);

  if (gtk_widget_get_realized (GTK_WIDGET (window)))
    realize_cb (self);
  check (self);

  return self;
}
