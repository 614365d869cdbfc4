/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-bin-page.h"

#include "ui/decks/mm-deck-grid.h"

struct _MmBinPage
{
  GtkBox parent_instance;

  GtkLabel *hint;
  AdwBin *place;
  MmItemList *grid;
};

G_DEFINE_FINAL_TYPE (MmBinPage, mm_bin_page, GTK_TYPE_BOX)

static guint chosen_signal;

static void
activated_cb (MmBinPage *self)
{
  g_signal_emit (self, chosen_signal, 0, mm_deck_grid_get_current (self->grid));
}

static gboolean
mm_bin_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MM_BIN_PAGE (widget)->grid));
}

static void
mm_bin_page_class_init (MmBinPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mm_bin_page_grab_focus;
  chosen_signal = g_signal_new ("chosen", MM_TYPE_BIN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, MM_TYPE_DECK_ITEM);

  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/decks/mm-bin-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmBinPage, hint);
  gtk_widget_class_bind_template_child (widget_class, MmBinPage, place);
}

static void
mm_bin_page_init (MmBinPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mm_bin_page_new (MmLibrary *library)
{
  MmBinPage *self = g_object_new (MM_TYPE_BIN_PAGE, NULL);

  self->grid = mm_deck_grid_new (library, MM_SHELF_BIN);
  g_signal_connect_swapped (self->grid, "activated", G_CALLBACK (activated_cb), self);
  adw_bin_set_child (self->place, GTK_WIDGET (self->grid));

  return GTK_WIDGET (self);
}

const char *
mm_bin_page_get_hint (MmBinPage *self)
{
  return gtk_label_get_text (self->hint);
}
