/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-caption.h"

#include "base/mm-text.h"

#define GROWTH_A_ZOOM_STEP 0.25
#define MOST_LINES 7

struct _MmCaption
{
  GtkWidget parent_instance;

  GtkWidget *label;
};

G_DEFINE_FINAL_TYPE (MmCaption, mm_caption, GTK_TYPE_WIDGET)

/* By the font, and not by the text, whose script or emoji could make it differ. */
static void
mm_caption_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  GtkWidget *label = MM_CAPTION (widget)->label;
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (label, "A");

  pango_layout_set_attributes (line, gtk_label_get_attributes (GTK_LABEL (label)));
  pango_layout_get_pixel_size (line, NULL, minimum);
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? *minimum * 3 / 2 : *minimum * 3;
}

static void
mm_caption_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = MM_CAPTION (widget)->label;
  int needed;

  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, width, NULL, &needed, NULL, NULL);
  gtk_widget_size_allocate (
      label, &(GtkAllocation){ 0, MIN (0, height - needed), width, MAX (height, needed) }, -1);
}

static void
mm_caption_dispose (GObject *object)
{
  g_clear_pointer (&MM_CAPTION (object)->label, gtk_widget_unparent);

  G_OBJECT_CLASS (mm_caption_parent_class)->dispose (object);
}

static void
mm_caption_class_init (MmCaptionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_caption_dispose;
  widget_class->measure = mm_caption_measure;
  widget_class->size_allocate = mm_caption_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "caption");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mm_caption_init (MmCaption *self)
{
  self->label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "wrap",
                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "lines",
                    MOST_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  /* Orca would read it again on entering the board. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->label), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_widget_set_parent (self->label, GTK_WIDGET (self));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
mm_caption_set_text (MmCaption *self, const char *text)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  g_autofree char *shown =
      mirrored && *text != '\0' ? mm_mark_right_to_left (text) : g_strdup (text);

  if (!g_str_equal (shown, gtk_label_get_text (GTK_LABEL (self->label))))
    gtk_label_set_text (GTK_LABEL (self->label), shown);
}

void
mm_caption_set_zoom (MmCaption *self, int zoom)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (1 + GROWTH_A_ZOOM_STEP * zoom));
  gtk_label_set_attributes (GTK_LABEL (self->label), attributes);
}
