/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-item-list.h"

#include "ui/a11y/mm-first-focus.h"

#define BATCH 16
#define PAGE 8

struct _MmItemList
{
  GtkBox parent_instance;

  MmItemFunc make_row;
  gpointer data;
  guint n_items;
  GPtrArray *rows; /* the first items, as far as they are made */
  guint current;
  GtkAdjustment *adjustment;
  guint grow_id;
};

G_DEFINE_FINAL_TYPE (MmItemList, mm_item_list, GTK_TYPE_BOX)

static void
insert_row (MmItemList *self, guint index)
{
  GtkWidget *row = self->make_row (self->data, index);

  gtk_box_insert_child_after (GTK_BOX (self), row, index > 0 ? self->rows->pdata[index - 1] : NULL);
  g_ptr_array_insert (self->rows, (int) index, row);
}

static void
grow_to (MmItemList *self, guint n_rows)
{
  while (self->rows->len < MIN (n_rows, self->n_items))
    insert_row (self, self->rows->len);
}

static void
grow_cb (gpointer data)
{
  MmItemList *self = data;
  double page = gtk_adjustment_get_page_size (self->adjustment);

  self->grow_id = 0;
  if (gtk_adjustment_get_value (self->adjustment) + 1.5 * page >
      gtk_adjustment_get_upper (self->adjustment))
    grow_to (self, self->rows->len + BATCH);
}

/* The adjustment changes during layout, when no widget may be added. */
static void
scrolled_cb (MmItemList *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->grow_id == 0)
    self->grow_id = g_idle_add_once (grow_cb, self);
}

static void
mm_item_list_realize (GtkWidget *widget)
{
  MmItemList *self = MM_ITEM_LIST (widget);
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);

  GTK_WIDGET_CLASS (mm_item_list_parent_class)->realize (widget);

  self->adjustment =
      g_object_ref (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)));
  g_signal_connect_swapped (self->adjustment, "notify", G_CALLBACK (scrolled_cb), self);
}

static void
mm_item_list_unrealize (GtkWidget *widget)
{
  MmItemList *self = MM_ITEM_LIST (widget);

  g_clear_handle_id (&self->grow_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_clear_object (&self->adjustment);

  GTK_WIDGET_CLASS (mm_item_list_parent_class)->unrealize (widget);
}

/* Drawing a row decodes its pictures, so rows out of view are left out. */
static void
mm_item_list_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmItemList *self = MM_ITEM_LIST (widget);
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  for (guint i = 0; i < self->rows->len; i++)
    if (gtk_widget_compute_bounds (self->rows->pdata[i], viewport, &bounds) &&
        bounds.origin.y + bounds.size.height > 0 &&
        bounds.origin.y < (float) gtk_widget_get_height (viewport))
      gtk_widget_snapshot_child (widget, self->rows->pdata[i], snapshot);
}

/* A row that was just made has no place to scroll to until it is laid out. */
static gboolean
reveal_cb (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  MmItemList *self = data;
  GtkWidget *viewport = gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (row, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    {
      double top = bounds.origin.y;

      gtk_adjustment_set_value (
          self->adjustment,
          CLAMP (gtk_adjustment_get_value (self->adjustment),
                 top + bounds.size.height - gtk_adjustment_get_page_size (self->adjustment), top));
    }

  return G_SOURCE_REMOVE;
}

gboolean
mm_item_list_focus (MmItemList *self, guint index)
{
  GtkWidget *row;

  if (self->n_items == 0)
    return FALSE;

  self->current = MIN (index, self->n_items - 1);
  grow_to (self, self->current + 1);
  row = self->rows->pdata[self->current];
  mm_focus (gtk_widget_get_focusable (row) ? row : gtk_widget_get_first_child (row));
  gtk_widget_add_tick_callback (row, reveal_cb, self, NULL);

  return TRUE;
}

gboolean
mm_item_list_find (MmItemList *self, GtkWidget *widget, guint *index)
{
  while (widget != NULL && gtk_widget_get_parent (widget) != GTK_WIDGET (self))
    widget = gtk_widget_get_parent (widget);

  return widget != NULL && g_ptr_array_find (self->rows, widget, index);
}

static gboolean
mm_item_list_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MmItemList *self = MM_ITEM_LIST (widget);
  GtkWidget *row = gtk_widget_get_focus_child (widget);

  if (!mm_item_list_find (self, row, &self->current))
    return mm_item_list_focus (self, direction == GTK_DIR_UP     ? G_MAXUINT
                                     : direction == GTK_DIR_DOWN ? 0
                                                                 : self->current);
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

  mm_item_list_find (self, gtk_widget_get_focus_child (widget), &self->current);

  return mm_item_list_focus (self, MAX (0, (int) self->current + g_variant_get_int32 (step)));
}

static void
mm_item_list_finalize (GObject *object)
{
  g_ptr_array_unref (MM_ITEM_LIST (object)->rows);

  G_OBJECT_CLASS (mm_item_list_parent_class)->finalize (object);
}

static void
mm_item_list_class_init (MmItemListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_item_list_finalize;
  widget_class->realize = mm_item_list_realize;
  widget_class->unrealize = mm_item_list_unrealize;
  widget_class->snapshot = mm_item_list_snapshot;
  widget_class->focus = mm_item_list_move_focus;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, jump_cb, "i", -G_MAXINT16);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, jump_cb, "i", G_MAXINT16);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, jump_cb, "i", -PAGE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, jump_cb, "i", PAGE);
}

static void
mm_item_list_init (MmItemList *self)
{
  self->rows = g_ptr_array_new ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "items");
}

void
mm_item_list_set_func (MmItemList *self, MmItemFunc make_row, gpointer data)
{
  self->make_row = make_row;
  self->data = data;
}

void
mm_item_list_splice (MmItemList *self, guint position, guint n_removed, guint n_added)
{
  guint n_rows = self->rows->len;

  for (guint i = 0; i < n_removed && position < self->rows->len; i++)
    {
      GtkWidget *row = g_ptr_array_steal_index (self->rows, position);

      /* GTK would move the focus by itself, a frame after the caller has placed it. */
      if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == row)
        gtk_root_set_focus (gtk_widget_get_root (row), NULL);
      gtk_box_remove (GTK_BOX (self), row);
    }

  self->n_items += n_added - n_removed;
  for (guint i = 0; i < n_added && position + i < self->rows->len; i++)
    insert_row (self, position + i);
  grow_to (self, MAX (n_rows, BATCH));

  gtk_widget_set_visible (GTK_WIDGET (self), self->n_items > 0);
}
