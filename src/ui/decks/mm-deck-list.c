/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-deck-list.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "library/mm-shelving.h"
#include "speech/mm-deck-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/board/mm-art.h"
#include "ui/decks/mm-deck-rows.h"
#include "ui/decks/mm-export-flow.h"
#include "ui/decks/mm-item-list.h"
#include "ui/dialogs/mm-print.h"
#include "ui/widgets/mm-alert.h"
#include "ui/widgets/mm-dialog.h"

#define COVER_WIDTH 200
#define COVER_HEIGHT 120

struct _MmDeckList
{
  AdwBin parent_instance;

  MmItemList *list;
  MmLibrary *library;
  GSettings *settings;
  GListModel *items;
  MmDeckItem *chosen; /* the one that the latest button or key was for */
};

G_DEFINE_FINAL_TYPE (MmDeckList, mm_deck_list, ADW_TYPE_BIN)

static guint edit_signal;

static MmDialog *
get_dialog (MmDeckList *self)
{
  return MM_DIALOG (gtk_widget_get_root (GTK_WIDGET (self)));
}

static MmShelf
choose (MmDeckList *self, GtkWidget *button)
{
  guint index = 0;

  mm_item_list_find (self->list, button, &index);
  g_clear_object (&self->chosen);
  self->chosen = g_list_model_get_item (self->items, index);

  return mm_deck_item_get_shelf (self->chosen);
}

/* Reads the chosen deck afresh, or says why it cannot be played. */
static MmDeck *
open_chosen (MmDeckList *self)
{
  g_autoptr (GError) error = NULL;
  MmDeck *deck = mm_library_open (self->library, mm_deck_item_get_id (self->chosen), &error);

  if (deck == NULL)
    mm_dialog_tell (get_dialog (self), error->message);

  return deck;
}

static void
leave_for (MmDeckList *self, const char *action)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (get_dialog (self)));
  g_autoptr (MmDeck) deck = open_chosen (self);

  if (deck == NULL)
    return;

  gtk_window_destroy (GTK_WINDOW (get_dialog (self)));
  gtk_widget_activate_action (GTK_WIDGET (window), action, "s", mm_deck_get_id (deck));
}

static void
play (MmDeckList *self)
{
  leave_for (self, "win.play-deck");
}

static void
practise (MmDeckList *self)
{
  leave_for (self, "win.practise");
}

static void
edit (MmDeckList *self)
{
  g_signal_emit (self, edit_signal, 0, self->chosen);
}

static void
export_chosen (MmDeckList *self)
{
  g_autoptr (MmDeck) deck = open_chosen (self);

  if (deck != NULL)
    mm_export_flow_start (get_dialog (self), deck);
}

static void
print (MmDeckList *self)
{
  g_autoptr (MmDeck) deck = open_chosen (self);

  if (deck != NULL)
    mm_print_deck (GTK_WINDOW (get_dialog (self)), deck);
}

static void
move_to_bin (MmDeckList *self)
{
  g_autofree char *title = mm_isolate (mm_deck_item_get_title (self->chosen));
  g_autofree char *text = g_strdup_printf (_ ("Deleted the deck “%s”."), title);
  g_autoptr (GError) error = NULL;

  if (mm_shelving_delete (self->library, self->chosen, &error))
    mm_dialog_offer_undo (get_dialog (self), text, "decks.undo");
  else
    /* Translators: %s is a sentence that says why. */
    mm_dialog_say (get_dialog (self), _ ("The deck could not be deleted. %s"), error->message);
}

void
mm_deck_list_restore (MmDeckList *self, MmDeckItem *binned)
{
  g_autoptr (GError) error = NULL;
  MmDeckItem *item = mm_shelving_restore (self->library, binned, &error);

  if (item == NULL)
    {
      /* Translators: %s is a sentence that says why. */
      mm_dialog_say (get_dialog (self), _ ("The deck could not be brought back. %s"),
                     error->message);
      return;
    }

  mm_message_bar_dismiss (mm_dialog_get_messages (get_dialog (self)));
  mm_deck_list_focus (self, mm_deck_item_get_id (item));
  mm_announce (GTK_WIDGET (self), _ ("The deck is back."));
}

void
mm_deck_list_undo (MmDeckList *self)
{
  g_autoptr (MmDeckItem) latest =
      g_list_model_get_item (mm_library_get_shelf (self->library, MM_SHELF_BIN), 0);

  if (latest != NULL)
    mm_deck_list_restore (self, latest);
  else
    mm_announce (GTK_WIDGET (self), _ ("There is nothing to undo."));
}

static void
row_cb (MmDeckList *self, GtkWidget *button)
{
  (choose (self, button) == MM_SHELF_DRAFTS ? edit : play) (self);
}

static void
edit_cb (MmDeckList *self, GtkWidget *button)
{
  choose (self, button);
  edit (self);
}

static void
delete_cb (MmDeckList *self, GtkWidget *button)
{
  choose (self, button);
  move_to_bin (self);
}

