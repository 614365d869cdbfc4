/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-page.h"

#include <math.h>

#include "ui/widgets/mm-widget-utils.h"

/* A page in the default window. */
#define PLAIN_WIDTH 960.0
#define PLAIN_HEIGHT 540.0

#define TALL 1.5

struct _MmPage
{
  GtkWidget parent_instance;

  double scale;
};

G_DEFINE_FINAL_TYPE (MmPage, mm_page, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
mm_page_get_request_mode (GtkWidget *page)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_page_measure (GtkWidget *page,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  gboolean down = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (page); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least;

      gtk_widget_measure (child, orientation, down ? for_size : -1, &least, NULL, NULL, NULL);
      *minimum = down ? *minimum + least : MAX (*minimum, least);
    }
  *natural = *minimum;
}

static double
get_scale (MmPage *self, GtkWidget *child)
{
  return gtk_widget_has_css_class (child, "mm-magnified") ? self->scale : 1;
}

/* Drawings are kept as pixels, which a new scale would blur. */
static void
redraw_all (GtkWidget *widget)
{
  gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    redraw_all (child);
}

/* In the page's pixels. */
static int
measure_height (GtkWidget *child, int width, double scale)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, (int) (width / scale), &least, NULL, NULL,
                      NULL);

  return (int) ceil (least * scale);
}

/* A tall page has room to spare, so there a caption that wraps need not move the board. */
static int
find_share (MmPage *self, GtkWidget *child, int width, int height)
{
  gboolean roomy = child == gtk_widget_get_last_child (GTK_WIDGET (self)) && height >= TALL * width;

  return MAX (measure_height (child, width, get_scale (self, child)), roomy ? height / 6 : 0);
}

static void
mm_page_size_allocate (GtkWidget *page, int width, int height, int baseline)
{
  MmPage *self = MM_PAGE (page);
  double room = MAX (1, floor (8 * MIN (width / PLAIN_WIDTH, height / PLAIN_HEIGHT)) / 8);
  int spare = height;
  int y = 0;

  if (room != self->scale)
    redraw_all (page);
  self->scale = room;

  for (GtkWidget *child = gtk_widget_get_first_child (page); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    spare -= find_share (self, child, width, height);

  for (GtkWidget *child = gtk_widget_get_first_child (page); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      double scale = get_scale (self, child);
      int share = find_share (self, child, width, height);
      GskTransform *place;

      if (!gtk_widget_should_layout (child))
        continue;
      if (gtk_widget_get_vexpand (child))
        share += MAX (spare, 0);

      place = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (0, (float) y));
      gtk_widget_allocate (child, (int) (width / scale), (int) (share / scale), -1,
                           gsk_transform_scale (place, (float) scale, (float) scale));
      y += share;
    }
}

static void
mm_page_dispose (GObject *object)
{
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (mm_page_parent_class)->dispose (object);
}

static void
mm_page_class_init (MmPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_page_dispose;
  widget_class->get_request_mode = mm_page_get_request_mode;
  widget_class->measure = mm_page_measure;
  widget_class->size_allocate = mm_page_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_page_init (MmPage *self)
{
}
