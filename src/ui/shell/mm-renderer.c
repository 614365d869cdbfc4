/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-renderer.h"

#include "ui/a11y/mm-compat.h"

/* In pixels. */
#define HINTING_REACH 2

static void (*snapshot_label) (GtkWidget *label, GtkSnapshot *snapshot);

/* GTK takes the bounds of text from its outlines, but Cairo draws it hinted, up to a pixel beyond
 * them. Where GTK 4.24 repaints only those bounds, specks of the old text stay. This adds an empty
 * node, which GTK takes to differ from any other, so that all around the label is repainted. */
static void
snapshot_label_with_margin (GtkWidget *label, GtkSnapshot *snapshot)
{
  GskRenderNode *margin = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (
      -HINTING_REACH, -HINTING_REACH, gtk_widget_get_width (label) + 2 * HINTING_REACH,
      gtk_widget_get_height (label) + 2 * HINTING_REACH));

  gtk_snapshot_append_node (snapshot, margin);
  gsk_render_node_unref (margin);
  snapshot_label (label, snapshot);
}

/* In the class, since it is final, and libadwaita and GTK make labels of their own. */
static void
give_labels_a_margin (void)
{
  GtkWidgetClass *label_class = g_type_class_ref (GTK_TYPE_LABEL);

  snapshot_label = label_class->snapshot;
  label_class->snapshot = snapshot_label_with_margin;
}

/* GTK reads its own theme as it makes a display's settings, and libadwaita then throws that away.
 * So they are made here, before libadwaita starts, with a theme that has nothing to read. */
static gboolean
skip_theme_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (g_getenv ("GTK_THEME") == NULL)
    {
      g_setenv ("GTK_THEME", "Empty", TRUE);
      gtk_settings_get_for_display (g_value_get_object (&values[1]));
      g_unsetenv ("GTK_THEME");
    }

  return G_SOURCE_REMOVE;
}

void
mm_renderer_start (GApplication *application, void (*start) (GApplication *application))
{
  const char *named = g_getenv ("GSK_RENDERER");
  const char *flags;
  const char *variable = mm_compat_get_gpu_switch (&flags);
  g_autofree char *own = g_strdup (g_getenv (variable));
  g_autofree char *joined = g_strjoin (",", flags, own, NULL);

  g_type_class_ref (GDK_TYPE_DISPLAY_MANAGER);
  g_signal_add_emission_hook (g_signal_lookup ("display-opened", GDK_TYPE_DISPLAY_MANAGER), 0,
                              skip_theme_cb, NULL, NULL);

  if (named != NULL && *named != '\0' && g_ascii_strcasecmp (named, "cairo") != 0)
    {
      start (application);
      return;
    }

  /* GTK reads it once, and the programs that the game starts later must not inherit it. */
  g_setenv (variable, joined, TRUE);
  start (application);
  if (own != NULL)
    g_setenv (variable, own, TRUE);
  else
    g_unsetenv (variable);

  /* Or GTK would try the others for every window, and complain that they are missing. */
  g_object_set_data (G_OBJECT (gdk_display_get_default ()), "gsk-renderer", (gpointer) "cairo");
  give_labels_a_margin ();
}