/* The deck's page. A built-in deck has only the first three of its buttons. */
static void
page_cb (MmDeckList *self, GtkWidget *button)
{
  gboolean own = choose (self, button) == MM_SHELF_OWN;
  g_autofree char *detail = mm_deck_item_describe (self->chosen);
  GtkWidget *cover = mm_art_new (COVER_WIDTH, COVER_HEIGHT);

  mm_art_show_cover (MM_ART (cover), mm_deck_item_get_cover (self->chosen));
  mm_alert_present (self, mm_deck_item_get_title (self->chosen), cover, detail,
                    (const MmAlertButton[]){
                        { _ ("_Play"), G_CALLBACK (play) },
                        { _ ("Practise _Hard Pairs"), G_CALLBACK (practise) },
                        { _ ("P_rint…"), G_CALLBACK (print) },
                        { own ? _ ("_Edit…") : NULL, G_CALLBACK (edit) },
                        { _ ("E_xport…"), G_CALLBACK (export_chosen) },
                        { _ ("_Delete"), G_CALLBACK (move_to_bin), TRUE },
                        { NULL },
                    });
}

static gboolean
key_cb (GtkWidget *widget, GVariant *key, gpointer data)
{
  MmDeckList *self = MM_DECK_LIST (widget);

  if (choose (self, gtk_root_get_focus (gtk_widget_get_root (widget))) == MM_SHELF_BUILT_IN)
    mm_announce (widget, _ ("A built-in deck cannot be changed."));
  else
    (g_variant_get_uint32 (key) == GDK_KEY_Delete ? move_to_bin : edit) (self);

  return GDK_EVENT_STOP;
}

static GtkWidget *
make_row (gpointer data, guint index)
{
  MmDeckList *self = data;
  g_autoptr (MmDeckItem) item = g_list_model_get_item (self->items, index);
  g_autofree char *current = g_settings_get_string (self->settings, "deck");
  g_autofree char *title = mm_isolate (mm_deck_item_get_title (item));
  GtkWidget *row = mm_deck_row_new (item, g_str_equal (current, mm_deck_item_get_id (item)),
                                    G_CALLBACK (row_cb), self);

  /* Translators: these three are buttons; %s is the title of a deck. */
  if (mm_deck_item_get_shelf (item) == MM_SHELF_OWN)
    mm_row_add_button (row, "document-edit-symbolic", g_strdup_printf (_ ("Edit %s"), title),
                       G_CALLBACK (edit_cb), self);
  if (mm_deck_item_get_shelf (item) == MM_SHELF_DRAFTS)
    mm_row_add_button (row, "user-trash-symbolic", g_strdup_printf (_ ("Delete %s"), title),
                       G_CALLBACK (delete_cb), self);
  else
    mm_row_add_button (row, "view-more-symbolic", g_strdup_printf (_ ("More for %s"), title),
                       G_CALLBACK (page_cb), self);

  return row;
}

static void
reload (MmDeckList *self)
{
  mm_item_list_reload (self->list, g_list_model_get_n_items (self->items));
}

gboolean
mm_deck_list_focus (MmDeckList *self, const char *id)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->items); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (self->items, i);

      if (g_str_equal (mm_deck_item_get_id (item), id))
        return mm_item_list_focus (self->list, i);
    }

  return FALSE;
}

/* Not sooner, so that Undo leaves the choice of deck as it was. */
static void
mm_deck_list_unrealize (GtkWidget *widget)
{
  MmDeckList *self = MM_DECK_LIST (widget);
  g_autofree char *current = g_settings_get_string (self->settings, "deck");

  g_signal_handlers_disconnect_by_data (self->items, self);
  if (mm_library_lookup (self->library, MM_SHELF_BIN, current) != NULL &&
      mm_library_lookup (self->library, MM_SHELF_OWN, current) == NULL)
    g_settings_reset (self->settings, "deck");

  GTK_WIDGET_CLASS (mm_deck_list_parent_class)->unrealize (widget);
}

static void
mm_deck_list_finalize (GObject *object)
{
  MmDeckList *self = MM_DECK_LIST (object);

  g_clear_object (&self->chosen);
  g_clear_object (&self->items);
  g_clear_object (&self->settings);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (mm_deck_list_parent_class)->finalize (object);
}

static void
mm_deck_list_class_init (MmDeckListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_deck_list_finalize;
  widget_class->unrealize = mm_deck_list_unrealize;

  edit_signal = g_signal_new ("edit", MM_TYPE_DECK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, MM_TYPE_DECK_ITEM);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, key_cb, "u", GDK_KEY_Delete);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, key_cb, "u", GDK_KEY_F2);
}

static void
mm_deck_list_init (MmDeckList *self)
{
  self->list = mm_item_list_new_in (ADW_BIN (self), make_row, self);
}

void
mm_deck_list_set_up (MmDeckList *self, MmPlayer *player)
{
  static const MmShelf order[] = { MM_SHELF_DRAFTS, MM_SHELF_OWN, MM_SHELF_BUILT_IN };
  GListStore *shelves = g_list_store_new (G_TYPE_LIST_MODEL);

  self->library = g_object_ref (mm_player_get_library (player));
  self->settings = g_object_ref (mm_player_get_settings (player));
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    g_list_store_append (shelves, mm_library_get_shelf (self->library, order[i]));

  self->items = G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (shelves)));
  g_signal_connect_swapped (self->items, "items-changed", G_CALLBACK (reload), self);
  reload (self);
}
