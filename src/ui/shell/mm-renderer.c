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

void
mm_renderer_start (GApplication *application, void (*start) (GApplication *application))
{
  const char *named = g_getenv ("GSK_RENDERER");
  const char *flags;
  const char *variable = mm_compat_get_gpu_switch (&flags);
  g_autofree char *own = g_strdup (g_getenv (variable));
  g_autofree char *joined = g_strjoin (",", flags, own, NULL);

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
  if (snapshot_label == NULL)
    give_labels_a_margin ();
}
