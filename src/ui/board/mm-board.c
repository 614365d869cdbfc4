/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-board.h"

#include "render/mm-card-art.h"
#include "render/mm-places.h"

struct _MmBoard
{
  GtkWidget parent_instance;

  int zoom;
  MmSession *session;
  MmCanvas *canvas;
  MmCardGrid *grid;
  MmProportions proportions;
  MmLayout layout;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  guint wanted;                  /* the card to bring into view */
  gboolean revealing;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (MmBoard,
                               mm_board,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

/* Returns the scroll offset: if FOLLOW, the nearest that shows the card at START. */
static int
scroll (MmBoard *self, GtkOrientation orientation, int view, int whole, int start, gboolean follow)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];
  const MmLayout *layout = &self->layout;
  int side = orientation == GTK_ORIENTATION_HORIZONTAL ? layout->card_width : layout->card;
  double offset = gtk_adjustment_get_value (adjustment);

  if (follow)
    offset =
        MIN (MAX (offset, start + side + layout->gap - view), start - layout->gap - layout->gutter);

  g_signal_handlers_block_by_func (adjustment, gtk_widget_queue_allocate, self);
  gtk_adjustment_configure (adjustment, offset, 0, whole, layout->card / 2.0, view * 0.9, view);
  g_signal_handlers_unblock_by_func (adjustment, gtk_widget_queue_allocate, self);

  return (int) gtk_adjustment_get_value (adjustment);
}

static void
place (gpointer widget, MmRect rect)
{
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget, &(GtkAllocation){ rect.x, rect.y, rect.width, rect.height },
                            -1);
}

static void
mm_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmBoard *self = MM_BOARD (widget);
  MmLayout *layout = &self->layout;
  int card_before = layout->card;
  gboolean follow;
  MmRect rect;

  place (self->canvas, (MmRect){ 0, 0, width, height });
  place (self->grid, (MmRect){ 0, 0, width, height });
  if (layout->shape.n_cards == 0)
    return;

  *layout = mm_layout_new (layout->shape, self->proportions, width, height,
                           mm_places_measure (gtk_widget_get_pango_context (widget), width, height),
                           self->zoom);

  rect = mm_card_rect (layout, self->wanted);
  follow = self->revealing || layout->card != card_before;
  self->revealing = FALSE;
  layout->x -= scroll (self, GTK_ORIENTATION_HORIZONTAL, width, layout->width, rect.x, follow);
  layout->y -= scroll (self, GTK_ORIENTATION_VERTICAL, height, layout->height, rect.y, follow);

  /* The grid's own spacing cannot change during an allocation, so the one function that
   * places the painted cards also has the last word on the buttons. */
  mm_canvas_set_layout (self->canvas, layout);
  for (guint i = 0; i < layout->shape.n_cards; i++)
    place (mm_card_grid_get_button (self->grid, i), mm_card_rect (layout, i));
}

static void
pointed_cb (MmBoard *self)
{
  if (self->canvas == NULL)
    return;

  mm_canvas_set_marks (self->canvas, mm_card_grid_find (self->grid, GTK_STATE_FLAG_FOCUSED),
                       mm_card_grid_find (self->grid, GTK_STATE_FLAG_PRELIGHT));
}

static void
mm_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, MM_BOARD (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
mm_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkAdjustment **adjustment;

  if (id != PROP_HADJUSTMENT && id != PROP_VADJUSTMENT)
    return;

  adjustment = &MM_BOARD (object)->adjustments[id - PROP_HADJUSTMENT];
  if (g_set_object (adjustment, g_value_get_object (value)) && *adjustment != NULL)
    g_signal_connect_object (*adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_allocate),
                             object, G_CONNECT_SWAPPED);
}

static void
mm_board_dispose (GObject *object)
{
  MmBoard *self = MM_BOARD (object);

  if (self->canvas != NULL)
    {
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->canvas)));
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->grid)));
    }
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (mm_board_parent_class)->dispose (object);
}

static void
mm_board_class_init (MmBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mm_board_get_property;
  object_class->set_property = mm_board_set_property;
  object_class->dispose = mm_board_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = mm_board_size_allocate;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_board_init (MmBoard *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

MmBoard *
mm_board_new (MmSession *session)
{
  MmBoard *self = g_object_new (MM_TYPE_BOARD, NULL);

  self->canvas = mm_canvas_new ();
  self->session = session;
  gtk_widget_set_parent (GTK_WIDGET (self->canvas), GTK_WIDGET (self));

  return self;
}

static void
reveal (MmBoard *self, guint index)
{
  self->wanted = index;
  self->revealing = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* The focus moves before the old buttons go, or GTK would move it somewhere else. */
static void
replace_grid (MmBoard *self, MmUpdate update)
{
  MmCardGrid *old = self->grid;

  self->grid = mm_card_grid_new (self->session, &update);
  gtk_widget_set_parent (GTK_WIDGET (self->grid), GTK_WIDGET (self));
  g_signal_connect_object (self->grid, "pointed", G_CALLBACK (pointed_cb), self, G_CONNECT_SWAPPED);

  update.changes |= MM_CHANGE_BOARD | MM_CHANGE_NAMES;
  if (update.focus != MM_NO_CARD ||
      (old != NULL && gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))) == NULL))
    update.changes |= MM_CHANGE_FOCUS;
  update.focus = update.cursor;
  mm_card_grid_apply (self->grid, &update);

  if (old != NULL)
    gtk_widget_unparent (GTK_WIDGET (old));
}

void
mm_board_apply (MmBoard *self, const MmUpdate *update)
{
  if (update->changes & MM_CHANGE_BOARD)
    {
      self->layout = (MmLayout){ .shape = mm_game_get_shape (mm_round_get_game (update->round)) };
      self->proportions = mm_deck_get_proportions (mm_round_get_deck (update->round));
      gtk_widget_queue_resize (GTK_WIDGET (self));
    }

  if (self->zoom != update->preferences->zoom)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->zoom = update->preferences->zoom;

  mm_canvas_set_guides (self->canvas, update->shows_focus, update->shows_places);
  mm_canvas_apply (self->canvas, update);
  if (self->grid != NULL && mm_card_grid_suits (self->grid, update))
    mm_card_grid_apply (self->grid, update);
  else
    replace_grid (self, *update);

  if (update->event.kind == MM_EVENT_CHOICE)
    reveal (self, update->event.index);
  else if (update->changes & (MM_CHANGE_BOARD | MM_CHANGE_CURSOR))
    reveal (self, update->cursor);
  else if (update->changes & MM_CHANGE_SCAN && update->scan.first != MM_NO_STOP)
    reveal (self, update->scan.first);
}

MmCanvas *
mm_board_get_canvas (MmBoard *self)
{
  return self->canvas;
}

MmCardGrid *
mm_board_get_grid (MmBoard *self)
{
  return self->grid;
}

const MmLayout *
mm_board_get_layout (MmBoard *self)
{
  return &self->layout;
}
