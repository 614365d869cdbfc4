/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-item-list.h"

#include "ui/a11y/mm-first-focus.h"

#define INDEX_KEY "mm-index"
#define FIRST_ROWS 8
#define PAGE 8

struct _MmItemList
{
  GtkWidget parent_instance;

  MmItemFunc make_row;
  gpointer data;
  guint n_items;
  guint current; /* its row lasts when it is out of view, so that the focus does */
  int row_height;
  GtkAdjustment *adjustment;
  gboolean reveal;
  guint update_id;
};

G_DEFINE_FINAL_TYPE (MmItemList, mm_item_list, GTK_TYPE_WIDGET)

static guint
get_index (GtkWidget *row)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), INDEX_KEY));
}

static GtkWidget *
ensure_row (MmItemList *self, guint index)
{
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self));
  GtkWidget *row;

  while (next != NULL && get_index (next) < index)
    next = gtk_widget_get_next_sibling (next);
  if (next != NULL && get_index (next) == index)
    return next;

  row = self->make_row (self->data, index);
  g_object_set_data (G_OBJECT (row), INDEX_KEY, GUINT_TO_POINTER (index));
  gtk_widget_insert_before (row, GTK_WIDGET (self), next);

  return row;
}

static void
remove_rows_but (MmItemList *self, guint first, guint end, guint kept)
{
  GtkWidget *next;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self)); row != NULL; row = next)
    {
      next = gtk_widget_get_next_sibling (row);
      if ((get_index (row) < first || get_index (row) >= end) && get_index (row) != kept)
        gtk_widget_unparent (row);
    }
}

static void
update_rows (MmItemList *self)
{
  double page = self->adjustment != NULL ? gtk_adjustment_get_page_size (self->adjustment) : 0;
  guint first = 0;
  guint end = FIRST_ROWS;

  if (page > 0 && self->row_height > 0)
    {
      double top = (double) self->current * self->row_height;
      double value = gtk_adjustment_get_value (self->adjustment);

      /* A row that was just added is out of reach until the list has been laid out again. */
      if (self->reveal && top + self->row_height <= gtk_adjustment_get_upper (self->adjustment))
        {
          self->reveal = FALSE;
          value = CLAMP (value, top + self->row_height - page, top);
          gtk_adjustment_set_value (self->adjustment, value);
        }
      first = (guint) (MAX (value, 0) / self->row_height);
      end = (guint) ((value + page) / self->row_height) + 2;
    }

  remove_rows_but (self, first, end, self->current);
  for (guint i = first; i < MIN (end, self->n_items); i++)
    ensure_row (self, i);
}

static gboolean
update_cb (gpointer data)
{
  MM_ITEM_LIST (data)->update_id = 0;
  update_rows (data);

  return G_SOURCE_REMOVE;
}

/* The adjustment also changes during layout, when no widget may be added. */
static void
queue_update (MmItemList *self)
{
  if (self->update_id == 0)
    self->update_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update_cb, self, NULL);
}

static void
mm_item_list_realize (GtkWidget *widget)
{
  MmItemList *self = MM_ITEM_LIST (widget);
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);

  GTK_WIDGET_CLASS (mm_item_list_parent_class)->realize (widget);

  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), FALSE);
  self->adjustment = g_object_ref (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)));
  g_signal_connect_swapped (self->adjustment, "notify", G_CALLBACK (queue_update), self);
}

static void
mm_item_list_unrealize (GtkWidget *widget)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_clear_object (&self->adjustment);

  GTK_WIDGET_CLASS (mm_item_list_parent_class)->unrealize (widget);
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
  int largest = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (widget); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      gtk_widget_measure (row, orientation, -1, minimum, NULL, NULL, NULL);
      largest = MAX (largest, *minimum);
    }

  if (orientation == GTK_ORIENTATION_VERTICAL)
    self->row_height = MAX (self->row_height, largest);
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? (int) self->n_items * self->row_height : largest;
}

