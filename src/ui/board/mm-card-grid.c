/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-card-grid.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/a11y/mm-spoken-name.h"

/* A GtkButton acts on a key or an AT-SPI action up to 250 ms later, when a later choice may have
 * overtaken it. This one acts at once. */
G_DECLARE_FINAL_TYPE (MmCardButton, mm_card_button, MM, CARD_BUTTON, GtkButton)

struct _MmCardButton
{
  GtkButton parent_instance;

  gboolean activating; /* it is not the pointer that clicks */
};

G_DEFINE_FINAL_TYPE (MmCardButton, mm_card_button, GTK_TYPE_BUTTON)

static void
mm_card_button_activate (GtkButton *button)
{
  g_autoptr (MmCardButton) self = g_object_ref (MM_CARD_BUTTON (button));

  self->activating = TRUE;
  g_signal_emit_by_name (self, "clicked");
  self->activating = FALSE;
}

static void
mm_card_button_class_init (MmCardButtonClass *klass)
{
  GTK_BUTTON_CLASS (klass)->activate = mm_card_button_activate;

  /* Under a name of its own, no theme gives it a look or a least size. */
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "card");
}

static void
mm_card_button_init (MmCardButton *self)
{
  /* The session decides whether a click moves the focus. */
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}

struct _MmCardGrid
{
  GtkGrid parent_instance;

  MmSession *session;
  GPtrArray *buttons;
  GtkWidget *entry; /* the button that the focus comes back to */
  gboolean applying;
  MmReader brief_for;
};

G_DEFINE_FINAL_TYPE (MmCardGrid, mm_card_grid, GTK_TYPE_GRID)

static guint pointed_signal;

static guint
index_of (MmCardGrid *self, GtkWidget *button)
{
  guint index;

  return g_ptr_array_find (self->buttons, button, &index) ? index : MM_NO_CARD;
}

static void
mm_card_grid_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  MmCardGrid *self = MM_CARD_GRID (widget);

  GTK_WIDGET_CLASS (mm_card_grid_parent_class)->set_focus_child (widget, child);

  if (child != NULL)
    self->entry = child;
  /* A focus that leaves is told of by the window, which knows where it has gone. */
  if (!self->applying && self->session != NULL && child != NULL)
    mm_session_run (self->session, (MmCommand){ MM_VERB_FOCUS_CARD, index_of (self, child) });
}

static gboolean
mm_card_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean inside = gtk_widget_get_focus_child (widget) != NULL;
  MmCommand tab = { MM_VERB_TAB, direction == GTK_DIR_TAB_FORWARD ? 1 : -1 };

  if ((direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD) &&
      mm_session_run (MM_CARD_GRID (widget)->session, tab))
    return TRUE;

  return !inside && gtk_widget_grab_focus (widget);
}

static gboolean
mm_card_grid_grab_focus (GtkWidget *widget)
{
  MmCardGrid *self = MM_CARD_GRID (widget);

  return self->entry != NULL && gtk_widget_grab_focus (self->entry);
}

static void
clicked_cb (MmCardGrid *self, GtkWidget *button)
{
  mm_session_run (
      self->session,
      (MmCommand){ MM_CARD_BUTTON (button)->activating ? MM_VERB_CHOOSE_CARD : MM_VERB_CLICK_CARD,
                   index_of (self, button) });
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

  g_clear_object (&self->session);
  g_ptr_array_set_size (self->buttons, 0);
  self->entry = NULL;

  G_OBJECT_CLASS (mm_card_grid_parent_class)->dispose (object);
}

static void
mm_card_grid_finalize (GObject *object)
{
  g_ptr_array_unref (MM_CARD_GRID (object)->buttons);

  G_OBJECT_CLASS (mm_card_grid_parent_class)->finalize (object);
}

