/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-deck-list.h"

#include <glib/gi18n.h>

#include "app/mm-paths.h"
#include "deck/mm-builtin-decks.h"
#include "library/mm-deck-folder.h"
#include "library/mm-own-decks.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/decks/mm-deck-rows.h"
#include "ui/decks/mm-dialog-buttons.h"
#include "ui/decks/mm-export-flow.h"
#include "ui/decks/mm-item-list.h"

struct _MmDeckList
{
  AdwPreferencesGroup parent_instance;

  MmItemList *list;
  GSettings *settings;
  gboolean own;
  GPtrArray *decks;   /* an empty one stands in for each that cannot be read */
  GPtrArray *deleted; /* ids, the latest last */
};

G_DEFINE_FINAL_TYPE (MmDeckList, mm_deck_list, ADW_TYPE_PREFERENCES_GROUP)

static guint play_signal;
static guint edit_signal;

static MmDeck *
open_deck (const char *id, GError **error)
{
  g_autoptr (MmLibrary) library = mm_paths_open_library ();

  return mm_library_open (library, id, error);
}

static MmDialog *
get_dialog (MmDeckList *self)
{
  return MM_DIALOG (gtk_widget_get_root (GTK_WIDGET (self)));
}

static const char *
get_id (MmDeckList *self, GtkWidget *button)
{
  guint index;

  return mm_item_list_find (self->list, button, &index) ? mm_deck_get_id (self->decks->pdata[index])
                                                        : "";
}

/* Reads the button's deck afresh with LOAD, or says why it cannot. */
static MmDeck *
load_deck (MmDeckList *self, GtkWidget *button, MmDeck *(*load) (const char *, GError **) )
{
  g_autoptr (GError) error = NULL;
  MmDeck *deck = load (get_id (self, button), &error);

  if (deck == NULL)
    mm_dialog_say (get_dialog (self), "%s", error->message);

  return deck;
}

static void
play_cb (MmDeckList *self, GtkWidget *button)
{
  g_autoptr (MmDeck) deck = load_deck (self, button, open_deck);

  if (deck != NULL)
    g_signal_emit (self, play_signal, 0, mm_deck_get_id (deck));
}

static void
edit_cb (MmDeckList *self, GtkWidget *button)
{
  g_autoptr (MmDeck) deck = load_deck (self, button, mm_own_decks_load);

  if (deck != NULL)
    g_signal_emit (self, edit_signal, 0, deck);
}

static void
export_cb (MmDeckList *self, GtkWidget *button)
{
  g_autoptr (MmDeck) deck = load_deck (self, button, open_deck);

  if (deck != NULL)
    mm_export_flow_start (get_dialog (self), deck);
}

static void
delete_cb (MmDeckList *self, GtkWidget *button)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  const MmDeck *deck;
  guint index;

  if (!self->own || !mm_item_list_find (self->list, button, &index))
    return;

  deck = self->decks->pdata[index];
  if (!mm_own_decks_delete (mm_deck_get_id (deck), &error))
    {
      /* Translators: %s is a sentence that says why. */
      mm_dialog_say (get_dialog (self), _ ("The deck could not be deleted. %s"), error->message);
      return;
    }

  text = g_strdup_printf (_ ("Deleted the deck “%s”."), mm_deck_get_title (deck));
  g_ptr_array_add (self->deleted, g_strdup (mm_deck_get_id (deck)));
  g_ptr_array_remove_index (self->decks, index);
  mm_item_list_splice (self->list, index, 1, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), self->decks->len > 0);
  if (!mm_item_list_focus (self->list, index))
    gtk_widget_child_focus (GTK_WIDGET (mm_dialog_get_messages (get_dialog (self))),
                            GTK_DIR_TAB_FORWARD);
  mm_dialog_offer_undo (get_dialog (self), text, "decks.undo");
}

void
mm_deck_list_undo (MmDeckList *self)
{
  const char *id = self->deleted->len > 0 ? self->deleted->pdata[self->deleted->len - 1] : NULL;
  g_autoptr (GError) error = NULL;

  if (id == NULL)
    mm_announce (GTK_WIDGET (self), _ ("There is nothing to undo."));
  else if (!mm_own_decks_restore (id, &error))
    /* Translators: %s is a sentence that says why. */
    mm_dialog_say (get_dialog (self), _ ("The deck could not be brought back. %s"), error->message);
  else
    {
      mm_message_bar_dismiss (mm_dialog_get_messages (get_dialog (self)));
      mm_deck_list_reload (self);
      mm_deck_list_focus (self, id);
      mm_announce (GTK_WIDGET (self), _ ("The deck is back."));
      g_ptr_array_remove_index (self->deleted, self->deleted->len - 1);
    }
}

