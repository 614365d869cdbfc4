/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-pair-list.h"

#include <glib/gi18n.h>

#include "speech/mm-deck-phrases.h"
#include "ui/decks/mm-deck-rows.h"
#include "ui/decks/mm-item-list.h"
#include "ui/widgets/mm-dialog.h"

struct _MmPairList
{
  AdwBin parent_instance;

  MmItemList *list;
  MmDeckEdit *edit;
};

G_DEFINE_FINAL_TYPE (MmPairList, mm_pair_list, ADW_TYPE_BIN)

static guint open_signal;

static guint
get_pair (MmPairList *self, guint index)
{
  return g_array_index (mm_deck_edit_get_shown (self->edit), guint, index);
}

static MmPairId
get_id (MmPairList *self, guint index)
{
  return mm_deck_get_pair_id (mm_deck_edit_get_deck (self->edit), get_pair (self, index));
}

static void
open_cb (MmPairList *self, GtkWidget *button)
{
  guint index;

  if (mm_item_list_find (self->list, button, &index))
    g_signal_emit (self, open_signal, 0, get_id (self, index));
}

static void
remove_cb (MmPairList *self, GtkWidget *button)
{
  GtkRoot *dialog = gtk_widget_get_root (GTK_WIDGET (self));
  g_autofree char *description = NULL;
  g_autofree char *text = NULL;
  guint index;

  if (!mm_item_list_find (self->list, button, &index))
    return;

  description = mm_pair_describe (mm_deck_edit_get_deck (self->edit), get_pair (self, index));
  /* Translators: %s is a pair, such as "dog and Hund". */
  text = g_strdup_printf (_ ("Removed %s."), description);
  mm_dialog_offer_undo (MM_DIALOG (dialog), text, "editor.undo");
  mm_deck_edit_remove_pair (self->edit, get_pair (self, index));
  if (gtk_root_get_focus (dialog) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (mm_dialog_get_messages (MM_DIALOG (dialog))),
                            GTK_DIR_TAB_FORWARD);
}

static gboolean
delete_key_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  remove_cb (MM_PAIR_LIST (widget), gtk_root_get_focus (gtk_widget_get_root (widget)));

  return GDK_EVENT_STOP;
}

static GtkWidget *
make_row (gpointer data, guint index)
{
  MmPairList *self = data;
  const MmDeck *deck = mm_deck_edit_get_deck (self->edit);
  GtkWidget *row = mm_pair_row_new (deck, get_pair (self, index), G_CALLBACK (open_cb), self);
  g_autofree char *description = mm_pair_describe (deck, get_pair (self, index));

  /* Translators: a button; %s is a pair, such as "dog and Hund". */
  mm_row_add_button (row, "user-trash-symbolic", g_strdup_printf (_ ("Remove %s"), description),
                     G_CALLBACK (remove_cb), self);

  return row;
}

static void
reload (MmPairList *self)
{
  mm_item_list_reload (self->list, mm_deck_edit_get_shown (self->edit)->len);
}

static void
mm_pair_list_class_init (MmPairListClass *klass)
{
  open_signal = g_signal_new ("open", MM_TYPE_PAIR_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_UINT64);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Delete, 0, delete_key_cb, NULL);
}

static void
mm_pair_list_init (MmPairList *self)
{
  self->list = mm_item_list_new_in (ADW_BIN (self), make_row, self);
}

void
mm_pair_list_set_edit (MmPairList *self, MmDeckEdit *edit)
{
  self->edit = edit;
  g_signal_connect_object (edit, "changed", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  reload (self);
}

gboolean
mm_pair_list_focus (MmPairList *self, MmPairId id)
{
  for (guint i = 0; i < mm_deck_edit_get_shown (self->edit)->len; i++)
    if (id == 0 || get_id (self, i) == id)
      return mm_item_list_focus (self->list, i);

  return FALSE;
}