static void
mm_card_grid_class_init (MmCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_card_grid_dispose;
  G_OBJECT_CLASS (klass)->finalize = mm_card_grid_finalize;
  widget_class->focus = mm_card_grid_focus;
  widget_class->grab_focus = mm_card_grid_grab_focus;
  widget_class->set_focus_child = mm_card_grid_set_focus_child;

  pointed_signal = g_signal_new ("pointed", MM_TYPE_CARD_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mm_card_grid_init (MmCardGrid *self)
{
  self->buttons = g_ptr_array_new ();
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

/* Orca says "button" at every step, and "grayed" of a found card. Each version has one arrangement
 * of roles in which it says neither and still speaks a rename. */
static MmReader
find_brief_reader (const MmUpdate *update)
{
  return update->preferences->brief ? update->reader : MM_READER_NONE;
}

MmCardGrid *
mm_card_grid_new (MmSession *session, const MmUpdate *update)
{
  MmReader brief_for = find_brief_reader (update);
  MmCardGrid *self = g_object_new (
      MM_TYPE_CARD_GRID, "accessible-role",
      brief_for == MM_READER_OLD ? GTK_ACCESSIBLE_ROLE_LIST_BOX : GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  self->session = g_object_ref (session);
  self->brief_for = brief_for;
  mm_set_spoken_name (GTK_WIDGET (self), _ ("Board"));

  return self;
}

gboolean
mm_card_grid_suits (MmCardGrid *self, const MmUpdate *update)
{
  return self->brief_for == find_brief_reader (update);
}

static void
add_button (MmCardGrid *self, MmShape shape)
{
  /* Never a grid cell, whose renames Orca 43 and 46 do not speak. */
  GtkWidget *button = g_object_new (mm_card_button_get_type (), "accessible-role",
                                    self->brief_for == MM_READER_NEW ? GTK_ACCESSIBLE_ROLE_LIST_ITEM
                                                                     : GTK_ACCESSIBLE_ROLE_BUTTON,
                                    NULL);
  MmShapeCell cell = mm_shape_cell (shape, self->buttons->len);

  g_ptr_array_add (self->buttons, button);
  g_signal_connect_object (button, "clicked", G_CALLBACK (clicked_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (button, "state-flags-changed", G_CALLBACK (state_flags_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_grid_attach (GTK_GRID (self), button, (int) cell.column, (int) cell.row, 1, 1);
}

static void
rename_button (MmCardGrid *self, GtkWidget *button, const char *name, gboolean matched)
{
  if (g_strcmp0 (name, mm_get_spoken_name (button)) == 0)
    return;

  /* Only the accessible state: an insensitive button would lose the focus. */
  if (matched && self->brief_for == MM_READER_NONE)
    gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_DISABLED, TRUE, -1);
  mm_compat_forget_name (button);
  mm_set_spoken_name (button, name);

  if (gtk_widget_is_focus (button))
    mm_compat_refresh_braille (button);
}

void
mm_card_grid_apply (MmCardGrid *self, const MmUpdate *update)
{
  const MmGame *game = mm_round_get_game (update->round);
  MmShape shape = mm_game_get_shape (game);
  guint n_old = 0;

  self->applying = TRUE;

  if (update->changes & MM_CHANGE_BOARD)
    {
      n_old = self->buttons->len;
      g_ptr_array_set_size (self->buttons, 0);
      while (self->buttons->len < shape.n_cards)
        add_button (self, shape);
      self->entry = self->buttons->pdata[update->cursor];
    }

  for (guint i = 0; update->changes & MM_CHANGE_NAMES && i < shape.n_cards; i++)
    rename_button (self, self->buttons->pdata[i], update->names[i],
                   mm_game_get_state (game, i) == MM_CARD_MATCHED);

  if (update->changes & MM_CHANGE_FOCUS)
    {
      self->entry = self->buttons->pdata[update->focus];
      mm_compat_send_first_name (self->entry);
      mm_focus (GTK_WIDGET (self));
    }

  /* The focus moves before the old buttons go, or GTK would move it somewhere else. */
  while (n_old-- > 0)
    gtk_grid_remove (GTK_GRID (self), gtk_widget_get_first_child (GTK_WIDGET (self)));

  self->applying = FALSE;
}

guint
mm_card_grid_find (MmCardGrid *self, GtkStateFlags state)
{
  for (guint i = 0; i < self->buttons->len; i++)
    if (gtk_widget_get_state_flags (self->buttons->pdata[i]) & state)
      return i;

  return MM_NO_CARD;
}

GtkWidget *
mm_card_grid_get_button (MmCardGrid *self, guint index)
{
  g_assert (index < self->buttons->len);

  return self->buttons->pdata[index];
}
