/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-tile-row.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-spoken-name.h"

#define GAP 12

/* Kept free at each end of a grid for the arrows, which hang half outside it. A single line keeps
 * its width, to line up with other rows, and the arrows lie over its ends. */
#define GUTTER 14

struct _MmTileRow
{
  GtkWidget parent_instance;

  guint most_columns;
  guint most_lines;
  gboolean squarish;
  MmTileFunc make;
  gpointer data;

  GPtrArray *tiles; /* NULL where none has been made yet */
  GtkWidget *back;
  GtkWidget *more;
  guint chosen;
  guint shown;   /* a tile on the page in view */
  guint told[2]; /* the first and the last of "paged" */
};

G_DEFINE_FINAL_TYPE (MmTileRow, mm_tile_row, GTK_TYPE_WIDGET)

static guint activated_signal;
static guint reached_signal;
static guint paged_signal;

typedef struct
{
  guint first;
  guint n_tiles;
  guint columns;
  guint lines;
  int tile_width;
} Page;

static int
measure_tiles (MmTileRow *self, GtkOrientation orientation, int for_size)
{
  int most = 0;

  for (guint i = 0; i < self->tiles->len; i++)
    if (self->tiles->pdata[i] != NULL)
      {
        int least;

        gtk_widget_measure (self->tiles->pdata[i], orientation, for_size, &least, NULL, NULL, NULL);
        most = MAX (most, least);
      }

  return most;
}

static Page
fit_page (MmTileRow *self, int width)
{
  int least = measure_tiles (self, GTK_ORIENTATION_HORIZONTAL, -1);
  guint room = CLAMP ((width + GAP) / (least + GAP), 1, (int) self->most_columns);
  Page page = { .n_tiles = CLAMP (self->tiles->len, 1, room * self->most_lines) };

  g_assert (room > 0 && page.n_tiles > 0);

  /* Lines of even length, and a last page that is full. */
  page.lines = (page.n_tiles + room - 1) / room;
  g_assert (page.lines > 0);
  page.columns = (page.n_tiles + page.lines - 1) / page.lines;
  page.first =
      MIN (self->shown - self->shown % page.n_tiles, MAX (self->tiles->len, 1) - page.n_tiles);
  page.tile_width = MAX (
      least, (width + GAP) / (int) (page.lines > 1 || !self->squarish ? page.columns : room) - GAP);

  return page;
}

static Page
find_page (MmTileRow *self, int width)
{
  Page page = fit_page (self, width);

  return page.n_tiles < self->tiles->len && self->most_lines > 1
             ? fit_page (self, width - 2 * GUTTER)
             : page;
}

static void
clicked_cb (MmTileRow *self, GtkWidget *button)
{
  guint position;

  if (g_ptr_array_find (self->tiles, gtk_widget_get_parent (button), &position))
    g_signal_emit (self, activated_signal, 0, position);
}

/* A check box has a state of its own. */
static void
mark (MmTileRow *self, guint position)
{
  MmTile *tile = self->tiles->pdata[position];

  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (mm_tile_get_button (tile))) !=
      GTK_ACCESSIBLE_ROLE_CHECKBOX)
    mm_tile_set_chosen (tile, position == self->chosen);
}

