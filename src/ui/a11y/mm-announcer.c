/* SPDX-License-Identifier: MIT */

#include "ui/a11y/mm-announcer.h"

#include "base/mm-text.h"
#include "speech/mm-signs.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-spoken-name.h"

/* Orca 51 speaks an announcement before a rename that was made at the same moment. */
#define DELAY_MS 80

/* After a new page or a return to the window, Orca is busy with the focus, which comes first. */
#define SETTLE_MS 600

/* One to a window, which owns it. */
typedef struct
{
  GtkWindow *window;
  GString *waiting;
  GString *fleeting; /* the board's words, which the next key makes stale */
  gboolean had_focus;
  gint64 settled_at;
  guint speak_id;
} Announcer;

static gboolean
can_speak (Announcer *self)
{
  return self->waiting->len + self->fleeting->len > 0 && gtk_window_is_active (self->window) &&
         gtk_window_get_focus (self->window) != NULL;
}

static void
speak_cb (gpointer data)
{
  Announcer *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->speak_id = 0;
  if (!can_speak (self))
    return;

  if (self->fleeting->len > 0)
    mm_add_sentence (self->waiting, g_strdup (self->fleeting->str));
  g_string_truncate (self->fleeting, 0);

  /* The text inside an entry has the focus, but the entry is what a screen reader knows. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);

  mm_compat_announce (focus, self->waiting->str);
  g_string_truncate (self->waiting, 0);
}

static void
schedule (Announcer *self)
{
  gint64 unsettled_ms = (self->settled_at - g_get_monotonic_time ()) / 1000;

  if (self->speak_id == 0 && can_speak (self))
    self->speak_id = g_timeout_add_once ((guint) MAX (DELAY_MS, unsettled_ms), speak_cb, self);
}

static void
settle (Announcer *self)
{
  self->settled_at = g_get_monotonic_time () + SETTLE_MS * G_TIME_SPAN_MILLISECOND;
  g_clear_handle_id (&self->speak_id, g_source_remove);
  schedule (self);
}

static void
focus_changed_cb (Announcer *self)
{
  gboolean first = !self->had_focus;

  self->had_focus |= gtk_window_get_focus (self->window) != NULL;
  if (first)
    settle (self);
  else
    schedule (self);
}

static void
announcer_free (gpointer data)
{
  Announcer *self = data;

  g_clear_handle_id (&self->speak_id, g_source_remove);
  g_string_free (self->waiting, TRUE);
  g_string_free (self->fleeting, TRUE);
  g_free (self);
}

static Announcer *
announcer_of (GtkRoot *root)
{
  Announcer *self = g_object_get_data (G_OBJECT (root), "mm-announcer");

  if (self == NULL)
    {
      self = g_new0 (Announcer, 1);
      self->window = GTK_WINDOW (root);
      self->had_focus = gtk_root_get_focus (root) != NULL;
      self->waiting = g_string_new (NULL);
      self->fleeting = g_string_new (NULL);
      g_object_set_data_full (G_OBJECT (root), "mm-announcer", self, announcer_free);
      g_signal_connect_swapped (root, "notify::is-active", G_CALLBACK (settle), self);
      g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self);
    }

  return self;
}

void
mm_announce (GtkWidget *widget, const char *text)
{
  g_autofree char *plain = mm_spell_signs (text);
  GtkRoot *root = gtk_widget_get_root (widget);
  Announcer *self;

  if (root == NULL)
    return;

  self = announcer_of (root);
  if (!g_str_has_suffix (self->waiting->str, plain))
    mm_add_sentence (self->waiting, g_steal_pointer (&plain));

  /* The delay counts from the latest rename, not from an earlier one. */
  g_clear_handle_id (&self->speak_id, g_source_remove);
  schedule (self);
}

static gboolean
take_name (gpointer widget)
{
  const char *name = g_object_get_data (widget, "mm-next-name");

  if (!gtk_widget_has_focus (widget) && !g_str_equal (name, mm_get_spoken_name (widget)))
    mm_set_spoken_name (widget, name);

  return G_SOURCE_REMOVE;
}

/* Not at once: Orca 43 would hear of the name before it hears that the focus has gone. */
static void
take_name_soon_cb (GtkWidget *widget)
{
  g_autoptr (GSource) idle = g_idle_source_new ();

  g_source_set_closure (idle, g_cclosure_new_object (G_CALLBACK (take_name), G_OBJECT (widget)));
  g_source_attach (idle, NULL);
}

void
mm_announce_name (GtkWidget *widget, const char *name)
{
  const char *last = g_object_get_data (G_OBJECT (widget), "mm-next-name");
  char *plain = mm_strip_isolates (name);

  if (last == NULL)
    g_signal_connect (widget, "notify::has-focus", G_CALLBACK (take_name_soon_cb), NULL);
  else if (gtk_widget_has_focus (widget) && !g_str_equal (plain, last))
    mm_announce (widget, plain);

  g_object_set_data_full (G_OBJECT (widget), "mm-next-name", plain, g_free);
  take_name (widget);
}

void
mm_announce_update (GtkWidget *widget, const MmUpdate *update)
{
  Announcer *self = announcer_of (gtk_widget_get_root (widget));

  if (update->changes & MM_CHANGE_ACTED)
    g_string_truncate (self->fleeting, 0);

  if (update->speech == NULL)
    return;

  /* The session has timed it already. */
  mm_add_sentence (self->fleeting, g_strdup (update->speech));
  if (self->speak_id == 0 && g_get_monotonic_time () >= self->settled_at)
    speak_cb (self);
  schedule (self);
}

void
mm_announce_new_page (GtkWidget *widget)
{
  Announcer *self = announcer_of (gtk_widget_get_root (widget));

  g_string_truncate (self->waiting, 0);
  settle (self);
}

gboolean
mm_announce_is_pending (GtkWidget *widget)
{
  return announcer_of (gtk_widget_get_root (widget))->waiting->len > 0;
}
