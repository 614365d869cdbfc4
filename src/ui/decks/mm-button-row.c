/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-button-row.h"
#include "ui/widgets/mm-widget-utils.h"

#define GAP 6

struct _MmButtonRow
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MmButtonRow, mm_button_row, GTK_TYPE_WIDGET)

typedef struct
{
  int n;
  int least_width; /* of the widest child */
  int widest;
  int line_width; /* of all at their own widths */
  int height;
} Sizes;

static int
measure_width (GtkWidget *child)
{
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);

  return natural;
}

static Sizes
measure_children (GtkWidget *row)
{
  Sizes sizes = { .line_width = -GAP };

  for (GtkWidget *child = gtk_widget_get_first_child (row); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int width;
      int height;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
      sizes.n++;
      sizes.least_width = MAX (sizes.least_width, width);
      sizes.widest = MAX (sizes.widest, measure_width (child));
      sizes.line_width += measure_width (child) + GAP;
      sizes.height = MAX (sizes.height, height);
    }

  return sizes;
}

static GtkSizeRequestMode
mm_button_row_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_button_row_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  Sizes sizes = measure_children (widget);
  gboolean stacked = for_size >= 0 && for_size < sizes.line_width;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = stacked ? sizes.n * (sizes.height + GAP) - GAP : sizes.height;
    }
  else
    {
      *minimum = for_size >= 0 && for_size < sizes.n * (sizes.height + GAP) - GAP
                     ? sizes.line_width
                     : sizes.least_width;
      *natural = sizes.line_width;
    }
}

/* They have one width if there is room for that. */
static void
mm_button_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Sizes sizes = measure_children (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int equal = (width + GAP) / MAX (sizes.n, 1) - GAP;
  int start = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int own = equal >= sizes.widest
                    ? equal
                    : measure_width (child) + (width - sizes.line_width) / MAX (sizes.n, 1);
      GtkAllocation place = { mirrored ? width - start - own : start, 0, own, sizes.height };

      if (width < sizes.line_width)
        place = (GtkAllocation){ 0, start, width, sizes.height };
      gtk_widget_size_allocate (child, &place, -1);
      start += (width < sizes.line_width ? sizes.height : own) + GAP;
    }
}

static void
mm_button_row_dispose (GObject *object)
{
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (mm_button_row_parent_class)->dispose (object);
}

static void
mm_button_row_class_init (MmButtonRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_button_row_dispose;
  widget_class->get_request_mode = mm_button_row_get_request_mode;
  widget_class->measure = mm_button_row_measure;
  widget_class->size_allocate = mm_button_row_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_button_row_init (MmButtonRow *self)
{
}