/* Makes every tile that could share a page with POSITION, whatever the width. */
static void
turn_to (MmTileRow *self, guint position)
{
  guint span = self->most_columns * self->most_lines;
  GtkWidget *next = self->back; /* the arrows lie over the tiles */

  self->shown = position;
  for (guint i = self->tiles->len; i-- > 0;)
    {
      if (self->tiles->pdata[i] == NULL && i + span > position && i < position + span)
        {
          MmTile *tile = self->tiles->pdata[i] = self->make (i, self->data);

          mark (self, i);
          g_signal_connect_object (mm_tile_get_button (tile), "clicked", G_CALLBACK (clicked_cb),
                                   self, G_CONNECT_SWAPPED);
          gtk_widget_insert_before (GTK_WIDGET (tile), GTK_WIDGET (self), next);
        }
      if (self->tiles->pdata[i] != NULL)
        next = self->tiles->pdata[i];
    }

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* The last page shares tiles with the one before, and must not turn under the pointer. */
static void
show (MmTileRow *self, guint position)
{
  Page page = find_page (self, gtk_widget_get_width (GTK_WIDGET (self)));

  if (position - page.first >= page.n_tiles)
    turn_to (self, position);
}

static void
turn_page_cb (MmTileRow *self, GtkWidget *button)
{
  Page page = find_page (self, gtk_widget_get_width (GTK_WIDGET (self)));
  guint end = page.first + page.n_tiles;

  /* The last page leads round to the first, for a switch that can only go on. */
  turn_to (self, button == self->back ? MAX (page.first, 1) - 1 : end % self->tiles->len);
}

static gboolean
focus_tile (MmTileRow *self, guint position)
{
  if (position >= self->tiles->len)
    return FALSE;

  show (self, position);
  gtk_widget_set_child_visible (self->tiles->pdata[position], TRUE);

  return gtk_widget_grab_focus (self->tiles->pdata[position]);
}

static gboolean
is_reachable (MmTileRow *self, guint position)
{
  return position < self->tiles->len && (self->tiles->pdata[position] == NULL ||
                                         gtk_widget_get_sensitive (self->tiles->pdata[position]));
}

static gboolean
reach (MmTileRow *self, guint position)
{
  if (!is_reachable (self, position))
    return FALSE;

  g_signal_emit (self, reached_signal, 0, position);

  return focus_tile (self, position);
}

/* The first that can be reached from FROM, going round by STEP. */
static gboolean
reach_next (MmTileRow *self, guint from, guint step)
{
  for (guint i = 1; i <= self->tiles->len; i++)
    if (is_reachable (self, (from + i * step) % self->tiles->len))
      return reach (self, (from + i * step) % self->tiles->len);

  return FALSE;
}

static gboolean
mm_tile_row_grab_focus (GtkWidget *widget)
{
  return focus_tile (MM_TILE_ROW (widget), MM_TILE_ROW (widget)->chosen);
}

static gboolean
mm_tile_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MmTileRow *self = MM_TILE_ROW (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  Page page = find_page (self, gtk_widget_get_width (widget));
  guint at = self->shown;

  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (widget);

  g_ptr_array_find (self->tiles, gtk_widget_get_focus_child (widget), &at);
  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
    {
      guint step = (direction == GTK_DIR_RIGHT) != mirrored ? 1 : self->tiles->len - 1;

      return reach_next (self, at, step);
    }

  if (page.lines > 1 && (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN))
    return reach (self, direction == GTK_DIR_UP ? at - page.columns : at + page.columns);

  return FALSE;
}

static gboolean
reach_end_cb (GtkWidget *widget, GVariant *last, gpointer data)
{
  MmTileRow *self = MM_TILE_ROW (widget);

  return g_variant_get_boolean (last) ? reach_next (self, 0, self->tiles->len - 1)
                                      : reach_next (self, self->tiles->len - 1, 1);
}

static GtkSizeRequestMode
mm_tile_row_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_tile_row_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  MmTileRow *self = MM_TILE_ROW (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = measure_tiles (self, orientation, -1);
      *natural = (*minimum + GAP) * (int) CLAMP (self->tiles->len, 1, self->most_columns) - GAP;
    }
  else
    {
      Page page = find_page (self, for_size < 0 ? G_MAXINT16 : for_size);

      *minimum =
          (measure_tiles (self, orientation, page.tile_width) + GAP) * (int) page.lines - GAP;
      *natural = MAX (*minimum, self->squarish ? page.tile_width * (int) page.lines : 0);
    }
}

/* X counts from where the reading starts. */
static void
place (GtkWidget *child, gboolean shown, GtkAllocation box, int row_width)
{
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    box.x = row_width - box.x - box.width;

  gtk_widget_set_child_visible (child, shown);
  if (shown)
    gtk_widget_size_allocate (child, &box, -1);
}

static void
mm_tile_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmTileRow *self = MM_TILE_ROW (widget);
  Page page = find_page (self, width);
  int step_x = page.tile_width + GAP;
  int step_y = (height + GAP) / (int) page.lines;
  GtkRequisition arrow;

  for (guint i = 0; i < self->tiles->len; i++)
    if (self->tiles->pdata[i] != NULL)
      {
        guint at = MIN (i - page.first, page.n_tiles);
        guint line = at / page.columns;
        guint in_line = MIN (page.columns, page.n_tiles - line * page.columns);
        int x = (width + GAP - (int) in_line * step_x) / 2 + (int) (at % page.columns) * step_x;

        place (self->tiles->pdata[i], at < page.n_tiles,
               (GtkAllocation){ x, (int) line * step_y, page.tile_width, step_y - GAP }, width);
      }

  for (int i = 0; i < 2; i++)
    {
      GtkWidget *button = i == 0 ? self->back : self->more;

      gtk_widget_get_preferred_size (button, &arrow, NULL);
      place (button, i == 0 ? page.first > 0 : page.n_tiles < self->tiles->len,
             (GtkAllocation){ i * width - arrow.width / 2, (height - arrow.height) / 2, arrow.width,
                              arrow.height },
             width);
    }

  if (self->told[0] != page.first || self->told[1] != page.first + page.n_tiles - 1)
    {
      self->told[0] = page.first;
      self->told[1] = page.first + page.n_tiles - 1;
      g_signal_emit (self, paged_signal, 0, self->told[0], self->told[1]);
    }
}

