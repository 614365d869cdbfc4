/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-row-layout.h"

#define GAP 12

/* The width of the second of a row's two children, where it stands beside the first. It is 0 where
 * that would leave the first too little, so that it stands below. */
static int
find_end_width (GtkWidget *row, int width)
{
  GtkWidget *end = gtk_widget_get_last_child (row);
  int least;
  int wanted;
  int end_width;

  gtk_widget_measure (gtk_widget_get_first_child (row), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                      &wanted, NULL, NULL);
  gtk_widget_measure (end, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &end_width, NULL, NULL);
  if (gtk_widget_get_hexpand (end))
    end_width = MAX (end_width, width / 2);

  return width - GAP - end_width >= CLAMP (width * 2 / 5, least, wanted) ? end_width : 0;
}

static gboolean
has_end (GtkWidget *row)
{
  return gtk_widget_get_first_child (row) != gtk_widget_get_last_child (row);
}

static int
measure_height (GtkWidget *child, int width)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);

  return height;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *row)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *row,
         GtkOrientation orientation,
         int width,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkWidget *start = gtk_widget_get_first_child (row);
  GtkWidget *end = gtk_widget_get_last_child (row);
  int end_least;
  int end_width;

  if (!has_end (row))
    gtk_widget_measure (start, orientation, orientation == GTK_ORIENTATION_VERTICAL ? width : -1,
                        minimum, natural, NULL, NULL);
  else if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      gtk_widget_measure (start, orientation, -1, minimum, natural, NULL, NULL);
      gtk_widget_measure (end, orientation, -1, &end_least, &end_width, NULL, NULL);
      *minimum = MAX (*minimum, end_least);
      *natural += GAP + end_width;
    }
  else if (width < 0)
    *minimum = *natural = MAX (measure_height (start, -1), measure_height (end, -1));
  else if ((end_width = find_end_width (row, width)) > 0)
    *minimum = *natural =
        MAX (measure_height (start, width - GAP - end_width), measure_height (end, end_width));
  else
    *minimum = *natural = measure_height (start, width) + GAP / 2 + measure_height (end, width);
}

static void
allocate (GtkWidget *row, int width, int height, int baseline)
{
  GtkWidget *end = gtk_widget_get_last_child (row);
  int end_width = has_end (row) ? find_end_width (row, width) : 0;
  GtkAllocation first = { 0, 0, width, height };
  GtkAllocation second = { 0, 0, end_width, height };

  if (end_width > 0)
    {
      first.width -= GAP + end_width;
      if (gtk_widget_get_direction (row) == GTK_TEXT_DIR_RTL)
        first.x = GAP + end_width;
      else
        second.x = width - end_width;
    }
  else if (has_end (row))
    {
      first.height -= GAP / 2 + measure_height (end, width);
      second = (GtkAllocation){ 0, first.height + GAP / 2, width, measure_height (end, width) };
    }

  gtk_widget_size_allocate (gtk_widget_get_first_child (row), &first, -1);
  if (has_end (row))
    gtk_widget_size_allocate (end, &second, -1);
}

GtkLayoutManager *
mm_row_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
