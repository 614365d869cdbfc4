/* SPDX-License-Identifier: MIT */

#include "ui/a11y/mm-compat.h"

#include <adwaita.h>

#include "round/mm-keys.h"
#include "ui/a11y/mm-host-reader.h"

#define OLDER_GTK (!GTK_CHECK_VERSION (4, 14, 0))

/* An older GTK comes with an older Orca, which may also be hosting the Flatpak. */
#define OLDER_ORCA (OLDER_GTK || mm_host_reader_get () == MM_READER_OLD)

/* A launch that hurries it can be silent on X11, but not on Wayland. */
#define X11_HANDSHAKE_MS 20
#define WAYLAND_HANDSHAKE_MS 2

static gboolean
announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (widget));

  /* With no accessibility bus, GTK 4.18 falls back to a context that crashes on announcing. */
  if (context == NULL || g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext") ||
      OLDER_ORCA)
    return FALSE;

  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  return TRUE;
#else
  return FALSE;
#endif
}

void
mm_compat_announce (GtkWidget *widget, const char *text)
{
  if (announce (widget, text))
    return;

  /* Orca speaks the text that comes with the change. A description that stayed even a moment could
   * be read with the widget's name too, and so be said twice. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
}

void
mm_compat_repeat_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus == NULL || !gtk_window_is_active (window) || !OLDER_ORCA)
    return;

  gtk_window_set_focus (window, NULL);
  if (GTK_IS_TEXT (focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
  else
    gtk_widget_grab_focus (focus);
}

void
mm_compat_send_first_name (GtkWidget *button)
{
  if (!OLDER_GTK || !gtk_widget_get_mapped (button) || gtk_widget_is_focus (button) ||
      g_object_get_data (G_OBJECT (button), "mm-name-sent") != NULL)
    return;

  g_object_set_data (G_OBJECT (button), "mm-name-sent", button);
  gtk_widget_set_focusable (button, FALSE);
  gtk_widget_set_focusable (button, TRUE);
}

void
mm_compat_forget_name (GtkWidget *button)
{
  if (OLDER_GTK && gtk_widget_is_focus (button))
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

static void
slider_moved_cb (GtkRange *slider)
{
  g_autofree char *value = g_strdup_printf ("%.0f", gtk_range_get_value (slider));

  if (gtk_widget_has_focus (GTK_WIDGET (slider)))
    mm_compat_announce (GTK_WIDGET (slider), value);
}

void
mm_compat_speak_slider (GtkRange *slider)
{
  if (OLDER_GTK)
    g_signal_connect (slider, "value-changed", G_CALLBACK (slider_moved_cb), NULL);
}

gboolean
mm_compat_underscores_are_spoken (void)
{
  return OLDER_GTK;
}

void
mm_compat_hush_menu_page (GtkWidget *menu)
{
  GtkWidget *widget = menu;

  while (widget != NULL && !GTK_IS_STACK (widget))
    widget = gtk_widget_get_first_child (widget);

  if (OLDER_GTK && widget != NULL)
    gtk_stack_page_set_title (
        gtk_stack_get_page (GTK_STACK (widget), gtk_widget_get_first_child (widget)), " ");
}

void
mm_compat_close_menus (GtkWidget *root)
{
  g_auto (GQueue) queue = G_QUEUE_INIT;

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (&queue))
    {
      if (GTK_IS_POPOVER (widget))
        {
          gtk_popover_popdown (GTK_POPOVER (widget));
          return;
        }

      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        if (gtk_widget_get_mapped (child))
          g_queue_push_tail (&queue, child);
    }
}

void
mm_compat_spell_shortcuts (GtkWidget *menu)
{
  g_autofree char *accel = NULL;
  guint keyval = 0;
  GdkModifierType modifiers = 0;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (menu), "accel") != NULL)
    g_object_get (menu, "accel", &accel, NULL);

  if (accel != NULL && gtk_accelerator_parse (accel, &keyval, &modifiers) &&
      modifiers == GDK_CONTROL_MASK && g_unichar_ispunct (gdk_keyval_to_unicode (keyval)))
    {
      g_autofree char *key = g_strconcat ("<Ctrl>", gdk_keyval_name (keyval), NULL);
      g_autofree char *words = g_strdelimit (mm_key_name (key), "+", ' ');

      gtk_accessible_update_property (GTK_ACCESSIBLE (menu), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                      words, -1);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (menu); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mm_compat_spell_shortcuts (child);
}

void
mm_compat_refresh_braille (GtkWidget *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED,
                               GTK_ACCESSIBLE_TRISTATE_TRUE, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED,
                               GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;

  return G_SOURCE_REMOVE;
}

/* The first change to a realised widget starts GTK's handshake with the registry. A window that is
 * realised while hidden never gets its role, so this one is made for the purpose. */
static void
shake_hands (GApplication *application)
{
  GtkWidget *window = gtk_window_new ();
  GtkWidget *envoy = gtk_separator_new (GTK_ORIENTATION_HORIZONTAL);
  gboolean wayland =
      g_str_equal (G_OBJECT_TYPE_NAME (gdk_display_get_default ()), "GdkWaylandDisplay");
  guint milliseconds = wayland ? WAYLAND_HANDSHAKE_MS : X11_HANDSHAKE_MS;
  gboolean waited = FALSE;

  gtk_window_set_child (GTK_WINDOW (window), envoy);
  gtk_widget_realize (envoy);
  gtk_widget_set_focusable (envoy, TRUE);

  /* It takes about a millisecond, and nothing tells when it is over. Older GTK need only begin. */
  g_timeout_add_full (G_PRIORITY_LOW, milliseconds * !OLDER_GTK, set_flag, &waited, NULL);
  while (!waited)
    g_main_context_iteration (NULL, TRUE);

  /* Orca 43 can stay silent if the envoy goes as soon as the registry has answered. */
  if (OLDER_GTK)
    g_signal_connect_swapped (application, "shutdown", G_CALLBACK (gtk_window_destroy), window);
  else
    gtk_window_destroy (GTK_WINDOW (window));
}

void
mm_compat_introduce (GApplication *application)
{
  /* GTK derives its accessible paths from the default application's, and crashes if that has
   * none, as happens without a session bus. */
  if (g_application_get_dbus_object_path (application) == NULL)
    g_application_set_default (NULL);

  shake_hands (application);
}

const char *
mm_compat_get_gpu_switch (const char **flags)
{
  gboolean newer = gtk_check_version (4, 16, 0) == NULL;

  *flags = newer ? "gl,vulkan" : "gl-disable,vulkan-disable";

  return newer ? "GDK_DISABLE" : "GDK_DEBUG";
}

double
mm_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#else
  return gtk_widget_get_scale_factor (widget);
#endif
}

gboolean
mm_compat_reduces_motion (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  gboolean animated;
  int reduced = 0;

  g_object_get (settings, "gtk-enable-animations", &animated, NULL);
#if GTK_CHECK_VERSION(4, 22, 0)
  g_object_get (settings, "gtk-interface-reduced-motion", &reduced, NULL);
#endif

  return !animated || reduced != 0;
}

gboolean
mm_compat_show_about (GtkWidget *parent, const char *first_property, ...)
{
#if ADW_CHECK_VERSION(1, 10, 0)
  GObject *about;
  va_list properties;

  if (OLDER_ORCA)
    return FALSE;

  va_start (properties, first_property);
  about = g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, properties);
  va_end (properties);
  adw_dialog_present (ADW_DIALOG (about), parent);
  return TRUE;
#else
  return FALSE;
#endif
}

gboolean
mm_compat_shows_about (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 10, 0)
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
#else
  return FALSE;
#endif
}