static void
tile_free (gpointer tile)
{
  if (tile != NULL)
    gtk_widget_unparent (tile);
}

static void
mm_tile_row_dispose (GObject *object)
{
  MmTileRow *self = MM_TILE_ROW (object);

  g_clear_pointer (&self->tiles, g_ptr_array_unref);
  g_clear_pointer (&self->back, gtk_widget_unparent);
  g_clear_pointer (&self->more, gtk_widget_unparent);

  G_OBJECT_CLASS (mm_tile_row_parent_class)->dispose (object);
}

static void
mm_tile_row_class_init (MmTileRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_tile_row_dispose;
  widget_class->focus = mm_tile_row_focus;
  widget_class->grab_focus = mm_tile_row_grab_focus;
  widget_class->get_request_mode = mm_tile_row_get_request_mode;
  widget_class->measure = mm_tile_row_measure;
  widget_class->size_allocate = mm_tile_row_size_allocate;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, reach_end_cb, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, reach_end_cb, "b", TRUE);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  activated_signal = g_signal_new ("activated", MM_TYPE_TILE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  paged_signal = g_signal_new ("paged", MM_TYPE_TILE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  reached_signal = g_signal_new ("reached", MM_TYPE_TILE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static GtkWidget *
add_arrow (MmTileRow *self, const char *icon, const char *name)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  mm_name_icon_button (button, name);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_add_css_class (button, "mm-page-arrow");
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (turn_page_cb), self);

  return button;
}

static void
mm_tile_row_init (MmTileRow *self)
{
  self->tiles = g_ptr_array_new_with_free_func (tile_free);
  self->back = add_arrow (self, "go-previous-symbolic", _ ("Previous Page"));
  self->more = add_arrow (self, "go-next-symbolic", _ ("Next Page"));
}

MmTileRow *
mm_tile_row_new (const char *name, guint columns, guint lines, MmTileFunc make, gpointer data)
{
  MmTileRow *self = g_object_new (MM_TYPE_TILE_ROW, NULL);

  self->most_columns = columns;
  self->most_lines = lines;
  self->make = make;
  self->data = data;
  mm_set_spoken_name (GTK_WIDGET (self), name);

  return self;
}

void
mm_tile_row_fill (MmTileRow *self, guint n_tiles, guint chosen)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  GPtrArray *old = self->tiles;

  self->tiles = g_ptr_array_new_with_free_func (tile_free);
  g_ptr_array_set_size (self->tiles, (int) n_tiles);
  self->chosen = chosen;
  turn_to (self, chosen);

  /* Before the old tiles go, or GTK would send the focus somewhere else. */
  if (had_focus)
    focus_tile (self, chosen);
  g_ptr_array_unref (old);
}

void
mm_tile_row_prefer_squares (MmTileRow *self)
{
  self->squarish = TRUE;
}

void
mm_tile_row_set_enter_action (MmTileRow *self, const char *action)
{
  GtkEventController *enter = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (enter, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (enter),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_named_action_new (action)));
  gtk_widget_add_controller (GTK_WIDGET (self), enter);
}

MmTile *
mm_tile_row_get_tile (MmTileRow *self, guint position)
{
  return position < self->tiles->len ? self->tiles->pdata[position] : NULL;
}

GtkWidget *
mm_tile_row_get_next_page_button (MmTileRow *self)
{
  return self->more;
}

void
mm_tile_row_show_page (MmTileRow *self, guint last)
{
  Page page;

  turn_to (self, last);

  /* At once, so that one of them can take the focus. */
  page = find_page (self, gtk_widget_get_width (GTK_WIDGET (self)));
  for (guint i = page.first; i < page.first + page.n_tiles; i++)
    gtk_widget_set_child_visible (self->tiles->pdata[i], TRUE);
}

void
mm_tile_row_choose (MmTileRow *self, guint position)
{
  guint before = self->chosen;

  if (position == before)
    return;

  self->chosen = position;
  mark (self, before);
  show (self, position);
  mark (self, position);
}
