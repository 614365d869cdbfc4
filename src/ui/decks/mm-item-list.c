/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-item-list.h"

#include "ui/a11y/mm-host-reader.h"
#include "ui/widgets/mm-widget-utils.h"

#define INDEX_KEY "mm-index"
#define PAGE 8

/* More would hold up a frame. */
#define MOST_NEW_ITEMS 12

struct _MmItemList
{
  GtkWidget parent_instance;

  const MmItemKind *kind;
  gpointer data;
  guint n_items;
  guint current; /* its item lasts when it is out of view, so that the focus does */
  GtkWidget *tail;
  MmItemList *previous;
  MmItemList *next;

  guint columns;
  int line_height;
  GtkViewport *viewport; /* while mapped */
  gboolean reveal;
  guint update_id;
};

G_DEFINE_FINAL_TYPE (MmItemList, mm_item_list, GTK_TYPE_WIDGET)

static guint reached_signal;
static guint activated_signal;

/* The tail comes after every item. */
static guint
get_index (GtkWidget *child)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (child), INDEX_KEY)) - 1;
}

static GtkWidget *
find_child_from (MmItemList *self, guint index)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));

  while (child != NULL && get_index (child) < index)
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static gboolean
has_item (MmItemList *self, guint index)
{
  GtkWidget *child = find_child_from (self, index);

  return child != NULL && get_index (child) == index;
}

static void
clicked_cb (MmItemList *self, GtkWidget *item)
{
  gtk_widget_grab_focus (item);
  g_signal_emit (self, activated_signal, 0, get_index (item), FALSE);
}

static GtkWidget *
ensure_item (MmItemList *self, guint index)
{
  GtkWidget *item;

  if (has_item (self, index))
    return find_child_from (self, index);

  item = self->kind->make ();
  self->kind->show (item, index, self->data);
  g_object_set_data (G_OBJECT (item), INDEX_KEY, GUINT_TO_POINTER (index + 1));
  g_signal_connect_swapped (item, "clicked", G_CALLBACK (clicked_cb), self);
  gtk_widget_insert_before (item, GTK_WIDGET (self), find_child_from (self, index));

  return item;
}

static void
remove_items_outside (MmItemList *self, guint first, guint end)
{
  GtkWidget *next;

  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self)); item != self->tail;
       item = next)
    {
      guint index = get_index (item);

      next = gtk_widget_get_next_sibling (item);
      if (index >= self->n_items || ((index < first || index >= end) && index != self->current))
        gtk_widget_unparent (item);
    }
}

static GtkAdjustment *
get_adjustment (MmItemList *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport));
}

/* Within what is scrolled. */
static double
get_top (MmItemList *self)
{
  graphene_point_t top;

  return gtk_widget_compute_point (GTK_WIDGET (self), gtk_viewport_get_child (self->viewport),
                                   &GRAPHENE_POINT_INIT (0, 0), &top)
             ? (double) top.y
             : 0;
}

/* With the first line comes what stands just above it, such as a heading. */
static void
reveal_current (MmItemList *self)
{
  guint line = self->current / self->columns;
  double top = get_top (self) + (double) line * self->line_height;
  double bottom = top + self->line_height;
  double page = gtk_adjustment_get_page_size (get_adjustment (self));

  /* An item that was just added is out of reach until the list has been laid out again. */
  if (page <= 0 || (int) (line + 1) * self->line_height > gtk_widget_get_height (GTK_WIDGET (self)))
    return;

  self->reveal = FALSE;
  if (line == 0)
    top = bottom <= page ? 0 : MAX (bottom - page, top - self->line_height / 3.0);
  gtk_adjustment_clamp_page (get_adjustment (self), top, bottom);
}

/* Says whether there are more to make. */
static gboolean
update_items (MmItemList *self)
{
  double top;
  double bottom;
  guint first;
  guint end;
  guint n_new = 0;

  if (self->viewport == NULL || self->line_height == 0)
    return FALSE;
  if (self->reveal)
    reveal_current (self);

  top = gtk_adjustment_get_value (get_adjustment (self)) - get_top (self);
  bottom = top + gtk_adjustment_get_page_size (get_adjustment (self));
  first = (guint) (MAX (top, 0) / self->line_height) * self->columns;
  end = MIN ((guint) (MAX (bottom + self->line_height, 0) / self->line_height) * self->columns,
             self->n_items);

  remove_items_outside (self, first, end);
  for (guint i = first; i < end && n_new < MOST_NEW_ITEMS; i++)
    {
      n_new += !has_item (self, i);
      ensure_item (self, i);
    }

  return n_new == MOST_NEW_ITEMS;
}

static gboolean
update_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  if (update_items (self))
    return G_SOURCE_CONTINUE;

  self->update_id = 0;
  return G_SOURCE_REMOVE;
}

