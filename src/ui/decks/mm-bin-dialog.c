/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-bin-dialog.h"

#include "ui/a11y/mm-announcer.h"
#include "ui/decks/mm-deck-rows.h"
#include "ui/decks/mm-item-list.h"

struct _MmBinDialog
{
  MmDialog parent_instance;

  GtkLabel *hint;
  AdwBin *frame;
  MmItemList *list;
  GListModel *items; /* the library's */
};

G_DEFINE_FINAL_TYPE (MmBinDialog, mm_bin_dialog, MM_TYPE_DIALOG)

static guint chosen_signal;

static void
clicked_cb (MmBinDialog *self, GtkWidget *button)
{
  g_autoptr (MmBinDialog) held = g_object_ref (self);
  g_autoptr (MmDeckItem) item = NULL;
  guint index;

  mm_item_list_find (self->list, button, &index);
  item = g_list_model_get_item (self->items, index);
  g_signal_emit (held, chosen_signal, 0, item);
  gtk_window_destroy (GTK_WINDOW (held));
}

static GtkWidget *
make_row (gpointer data, guint index)
{
  g_autoptr (MmDeckItem) item = g_list_model_get_item (MM_BIN_DIALOG (data)->items, index);

  return mm_deck_row_new (item, FALSE, G_CALLBACK (clicked_cb), data);
}

static void
reload (MmBinDialog *self)
{
  mm_item_list_reload (self->list, g_list_model_get_n_items (self->items));
}

static void
mm_bin_dialog_class_init (MmBinDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", MM_TYPE_BIN_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, MM_TYPE_DECK_ITEM);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-bin-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmBinDialog, hint);
  gtk_widget_class_bind_template_child (widget_class, MmBinDialog, frame);
}

static void
mm_bin_dialog_init (MmBinDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->list = mm_item_list_new_in (self->frame, make_row, self);
}

MmBinDialog *
mm_bin_dialog_present (GtkWindow *parent, MmLibrary *library)
{
  MmBinDialog *self = g_object_new (MM_TYPE_BIN_DIALOG, NULL);

  self->items = mm_library_get_shelf (library, MM_SHELF_BIN);
  g_signal_connect_object (self->items, "items-changed", G_CALLBACK (reload), self,
                           G_CONNECT_SWAPPED);
  reload (self);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);
  mm_announce (GTK_WIDGET (self), gtk_label_get_text (self->hint));

  return self;
}
