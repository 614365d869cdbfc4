/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-card-grid.h"

#include <glib/gi18n.h>

#include "game/mm-difficulty.h"
#include "speech/mm-phrases.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-first-focus.h"

struct _MmCardGrid
{
  GtkGrid parent_instance;

  MmRound *round;
  GtkWidget *buttons[MM_MAX_CARDS];
  char *names[MM_MAX_CARDS];
  guint n_cards;
  guint cursor;
  guint rename_id;
};

G_DEFINE_FINAL_TYPE (MmCardGrid, mm_card_grid, GTK_TYPE_GRID)

static guint moved_signal;
static guint pointed_signal;

static guint
index_of (MmCardGrid *self, GtkWidget *button)
{
  for (guint i = 0; i < self->n_cards; i++)
    if (self->buttons[i] == button)
      return i;

  return MM_NO_CARD;
}

static gboolean
is_matched (MmCardGrid *self, guint index)
{
  return mm_game_get_state (mm_round_get_game (self->round), index) == MM_CARD_MATCHED;
}

static gboolean
rename_card (MmCardGrid *self, guint index)
{
  GtkAccessible *button = GTK_ACCESSIBLE (self->buttons[index]);
  g_autofree char *name = mm_phrase_card (self->round, index);

  if (g_strcmp0 (name, self->names[index]) == 0)
    return FALSE;

  /* Only the accessible state: an insensitive button would lose the focus. */
  if (is_matched (self, index))
    gtk_accessible_update_state (button, GTK_ACCESSIBLE_STATE_DISABLED, TRUE, -1);
  gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  g_free (self->names[index]);
  self->names[index] = g_steal_pointer (&name);
  return TRUE;
}

gboolean
mm_card_grid_rename (MmCardGrid *self, gboolean by_player)
{
  guint focused = index_of (self, gtk_widget_get_focus_child (GTK_WIDGET (self)));

  for (guint i = 0; i < self->n_cards; i++)
    if (i != focused)
      rename_card (self, i);

  /* Orca cuts off its speech when the focused widget is renamed, so the card under the focus
   * keeps its name until the player acts or moves on. A braille reader needs the time too. */
  if (!by_player || focused == MM_NO_CARD || !rename_card (self, focused))
    return FALSE;

  mm_compat_refresh_braille (self->buttons[focused]);
  return TRUE;
}

static void
rename_idle_cb (gpointer data)
{
  MmCardGrid *self = data;

  self->rename_id = 0;
  mm_card_grid_rename (self, FALSE);
}

static void
mm_card_grid_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  MmCardGrid *self = MM_CARD_GRID (widget);

  GTK_WIDGET_CLASS (mm_card_grid_parent_class)->set_focus_child (widget, child);

  if (index_of (self, child) != MM_NO_CARD)
    self->cursor = index_of (self, child);

  /* Not at once: Orca 43 speaks the rename of a card that the focus is just leaving. */
  if (self->rename_id == 0 && self->round != NULL)
    self->rename_id = g_idle_add_once (rename_idle_cb, self);
}

/* Tab goes through the unmatched cards, and then out of the board. */
static gboolean
mm_card_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MmCardGrid *self = MM_CARD_GRID (widget);
  gboolean inside = gtk_widget_get_focus_child (widget) != NULL;
  int step = direction == GTK_DIR_TAB_FORWARD ? 1 : -1;
  int from_outside = step > 0 ? -1 : (int) self->n_cards;

  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    for (int i = (inside ? (int) self->cursor : from_outside) + step;
         i >= 0 && i < (int) self->n_cards; i += step)
      if (!is_matched (self, i))
        {
          mm_card_grid_focus_card (self, i);
          return TRUE;
        }

  return !inside && gtk_widget_grab_focus (widget);
}

static gboolean
mm_card_grid_grab_focus (GtkWidget *widget)
{
  MmCardGrid *self = MM_CARD_GRID (widget);

  return self->n_cards > 0 && gtk_widget_grab_focus (self->buttons[self->cursor]);
}

static void
clicked_cb (MmCardGrid *self, GtkWidget *button)
{
  mm_round_choose (self->round, index_of (self, button));
}

static void
state_flags_changed_cb (MmCardGrid *self, GtkStateFlags before, GtkWidget *button)
{
  if ((before ^ gtk_widget_get_state_flags (button)) &
      (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_PRELIGHT))
    g_signal_emit (self, pointed_signal, 0);
}

static void
mm_card_grid_dispose (GObject *object)
{
  MmCardGrid *self = MM_CARD_GRID (object);

  self->n_cards = 0;
  g_clear_object (&self->round);
  g_clear_handle_id (&self->rename_id, g_source_remove);
  for (guint i = 0; i < MM_MAX_CARDS; i++)
    g_clear_pointer (&self->names[i], g_free);

  G_OBJECT_CLASS (mm_card_grid_parent_class)->dispose (object);
}

static void
mm_card_grid_class_init (MmCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_card_grid_dispose;
  widget_class->focus = mm_card_grid_focus;
  widget_class->grab_focus = mm_card_grid_grab_focus;
  widget_class->set_focus_child = mm_card_grid_set_focus_child;

  /* With the grid and grid-cell roles, Orca never speaks a rename. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  moved_signal = g_signal_new ("moved", MM_TYPE_CARD_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  pointed_signal = g_signal_new ("pointed", MM_TYPE_CARD_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mm_card_grid_init (MmCardGrid *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
}

static void
add_button (MmCardGrid *self, guint index, guint columns)
{
  /* Under a name of its own, no theme gives it a look or a least size. */
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "css-name", "card", NULL);

  self->buttons[index] = button;
  g_clear_pointer (&self->names[index], g_free);
  rename_card (self, index);

  g_signal_connect_object (button, "clicked", G_CALLBACK (clicked_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (button, "state-flags-changed", G_CALLBACK (state_flags_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_grid_attach (GTK_GRID (self), button, (int) (index % columns), (int) (index / columns), 1, 1);
}

void
mm_card_grid_set_round (MmCardGrid *self, MmRound *round)
{
  MmShape shape = mm_game_get_shape (mm_round_get_game (round));
  guint n_old = self->n_cards;

  g_set_object (&self->round, round);
  for (guint i = 0; i < shape.n_cards; i++)
    add_button (self, i, shape.columns);
  self->n_cards = shape.n_cards;
  self->cursor = 0;

  /* The focus moves before the old buttons go, or GTK would move it somewhere else. */
  mm_focus (GTK_WIDGET (self));
  while (n_old-- > 0)
    gtk_grid_remove (GTK_GRID (self), gtk_widget_get_first_child (GTK_WIDGET (self)));
}

MmRound *
mm_card_grid_get_round (MmCardGrid *self)
{
  return self->round;
}

guint
mm_card_grid_get_cursor (MmCardGrid *self)
{
  return self->cursor;
}

void
mm_card_grid_focus_card (MmCardGrid *self, guint index)
{
  gtk_widget_grab_focus (mm_card_grid_get_button (self, index));
  g_signal_emit (self, moved_signal, 0);
}

guint
mm_card_grid_find (MmCardGrid *self, GtkStateFlags state)
{
  for (guint i = 0; i < self->n_cards; i++)
    if (gtk_widget_get_state_flags (self->buttons[i]) & state)
      return i;

  return MM_NO_CARD;
}

GtkWidget *
mm_card_grid_get_button (MmCardGrid *self, guint index)
{
  g_assert (index < self->n_cards);

  return self->buttons[index];
}
