/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-columns.h"

#include "ui/widgets/mm-widget-utils.h"

#define GAP 12

struct _MmColumns
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MmColumns, mm_columns, GTK_TYPE_WIDGET)

/* CHILD, or the next after it that is visible. */
static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_get_visible (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static GtkWidget *
get_first (GtkWidget *self)
{
  return skip_hidden (gtk_widget_get_first_child (self));
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

/* The largest least size among N children, from CHILD on. */
static int
measure_children (GtkWidget *child, int n, GtkOrientation orientation, int for_size)
{
  int most = 0;

  for (; child != NULL && n > 0; child = get_next (child), n--)
    {
      int least;

      gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
      most = MAX (most, least);
    }

  return most;
}

static int
count_children (GtkWidget *self)
{
  int n = 0;

  for (GtkWidget *child = get_first (self); child != NULL; child = get_next (child))
    n++;

  return MAX (n, 1);
}

/* Returns the height that is needed at this WIDTH. If it PLACES the children, the last line gets
 * the SPARE height. */
static int
lay_out (GtkWidget *self, int width, gboolean places, int spare)
{
  int least = measure_children (get_first (self), G_MAXINT, GTK_ORIENTATION_HORIZONTAL, -1);
  int n_children = count_children (self);
  int n_columns = n_children;
  GtkAllocation box = { .y = -GAP };
  int position = 0;

  while (n_columns > 1 && n_columns * (least + GAP) - GAP > width)
    n_columns = (n_columns + 1) / 2;
  box.width = MAX (least, (width + GAP) / n_columns - GAP);

  for (GtkWidget *child = get_first (self); child != NULL; child = get_next (child))
    {
      int column = position++ % n_columns;

      if (column == 0)
        {
          box.y += box.height + GAP;
          box.height = measure_children (child, n_columns, GTK_ORIENTATION_VERTICAL, box.width);
          box.height += position + n_columns > n_children ? spare : 0;
        }

      box.x = column * (width + GAP) / n_columns;
      if (gtk_widget_get_direction (self) == GTK_TEXT_DIR_RTL)
        box.x = width - box.x - box.width;
      if (places)
        gtk_widget_size_allocate (child, &box, -1);
    }

  return MAX (0, box.y + box.height);
}

static GtkSizeRequestMode
mm_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_columns_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = lay_out (widget, for_size < 0 ? G_MAXINT16 : for_size, FALSE, 0);
      return;
    }

  *minimum = measure_children (get_first (widget), G_MAXINT, orientation, -1);
  *natural = count_children (widget) * (*minimum + GAP) - GAP;
}

static void
mm_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE, MAX (0, height - lay_out (widget, width, FALSE, 0)));
}

static gboolean
mm_columns_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidgetClass *parent_class = GTK_WIDGET_CLASS (mm_columns_parent_class);
  gboolean down = direction == GTK_DIR_DOWN;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!down && direction != GTK_DIR_UP)
    return parent_class->focus (widget, direction);
  if (child != NULL && gtk_widget_child_focus (child, direction))
    return TRUE;

  /* As Tab would, but from the next child on. */
  if (child == NULL)
    child = down ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  else
    child = down ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  while (child != NULL &&
         !gtk_widget_child_focus (child, down ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD))
    child = down ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);

  return child != NULL;
}

static void
mm_columns_dispose (GObject *object)
{
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (mm_columns_parent_class)->dispose (object);
}

static void
mm_columns_class_init (MmColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_columns_dispose;
  widget_class->focus = mm_columns_focus;
  widget_class->get_request_mode = mm_columns_get_request_mode;
  widget_class->measure = mm_columns_measure;
  widget_class->size_allocate = mm_columns_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_columns_init (MmColumns *self)
{
}

GtkWidget *
mm_columns_new (void)
{
  return g_object_new (MM_TYPE_COLUMNS, NULL);
}

void
mm_columns_append (GtkWidget *columns, GtkWidget *child)
{
  gtk_widget_set_parent (child, columns);
}