static gboolean
key_cb (GtkWidget *widget, GVariant *key, gpointer data)
{
  MmDeckList *self = MM_DECK_LIST (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (!self->own)
    mm_announce (widget, _ ("A built-in deck cannot be changed."));
  else if (g_variant_get_uint32 (key) == GDK_KEY_Delete)
    delete_cb (self, focus);
  else
    edit_cb (self, focus);

  return GDK_EVENT_STOP;
}

static void
add_own_buttons (MmDeckList *self, GtkWidget *row, const char *title)
{
  /* Translators: these three are buttons; %s is the title of a deck. */
  g_autofree char *edit = g_strdup_printf (_ ("Edit %s"), title);
  g_autofree char *export = g_strdup_printf (_ ("Export %s"), title);
  g_autofree char *delete = g_strdup_printf (_ ("Delete %s"), title);

  mm_row_add_button (row, "document-edit-symbolic", edit, G_CALLBACK (edit_cb), self);
  mm_row_add_button (row, "document-save-symbolic", export, G_CALLBACK (export_cb), self);
  mm_row_add_button (row, "user-trash-symbolic", delete, G_CALLBACK (delete_cb), self);
}

static GtkWidget *
make_row (gpointer data, guint index)
{
  MmDeckList *self = data;
  const MmDeck *deck = self->decks->pdata[index];
  g_autofree char *current = g_settings_get_string (self->settings, "deck");
  g_autoptr (GError) problem = NULL;
  /* Opening a stand-in gives the reason for it. */
  g_autoptr (MmDeck) opened =
      mm_deck_get_n_pairs (deck) == 0 ? open_deck (mm_deck_get_id (deck), &problem) : NULL;
  GtkWidget *row;

  if (opened == NULL && problem == NULL)
    mm_deck_check (deck, &problem);

  row = mm_deck_row_new (deck, problem != NULL ? problem->message : NULL,
                         g_str_equal (current, mm_deck_get_id (deck)), G_CALLBACK (play_cb), self);
  if (self->own)
    add_own_buttons (self, row, mm_deck_get_title (deck));

  return row;
}

void
mm_deck_list_reload (MmDeckList *self)
{
  g_auto (GStrv) ids = self->own ? mm_own_decks_list () : NULL;
  guint n_before = self->decks->len;

  g_ptr_array_set_size (self->decks, 0);
  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      MmDeck *deck = mm_own_decks_load (ids[i], NULL);

      g_ptr_array_add (
          self->decks,
          deck != NULL ? deck : mm_deck_new (ids[i], _ ("Unreadable Deck"), MM_LETTERING_WORDS));
    }

  for (guint i = 0; !self->own && mm_builtin_decks_get_id (i) != NULL; i++)
    g_ptr_array_add (self->decks, mm_builtin_decks_open (mm_builtin_decks_get_id (i)));

  mm_item_list_splice (self->list, 0, n_before, self->decks->len);
  gtk_widget_set_visible (GTK_WIDGET (self), self->decks->len > 0);
}

gboolean
mm_deck_list_focus (MmDeckList *self, const char *id)
{
  for (guint i = 0; i < self->decks->len; i++)
    if (g_str_equal (mm_deck_get_id (self->decks->pdata[i]), id))
      return mm_item_list_focus (self->list, i);

  return FALSE;
}

/* Undo ends as the dialog closes. */
static void
mm_deck_list_unrealize (GtkWidget *widget)
{
  MmDeckList *self = MM_DECK_LIST (widget);
  g_autofree char *current = g_settings_get_string (self->settings, "deck");

  if (g_ptr_array_find_with_equal_func (self->deleted, current, g_str_equal, NULL))
    g_settings_reset (self->settings, "deck");
  if (self->own)
    mm_own_decks_purge ();

  GTK_WIDGET_CLASS (mm_deck_list_parent_class)->unrealize (widget);
}

static void
mm_deck_list_finalize (GObject *object)
{
  MmDeckList *self = MM_DECK_LIST (object);

  g_clear_object (&self->settings);
  g_ptr_array_unref (self->decks);
  g_ptr_array_unref (self->deleted);

  G_OBJECT_CLASS (mm_deck_list_parent_class)->finalize (object);
}

static void
mm_deck_list_class_init (MmDeckListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_deck_list_finalize;
  widget_class->unrealize = mm_deck_list_unrealize;

  play_signal = g_signal_new ("play", MM_TYPE_DECK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
  edit_signal = g_signal_new ("edit", MM_TYPE_DECK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, key_cb, "u", GDK_KEY_Delete);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, key_cb, "u", GDK_KEY_F2);
}

static void
mm_deck_list_init (MmDeckList *self)
{
  self->decks = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_deck_unref);
  self->deleted = g_ptr_array_new_with_free_func (g_free);
  self->list = g_object_new (MM_TYPE_ITEM_LIST, NULL);
  mm_item_list_set_func (self->list, make_row, self);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->list));
}

void
mm_deck_list_set_up (MmDeckList *self, GSettings *settings, gboolean own)
{
  self->settings = g_object_ref (settings);
  self->own = own;
  mm_deck_list_reload (self);
}
