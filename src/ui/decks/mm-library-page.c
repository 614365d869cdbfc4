/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-library-page.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/decks/mm-deck-grid.h"
#include "ui/widgets/mm-widget-utils.h"

struct _MmLibraryPage
{
  GtkBox parent_instance;

  GtkMenuButton *add;
  GtkWidget *bin;
  AdwBin *own_place;
  AdwBin *built_in_place;
  GtkWidget *drop_zone;

  MmItemList *own;
  MmItemList *built_in;
  MmItemList *current;
};

G_DEFINE_FINAL_TYPE (MmLibraryPage, mm_library_page, GTK_TYPE_BOX)

static void
reached_cb (MmLibraryPage *self, guint index, MmItemList *grid)
{
  self->current = grid;
}

static void
activated_cb (GtkWidget *grid, guint index, gboolean by_enter)
{
  gtk_widget_activate_action (grid, by_enter ? "decks.play" : "decks.open", NULL);
}

/* The key is for a deck only while that has the focus. */
static gboolean
deck_key_cb (GtkWidget *widget, GVariant *action, gpointer data)
{
  MmLibraryPage *self = MM_LIBRARY_PAGE (widget);

  return mm_has_focus_within (GTK_WIDGET (self->current)) &&
         gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
}

static gboolean
mm_library_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MM_LIBRARY_PAGE (widget)->current));
}

static void
mm_library_page_class_init (MmLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mm_library_page_grab_focus;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, deck_key_cb, "s", "decks.rename");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, deck_key_cb, "s", "decks.delete");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_b, GDK_ALT_MASK, "decks.bin", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "decks.undo",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmLibraryPage, add);
  gtk_widget_class_bind_template_child (widget_class, MmLibraryPage, bin);
  gtk_widget_class_bind_template_child (widget_class, MmLibraryPage, own_place);
  gtk_widget_class_bind_template_child (widget_class, MmLibraryPage, built_in_place);
  gtk_widget_class_bind_template_child (widget_class, MmLibraryPage, drop_zone);
}

static void
mm_library_page_init (MmLibraryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_set_spoken_name (GTK_WIDGET (self->add), _ ("Add"));
  mm_compat_hush_menu_page (GTK_WIDGET (gtk_menu_button_get_popover (self->add)));
  mm_name_icon_button (self->bin, _ ("Bin"));
  mm_set_spoken_name (self->drop_zone,
                      _ ("Import Files. You can also paste photos, sounds or a list."));
}

static MmItemList *
add_grid (MmLibraryPage *self, AdwBin *place, MmItemList *grid, const char *name)
{
  mm_set_spoken_name (GTK_WIDGET (grid), name);
  g_signal_connect_swapped (grid, "reached", G_CALLBACK (reached_cb), self);
  g_signal_connect (grid, "activated", G_CALLBACK (activated_cb), NULL);
  adw_bin_set_child (place, GTK_WIDGET (grid));

  return grid;
}

MmLibraryPage *
mm_library_page_new (MmLibrary *library)
{
  MmLibraryPage *self = g_object_new (MM_TYPE_LIBRARY_PAGE, NULL);

  self->own =
      add_grid (self, self->own_place, mm_deck_grid_new (library, MM_SHELF_OWN), _ ("Your Decks"));
  self->built_in = add_grid (self, self->built_in_place,
                             mm_deck_grid_new (library, MM_SHELF_BUILT_IN), _ ("Built In"));
  self->current = self->own;
  mm_item_list_set_tail (self->own, self->drop_zone);
  mm_item_list_join (self->own, self->built_in);
  g_object_bind_property (mm_library_get_shelf (library, MM_SHELF_BIN), "n-items", self->bin,
                          "visible", G_BINDING_SYNC_CREATE);

  return self;
}

const char *
mm_library_page_get_current (MmLibraryPage *self)
{
  MmDeckItem *item =
      gtk_widget_is_focus (self->drop_zone) ? NULL : mm_deck_grid_get_current (self->current);

  return item != NULL ? mm_deck_item_get_id (item) : NULL;
}

void
mm_library_page_set_current (MmLibraryPage *self, const char *id)
{
  if (mm_deck_grid_set_current (self->own, id))
    self->current = self->own;
}