static void
mm_item_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int row_height = MM_ITEM_LIST (widget)->row_height;

  for (GtkWidget *row = gtk_widget_get_first_child (widget); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    gtk_widget_size_allocate (
        row, &(GtkAllocation){ 0, (int) get_index (row) * row_height, width, row_height }, -1);
}

gboolean
mm_item_list_focus (MmItemList *self, guint index)
{
  if (self->n_items == 0)
    return FALSE;

  self->current = MIN (index, self->n_items - 1);
  self->reveal = TRUE;
  mm_focus (gtk_widget_get_first_child (ensure_row (self, self->current)));
  update_rows (self);

  return TRUE;
}

gboolean
mm_item_list_find (MmItemList *self, GtkWidget *widget, guint *index)
{
  while (widget != NULL && gtk_widget_get_parent (widget) != GTK_WIDGET (self))
    widget = gtk_widget_get_parent (widget);

  if (widget != NULL)
    *index = get_index (widget);

  return widget != NULL;
}

/* A click moves the focus too. */
static void
mm_item_list_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (mm_item_list_parent_class)->set_focus_child (widget, child);

  if (child != NULL)
    MM_ITEM_LIST (widget)->current = get_index (child);
}

static gboolean
mm_item_list_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MmItemList *self = MM_ITEM_LIST (widget);
  GtkWidget *row = gtk_widget_get_focus_child (widget);

  if (row == NULL)
    return mm_item_list_focus (self, direction == GTK_DIR_DOWN ? 0 : self->current);
  if (direction == GTK_DIR_UP)
    return self->current > 0 && mm_item_list_focus (self, self->current - 1);
  if (direction == GTK_DIR_DOWN)
    return self->current + 1 < self->n_items && mm_item_list_focus (self, self->current + 1);

  return gtk_widget_child_focus (row, direction);
}

static gboolean
jump_cb (GtkWidget *widget, GVariant *step, gpointer data)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  return mm_item_list_focus (self, MAX (0, (int) self->current + g_variant_get_int32 (step)));
}

static void
mm_item_list_dispose (GObject *object)
{
  remove_rows_but (MM_ITEM_LIST (object), 0, 0, G_MAXUINT);

  G_OBJECT_CLASS (mm_item_list_parent_class)->dispose (object);
}

static void
mm_item_list_class_init (MmItemListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_item_list_dispose;
  widget_class->realize = mm_item_list_realize;
  widget_class->unrealize = mm_item_list_unrealize;
  widget_class->measure = mm_item_list_measure;
  widget_class->size_allocate = mm_item_list_size_allocate;
  widget_class->focus = mm_item_list_move_focus;
  widget_class->set_focus_child = mm_item_list_set_focus_child;

  gtk_widget_class_set_css_name (widget_class, "items");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, jump_cb, "i", -G_MAXINT / 2);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, jump_cb, "i", G_MAXINT / 2);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, jump_cb, "i", -PAGE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, jump_cb, "i", PAGE);
}

static void
mm_item_list_init (MmItemList *self)
{
}

MmItemList *
mm_item_list_new_in (AdwBin *bin, MmItemFunc make_row, gpointer data)
{
  MmItemList *self = g_object_new (MM_TYPE_ITEM_LIST, NULL);
  GtkWidget *frame =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self, "vexpand", TRUE, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "overflow", GTK_OVERFLOW_HIDDEN, "focusable", FALSE, NULL);

  self->make_row = make_row;
  self->data = data;
  gtk_widget_add_css_class (frame, "card");
  adw_bin_set_child (bin, frame);

  return self;
}

void
mm_item_list_reload (MmItemList *self, guint n_items)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  /* Not by the focus child, which a window forgets while another is active. */
  gboolean had_focus =
      root != NULL && mm_item_list_find (self, gtk_root_get_focus (root), &self->current);

  /* GTK would move the focus by itself, a frame after it has been placed. */
  if (had_focus)
    gtk_root_set_focus (root, NULL);

  remove_rows_but (self, 0, 0, G_MAXUINT);
  self->n_items = n_items;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (!had_focus || !mm_item_list_focus (self, self->current))
    update_rows (self);
}