/* Just before the next layout, as no widget may be added during one. */
static void
queue_update (MmItemList *self)
{
  if (self->update_id == 0)
    self->update_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), update_cb, NULL, NULL);
}

static void
mm_item_list_map (GtkWidget *widget)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  GTK_WIDGET_CLASS (mm_item_list_parent_class)->map (widget);

  self->viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT));
  gtk_viewport_set_scroll_to_focus (self->viewport, FALSE);
  g_signal_connect_swapped (get_adjustment (self), "notify", G_CALLBACK (queue_update), self);
  queue_update (self);
}

static void
mm_item_list_unmap (GtkWidget *widget)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  g_signal_handlers_disconnect_by_data (get_adjustment (self), self);
  self->viewport = NULL;

  GTK_WIDGET_CLASS (mm_item_list_parent_class)->unmap (widget);
}

static int
measure_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);

  return least;
}

/* What every item needs. */
static int
measure_items (MmItemList *self, GtkOrientation orientation)
{
  int largest = 0;

  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self)); item != self->tail;
       item = gtk_widget_get_next_sibling (item))
    largest = MAX (largest, measure_least (item, orientation, -1));

  return largest;
}

static guint
count_columns (MmItemList *self, int width)
{
  int item_width = measure_items (self, GTK_ORIENTATION_HORIZONTAL);

  if (item_width == 0)
    return 1;

  return width < 0 ? self->kind->most_columns
                   : CLAMP ((guint) (width / item_width), 1, self->kind->most_columns);
}

/* The tail lies where the next item would, and reaches to the end of its line. */
static GtkAllocation
find_place (MmItemList *self, GtkWidget *child, guint columns, int width)
{
  guint index = MIN (get_index (child), self->n_items);
  int column = (int) (index % columns);
  int left = width * column / (int) columns;
  int right = child == self->tail ? width : width * (column + 1) / (int) columns;
  GtkAllocation place = { left, (int) (index / columns) * self->line_height, right - left,
                          self->line_height };

  if (child == self->tail)
    place.height = MAX (
        place.height,
        measure_least (
            child, GTK_ORIENTATION_VERTICAL,
            width < 0 ? -1
                      : MAX (place.width, measure_least (child, GTK_ORIENTATION_HORIZONTAL, -1))));
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    place.x = width - right;

  return place;
}

static GtkSizeRequestMode
mm_item_list_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_item_list_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (measure_items (self, orientation),
                      self->tail != NULL ? measure_least (self->tail, orientation, -1) : 0);
    }
  else
    {
      guint columns = count_columns (self, for_size);

      self->line_height = measure_items (self, orientation);
      *minimum = (int) ((self->n_items + columns - 1) / columns) * self->line_height;
      if (self->tail != NULL)
        {
          GtkAllocation tail = find_place (self, self->tail, columns, for_size);

          *minimum = tail.y + tail.height;
        }
    }

  *natural = *minimum;
}

static void
mm_item_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  self->columns = count_columns (self, width);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkAllocation place = find_place (self, child, self->columns, width);

      gtk_widget_size_allocate (child, &place, -1);
    }

  queue_update (self);
}

static gboolean
focus_item (MmItemList *self, guint index)
{
  if (self->n_items == 0)
    return self->tail != NULL && gtk_widget_grab_focus (self->tail);

  self->reveal = TRUE;
  queue_update (self);

  return gtk_widget_grab_focus (ensure_item (self, MIN (index, self->n_items - 1)));
}

static gboolean
mm_item_list_grab_focus (GtkWidget *widget)
{
  return focus_item (MM_ITEM_LIST (widget), MM_ITEM_LIST (widget)->current);
}

/* A click moves the focus too. */
static void
mm_item_list_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  GTK_WIDGET_CLASS (mm_item_list_parent_class)->set_focus_child (widget, child);

  if (child != NULL && child != self->tail)
    {
      self->current = get_index (child);
      g_signal_emit (self, reached_signal, 0, self->current);
    }
}

/* With the empty places in the last line. */
static int
count_places (MmItemList *self)
{
  return (int) ((self->n_items + self->columns - 1) / self->columns * self->columns);
}

static gboolean
move (MmItemList *self, int step)
{
  int target = (int) self->current + step;
  int last = (int) self->n_items - 1;

  if (target < 0 && self->previous != NULL && self->previous->n_items > 0)
    return focus_item (self->previous, MAX (0, count_places (self->previous) + target));
  if (self->next != NULL && (step == 1 ? target > last : target >= count_places (self)))
    return focus_item (self->next, MAX (0, target - MAX (1, count_places (self))));

  target = MAX (0, MIN (target, last));

  return target != (int) self->current && focus_item (self, target);
}

