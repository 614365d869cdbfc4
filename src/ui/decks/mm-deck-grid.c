/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-deck-grid.h"

#include "base/mm-text.h"
#include "speech/mm-deck-phrases.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"
#include "ui/widgets/mm-label.h"

#define KEY "mm-shelf"
#define MOST_COLUMNS 6

/* Owned by the grid. */
typedef struct
{
  MmLibrary *library;
  GListModel *items;
  MmDeckItem *current; /* so that it is found again when the shelf changes */
} Shelf;

static void
shelf_free (gpointer data)
{
  Shelf *shelf = data;

  g_clear_object (&shelf->current);
  g_object_unref (shelf->library);
  g_free (shelf);
}

static void
add_label (GtkWidget *box, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkWidget *
make_tile (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
  GtkWidget *sound = mm_icon_new ("audio-volume-high-symbolic");

  gtk_box_append (GTK_BOX (box), mm_art_new (0, 0));
  add_label (box, "heading");
  gtk_box_append (GTK_BOX (box), line);
  add_label (line, "mm-detail");
  gtk_box_append (GTK_BOX (line), sound);
  gtk_widget_add_css_class (sound, "mm-detail");
  gtk_widget_add_css_class (button, "mm-plate");

  return button;
}

/* That a deck needs hearing is an icon, as the words would not fit. FACTS may be NULL. */
static void
show_facts (GtkWidget *line, const MmDeckFacts *facts)
{
  MmDeckFacts written = facts != NULL ? *facts : (MmDeckFacts){ 0 };
  g_autofree char *text = NULL;

  gtk_widget_set_visible (gtk_widget_get_last_child (line), written.needs_hearing);
  written.needs_hearing = FALSE;
  text = facts != NULL ? mm_describe_deck_facts (&written) : NULL;
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (line)), text != NULL ? text : "");
}

static void
show_tile (GtkWidget *button, guint index, gpointer data)
{
  const Shelf *shelf = data;
  g_autoptr (MmDeckItem) item = g_list_model_get_item (shelf->items, index);
  const MmDeckFacts *facts = mm_library_find_facts (shelf->library, item);
  g_autofree char *detail = facts != NULL ? mm_describe_deck_facts (facts) : NULL;
  g_autoptr (GString) name = g_string_new (mm_deck_item_get_title (item));
  GtkWidget *cover = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
  GtkWidget *title = gtk_widget_get_next_sibling (cover);

  if (g_object_get_data (G_OBJECT (button), "mm-item") != item)
    mm_art_show_cover (MM_ART (cover), mm_deck_item_get_cover (item));
  g_object_set_data_full (G_OBJECT (button), "mm-item", g_object_ref (item), g_object_unref);

  gtk_label_set_text (GTK_LABEL (title), name->str);
  show_facts (gtk_widget_get_next_sibling (title), facts);
  mm_add_item (name, ", ", g_strdup (detail));
  mm_set_spoken_name (button, name->str);
}

static void
reached_cb (Shelf *shelf, guint index)
{
  g_clear_object (&shelf->current);
  shelf->current = g_list_model_get_item (shelf->items, index);
}

/* The focus stays with its deck, or else in its place. */
static void
reload (MmItemList *grid)
{
  Shelf *shelf = g_object_get_data (G_OBJECT (grid), KEY);
  g_autoptr (MmDeckItem) current = g_steal_pointer (&shelf->current);

  mm_item_list_reload (grid, g_list_model_get_n_items (shelf->items));
  if (current == NULL || !mm_deck_grid_set_current (grid, mm_deck_item_get_id (current)))
    reached_cb (shelf, mm_item_list_get_current (grid));
}

MmItemList *
mm_deck_grid_new (MmLibrary *library, MmShelf which)
{
  static const MmItemKind tiles = { MOST_COLUMNS, make_tile, show_tile };
  Shelf *shelf = g_new (Shelf, 1);
  MmItemList *grid = mm_item_list_new (&tiles, shelf);

  *shelf = (Shelf){ g_object_ref (library), mm_library_get_shelf (library, which) };
  g_object_set_data_full (G_OBJECT (grid), KEY, shelf, shelf_free);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "mm-deck-grid");
  g_signal_connect_swapped (grid, "reached", G_CALLBACK (reached_cb), shelf);
  g_signal_connect_object (shelf->items, "items-changed", G_CALLBACK (reload), grid,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "prepared", G_CALLBACK (reload), grid, G_CONNECT_SWAPPED);
  reload (grid);

  return grid;
}

MmDeckItem *
mm_deck_grid_get_current (MmItemList *grid)
{
  return ((Shelf *) g_object_get_data (G_OBJECT (grid), KEY))->current;
}

/* The bin can have an id twice, so the search begins where the grid is. */
gboolean
mm_deck_grid_set_current (MmItemList *grid, const char *id)
{
  Shelf *shelf = g_object_get_data (G_OBJECT (grid), KEY);
  guint n_items = g_list_model_get_n_items (shelf->items);

  for (guint i = 0; i < n_items; i++)
    {
      guint index = (mm_item_list_get_current (grid) + i) % n_items;
      g_autoptr (MmDeckItem) item = g_list_model_get_item (shelf->items, index);

      if (g_str_equal (mm_deck_item_get_id (item), id))
        {
          mm_item_list_set_current (grid, index);
          reached_cb (shelf, index);
          return TRUE;
        }
    }

  return FALSE;
}
