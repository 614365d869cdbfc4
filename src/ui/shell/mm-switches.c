/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-switches.h"

#include "session/mm-input.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"

/* The first highlight stays longer, while the page is introduced. */
#define INTRODUCTION_MS 1500

struct _MmSwitches
{
  GObject parent_instance;

  GtkWidget *page;
  GtkGesture *click; /* weak */
  MmSession *session;
  MmAudio *audio;

  MmScan scan;
  GPtrArray *stops;
  GArray *groups;
  GtkWidget *lit; /* weak */
  gboolean helper_leads;
  gboolean focusing;
  gint64 bouncing_until;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (MmSwitches, mm_switches, G_TYPE_OBJECT)

static gint64
now_ms (void)
{
  return g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

static void
collect (MmSwitches *self, GtkWidget *widget, guint group)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;

  if (gtk_widget_has_css_class (widget, "scan-group"))
    group = self->stops->len;

  if (gtk_widget_has_css_class (widget, "scan-stop"))
    {
      guint own = MIN (group, self->stops->len);

      g_array_append_val (self->groups, own);
      g_ptr_array_add (self->stops, widget);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (self, child, group);
}

/* Anew each time, as pages turn and change. */
static MmStops
find_stops (MmSwitches *self)
{
  g_ptr_array_set_size (self->stops, 0);
  g_array_set_size (self->groups, 0);
  collect (self, self->page, MM_NO_STOP);

  return (MmStops){ (const guint *) (gpointer) self->groups->data, self->groups->len };
}

static void timer_cb (gpointer data);

static void
show (MmSwitches *self, gboolean focus_was_spoken)
{
  MmSpan span = mm_scan_get_span (&self->scan, find_stops (self));
  GtkWidget *widget = span.first != MM_NO_STOP ? self->stops->pdata[span.first] : NULL;

  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (self->scan.due != 0)
    self->timer_id =
        g_timeout_add_once ((guint) MAX (1, self->scan.due - now_ms ()), timer_cb, self);

  while (span.first != span.last && !gtk_widget_has_css_class (widget, "scan-group"))
    widget = gtk_widget_get_parent (widget);

  if (self->lit != NULL)
    gtk_widget_remove_css_class (self->lit, "scanned");
  g_set_weak_pointer (&self->lit, widget);
  if (widget == NULL)
    return;

  gtk_widget_add_css_class (widget, "scanned");
  mm_audio_read (self->audio, mm_get_spoken_name (widget));

  self->focusing = TRUE;
  if (span.first == span.last && !gtk_widget_is_focus (widget))
    gtk_widget_grab_focus (widget);
  else if (!focus_was_spoken)
    mm_announce (widget, mm_get_spoken_name (widget));
  self->focusing = FALSE;
}

static void
timer_cb (gpointer data)
{
  MmSwitches *self = data;

  self->timer_id = 0;
  if (mm_scan_update (&self->scan, find_stops (self), now_ms ()))
    show (self, FALSE);
  else
    self->timer_id = g_timeout_add_once (1, timer_cb, self);
}

static void
stop (MmSwitches *self)
{
  self->scan = mm_session_make_scan (self->session);
  show (self, FALSE);
}

/* The scan begins where a new page, or the result, puts the focus. */
static void
follow_focus (MmSwitches *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (self->page));
  MmStops stops;
  guint focus;

  if (self->focusing || window == NULL)
    return;

  stop (self);
  if (self->scan.switches == MM_SCANNING_OFF || self->helper_leads ||
      mm_session_takes_switches (self->session) || !gtk_window_is_active (window))
    return;

  stops = find_stops (self);
  if (g_ptr_array_find (self->stops, gtk_window_get_focus (window), &focus))
    {
      mm_scan_start (&self->scan, stops, focus, now_ms () + INTRODUCTION_MS);
      show (self, TRUE);
    }
}

static void
resume (MmSwitches *self)
{
  self->helper_leads = FALSE;
  follow_focus (self);
}

static void
update_cb (MmSwitches *self, const MmUpdate *update)
{
  if (update->changes & (MM_CHANGE_BOARD | MM_CHANGE_WON))
    resume (self);
}

static void
press_on_page (MmSwitches *self, MmVerb verb)
{
  guint chosen = MM_NO_STOP;

  if (verb == MM_VERB_SCAN_STEP)
    mm_scan_press_step (&self->scan, find_stops (self), now_ms ());
  else
    chosen = mm_scan_press_choose (&self->scan, find_stops (self), now_ms ());

  show (self, FALSE);
  if (chosen != MM_NO_STOP)
    g_signal_emit_by_name (self->stops->pdata[chosen], "clicked");
}

gboolean
mm_switches_press (MmSwitches *self, MmCommand command)
{
  g_autoptr (MmSwitches) kept = g_object_ref (self);
  gboolean bounce = command.verb == MM_VERB_SCAN_CHOOSE && now_ms () < kept->bouncing_until;
  int double_click_ms;

  g_object_get (gtk_widget_get_settings (self->page), "gtk-double-click-time", &double_click_ms,
                NULL);
  if (!bounce)
    self->bouncing_until = command.verb == MM_VERB_SCAN_CHOOSE ? now_ms () + double_click_ms : 0;

  if (mm_session_takes_switches (self->session))
    return mm_session_run (self->session, command);

  if (self->helper_leads)
    {
      self->helper_leads = FALSE;
      return FALSE;
    }

  if (!bounce)
    press_on_page (self, command.verb);

  return TRUE;
}

void
mm_switches_give_way (MmSwitches *self)
{
  self->helper_leads = TRUE;
  if (self->scan.shown || self->scan.due != 0)
    stop (self);
}

static void
pressed_cb (MmSwitches *self, int n_press, double x, double y, GtkGesture *click)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click));
  MmCommand command = mm_input_from_button (self->session, button == GDK_BUTTON_SECONDARY);

  if (command.verb == MM_VERB_NONE)
    return;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  self->helper_leads = FALSE;
  mm_switches_press (self, command);
}

static void
mm_switches_finalize (GObject *object)
{
  MmSwitches *self = MM_SWITCHES (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (self->click != NULL)
    gtk_widget_remove_controller (self->page, GTK_EVENT_CONTROLLER (self->click));
  g_clear_weak_pointer (&self->click);
  g_clear_weak_pointer (&self->lit);
  g_ptr_array_unref (self->stops);
  g_array_unref (self->groups);
  g_object_unref (self->audio);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mm_switches_parent_class)->finalize (object);
}

static void
mm_switches_class_init (MmSwitchesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_switches_finalize;
}

static void
mm_switches_init (MmSwitches *self)
{
  self->stops = g_ptr_array_new ();
  self->groups = g_array_new (FALSE, FALSE, sizeof (guint));
}

MmSwitches *
mm_switches_new (GtkWidget *page, MmSession *session, MmAudio *audio)
{
  MmSwitches *self = g_object_new (MM_TYPE_SWITCHES, NULL);
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase",
                                    GTK_PHASE_CAPTURE, NULL);
  GtkRoot *window = gtk_widget_get_root (page);

  self->page = page;
  g_set_weak_pointer (&self->click, click);
  self->session = g_object_ref (session);
  self->audio = g_object_ref (audio);
  self->scan = mm_session_make_scan (session);

  g_signal_connect_object (click, "pressed", G_CALLBACK (pressed_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (page, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (follow_focus), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (resume), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "update", G_CALLBACK (update_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  return self;
}
