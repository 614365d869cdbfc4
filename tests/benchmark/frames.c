/* SPDX-License-Identifier: MIT */

/* Preloaded into a GTK program, prints when each frame began and ended, in monotonic microseconds.
 */

#include <gtk/gtk.h>

static gint64 began;
static gboolean painted;

static gboolean
is_shown (gpointer clock)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data) && gtk_widget_get_frame_clock (link->data) == clock)
      return TRUE;

  return FALSE;
}

static gboolean
before_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  began = g_get_monotonic_time ();
  painted = FALSE;

  return G_SOURCE_CONTINUE;
}

static gboolean
paint_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  painted = TRUE;

  return G_SOURCE_CONTINUE;
}

/* A window that is never shown has frames too. */
static gboolean
after_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  if (painted && is_shown (g_value_get_object (&values[0])))
    g_print ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", began, g_get_monotonic_time ());

  return G_SOURCE_CONTINUE;
}

static void
watch (const char *signal, GSignalEmissionHook hook)
{
  g_signal_add_emission_hook (g_signal_lookup (signal, GDK_TYPE_FRAME_CLOCK), 0, hook, NULL, NULL);
}

__attribute__ ((constructor)) static void
watch_frames (void)
{
  /* Not into the picture loaders that the program starts. */
  g_unsetenv ("LD_PRELOAD");
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  watch ("before-paint", before_cb);
  watch ("paint", paint_cb);
  watch ("after-paint", after_cb);
}
