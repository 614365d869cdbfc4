/* SPDX-License-Identifier: MIT */

/* Preloaded into a GTK program, prints the monotonic time at the end of its first frame. */

#include <gtk/gtk.h>

static gboolean
painted_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  /* A window that is never shown has frames too. */
  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data) &&
        gtk_widget_get_frame_clock (link->data) == g_value_get_object (&values[0]))
      {
        g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
        return G_SOURCE_REMOVE;
      }

  return G_SOURCE_CONTINUE;
}

__attribute__ ((constructor)) static void
watch_frames (void)
{
  /* Not into the picture loaders that the program starts. */
  g_unsetenv ("LD_PRELOAD");
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0, painted_cb,
                              NULL, NULL);
}
