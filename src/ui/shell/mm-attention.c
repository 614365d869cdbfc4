/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-attention.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-announcer.h"

/* On X11 a window is inactive while its menu is open, and for a moment after. */
#define MENU_GRACE_MS 250

struct _MmAttention
{
  GObject parent_instance;

  GtkWindow *window;
  GtkWidget *menu_toggle;
  MmRound *round;
  guint check_id;
};

G_DEFINE_FINAL_TYPE (MmAttention, mm_attention, G_TYPE_OBJECT)

static gboolean
is_attended (MmAttention *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));

  if (surface == NULL ||
      gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED)
    return FALSE;

  return gtk_window_is_active (self->window) ||
         gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->menu_toggle));
}

static void
check (MmAttention *self)
{
  if (self->round != NULL && self->check_id == 0 && !is_attended (self))
    mm_round_pause (self->round);
}

static void
check_cb (gpointer data)
{
  MmAttention *self = data;

  self->check_id = 0;
  check (self);
}

static void
check_after (MmAttention *self, guint delay_ms)
{
  g_clear_handle_id (&self->check_id, g_source_remove);
  self->check_id = g_timeout_add_once (delay_ms, check_cb, self);
}

static void
menu_toggled_cb (MmAttention *self)
{
  check_after (self, MENU_GRACE_MS);
}

/* An assistive technology can choose a card in a window that has no focus. */
static void
round_event_cb (MmAttention *self)
{
  if (self->check_id == 0 && mm_round_clock_runs (self->round) && !is_attended (self))
    check_after (self, 0);
}

static void
active_changed_cb (MmAttention *self)
{
  check (self);

  /* Whoever comes back to the window, other than from its menu, hears why it is still. */
  if (gtk_window_is_active (self->window) && self->check_id == 0 && self->round != NULL &&
      mm_game_is_paused (mm_round_get_game (self->round)) &&
      !mm_announce_is_pending (GTK_WIDGET (self->window)))
    mm_announce (GTK_WIDGET (self->window), _ ("Paused"));
}

static void
realize_cb (MmAttention *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self->window)), "notify::state",
                           G_CALLBACK (check), self, G_CONNECT_SWAPPED);
}

static void
mm_attention_finalize (GObject *object)
{
  MmAttention *self = MM_ATTENTION (object);

  g_clear_handle_id (&self->check_id, g_source_remove);
  g_clear_object (&self->round);

  G_OBJECT_CLASS (mm_attention_parent_class)->finalize (object);
}

static void
mm_attention_class_init (MmAttentionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_attention_finalize;
}

static void
mm_attention_init (MmAttention *self)
{
}

MmAttention *
mm_attention_new (GtkWindow *window, GtkMenuButton *menu)
{
  MmAttention *self = g_object_new (MM_TYPE_ATTENTION, NULL);

  self->window = window;
  self->menu_toggle = gtk_widget_get_first_child (GTK_WIDGET (menu));

  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (active_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "realize", G_CALLBACK (realize_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->menu_toggle, "toggled", G_CALLBACK (menu_toggled_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
mm_attention_set_round (MmAttention *self, MmRound *round)
{
  if (self->round != NULL)
    g_signal_handlers_disconnect_by_data (self->round, self);
  g_set_object (&self->round, round);
  if (round != NULL)
    g_signal_connect_object (round, "event", G_CALLBACK (round_event_cb), self, G_CONNECT_SWAPPED);
}