/* A listener cannot see the columns, and would miss all but one of them. */
static int
get_line_step (MmItemList *self)
{
  return mm_host_reader_get () == MM_READER_NONE ? (int) self->columns : 1;
}

static gboolean
mm_item_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MmItemList *self = MM_ITEM_LIST (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  if (!mm_has_focus_within (GTK_WIDGET (self)))
    return focus_item (self, self->current);

  switch (direction)
    {
    case GTK_DIR_UP:
      return (self->current >= (guint) get_line_step (self) || self->previous != NULL) &&
             move (self, -get_line_step (self));
    case GTK_DIR_DOWN:
      return move (self, get_line_step (self));
    case GTK_DIR_LEFT:
    case GTK_DIR_RIGHT:
      return self->kind->most_columns > 1 &&
             move (self, (direction == GTK_DIR_LEFT) == mirrored ? 1 : -1);
    default:
      return FALSE;
    }
}

static gboolean
jump_cb (GtkWidget *widget, GVariant *lines, gpointer data)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  move (self, g_variant_get_int32 (lines) * (int) self->columns);

  return GDK_EVENT_STOP;
}

/* A button would act a quarter of a second later, and what is typed meanwhile would be lost. */
static gboolean
key_pressed_cb (MmItemList *self, guint key, guint code, GdkModifierType state)
{
  gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (self->n_items == 0 || !(enter || key == GDK_KEY_space || key == GDK_KEY_KP_Space))
    return GDK_EVENT_PROPAGATE;

  g_signal_emit (self, activated_signal, 0, self->current, enter);

  return GDK_EVENT_STOP;
}

static void
mm_item_list_dispose (GObject *object)
{
  MmItemList *self = MM_ITEM_LIST (object);

  self->n_items = 0;
  g_clear_pointer (&self->tail, gtk_widget_unparent);
  remove_items_outside (self, 0, 0);

  G_OBJECT_CLASS (mm_item_list_parent_class)->dispose (object);
}

static void
mm_item_list_class_init (MmItemListClass *klass)
{
  static const int all_lines = 1000000;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_item_list_dispose;
  widget_class->map = mm_item_list_map;
  widget_class->unmap = mm_item_list_unmap;
  widget_class->get_request_mode = mm_item_list_get_request_mode;
  widget_class->measure = mm_item_list_measure;
  widget_class->size_allocate = mm_item_list_size_allocate;
  widget_class->focus = mm_item_list_focus;
  widget_class->grab_focus = mm_item_list_grab_focus;
  widget_class->set_focus_child = mm_item_list_set_focus_child;

  reached_signal = g_signal_new ("reached", MM_TYPE_ITEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  activated_signal = g_signal_new ("activated", MM_TYPE_ITEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);

  gtk_widget_class_set_css_name (widget_class, "items");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, jump_cb, "i", -all_lines);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, jump_cb, "i", all_lines);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, jump_cb, "i", -PAGE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, jump_cb, "i", PAGE);
}

static void
mm_item_list_init (MmItemList *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->columns = 1;
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

MmItemList *
mm_item_list_new (const MmItemKind *kind, gpointer data)
{
  MmItemList *self = g_object_new (MM_TYPE_ITEM_LIST, NULL);

  self->kind = kind;
  self->data = data;

  return self;
}

void
mm_item_list_set_tail (MmItemList *self, GtkWidget *tail)
{
  self->tail = tail;
  gtk_widget_set_parent (tail, GTK_WIDGET (self));
}

void
mm_item_list_join (MmItemList *self, MmItemList *next)
{
  self->next = next;
  next->previous = self;
}

void
mm_item_list_reload (MmItemList *self, guint n_items)
{
  gboolean had_focus = mm_has_focus_within (GTK_WIDGET (self));

  /* GTK would move the focus by itself, a frame after it has been placed. */
  if (had_focus && (self->current >= n_items || self->n_items == 0))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  if (n_items != self->n_items)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->n_items = n_items;
  self->current = MIN (self->current, MAX (n_items, 1) - 1);
  remove_items_outside (self, 0, n_items);
  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self)); item != self->tail;
       item = gtk_widget_get_next_sibling (item))
    self->kind->show (item, get_index (item), self->data);

  if (n_items > 0)
    ensure_item (self, self->current);
  if (had_focus && !mm_has_focus_within (GTK_WIDGET (self)))
    focus_item (self, self->current);
}

guint
mm_item_list_get_current (MmItemList *self)
{
  return self->current;
}

void
mm_item_list_set_current (MmItemList *self, guint index)
{
  if (index == self->current)
    return;

  self->current = index;
  self->reveal = TRUE;
  queue_update (self);
  ensure_item (self, index);
  if (mm_has_focus_within (GTK_WIDGET (self)))
    focus_item (self, index);
}
