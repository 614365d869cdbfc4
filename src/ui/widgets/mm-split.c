/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-split.h"

struct _MmSplit
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MmSplit, mm_split, GTK_TYPE_WIDGET)

static void
mm_split_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least;

      gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
      *minimum = *natural = *minimum + least;
    }
}

static void
mm_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  GtkAllocation rest = { 0, 0, width, height };
  GtkAllocation side = rest;
  int minimum;
  int natural;

  if (gtk_widget_get_visible (panel) && 2 * width > 3 * height)
    {
      gtk_widget_measure (panel, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
      side.width = MAX (minimum, MIN (natural, width / 2));
      rest.width -= side.width;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        rest.x = side.width;
      else
        side.x = rest.width;
    }
  else if (gtk_widget_get_visible (panel))
    {
      gtk_widget_measure (panel, GTK_ORIENTATION_VERTICAL, width, &minimum, &natural, NULL, NULL);
      side.height = MAX (minimum, MIN (natural, height / 2));
      rest.height -= side.height;
      side.y = rest.height;
    }

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &rest, -1);
  if (gtk_widget_get_visible (panel))
    gtk_widget_size_allocate (panel, &side, -1);
}

static void
mm_split_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (mm_split_parent_class)->dispose (object);
}

static void
mm_split_class_init (MmSplitClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_split_dispose;
  GTK_WIDGET_CLASS (klass)->measure = mm_split_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = mm_split_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_split_init (MmSplit *self)
{
}
