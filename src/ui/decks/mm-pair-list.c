/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-pair-list.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "speech/mm-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/decks/mm-deck-rows.h"
#include "ui/decks/mm-dialog-buttons.h"
#include "ui/decks/mm-item-list.h"
#include "ui/decks/mm-pair-dialog.h"

typedef struct
{
  guint pair;
  MmSide sides[2];
} Removed;

struct _MmPairList
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *add;
  GtkWidget *naming;
  GtkWidget *naming_row;
  GtkWidget *naming_button;
  MmItemList *list;

  MmDeck *deck;
  MmMedia *media;
  GSettings *settings;
  GArray *removed;

  guint editing;        /* the pair in the dialog; past the last for a new one */
  gboolean naming_each; /* whether saving goes on to the next pair that lacks a name */
};

G_DEFINE_FINAL_TYPE (MmPairList, mm_pair_list, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
removed_clear (gpointer data)
{
  Removed *removed = data;

  mm_side_clear (&removed->sides[0]);
  mm_side_clear (&removed->sides[1]);
}

static MmDialog *
get_dialog (MmPairList *self)
{
  return MM_DIALOG (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* The first pair from START on that lacks a name, or the number of pairs. */
static guint
find_unnamed (MmPairList *self, guint start)
{
  while (start < mm_deck_get_n_pairs (self->deck) && !mm_pair_lacks_name (self->deck, start))
    start++;

  return start;
}

/* NULL if every pair has its names. */
static char *
describe_unnamed (MmPairList *self)
{
  guint n = 0;

  for (guint i = 0; i < mm_deck_get_n_pairs (self->deck); i++)
    n += mm_pair_lacks_name (self->deck, i);

  return n > 0 ? g_strdup_printf (ngettext ("%u pair needs a name", "%u pairs need a name", n), n)
               : NULL;
}

char *
mm_pair_list_summarise (MmPairList *self)
{
  GString *text = g_string_new (NULL);

  mm_add_sentence (text, mm_phrase_pairs (mm_deck_get_n_pairs (self->deck)));
  mm_add_sentence (text, describe_unnamed (self));

  return g_string_free (text, FALSE);
}

static void
show_counts (MmPairList *self)
{
  guint n_pairs = mm_deck_get_n_pairs (self->deck);
  g_autofree char *count = mm_phrase_pairs (n_pairs);
  g_autofree char *unnamed = describe_unnamed (self);

  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self),
                                   n_pairs > 0 ? count : _ ("No Pairs Yet"));
  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (self), n_pairs < 2 ? _ ("A deck needs at least two pairs.") : NULL);
  gtk_widget_set_visible (self->naming, unnamed != NULL);

  if (unnamed != NULL)
    {
      /* Translators: a button; %s is such as "3 pairs need a name". */
      g_autofree char *spoken = g_strdup_printf (_ ("Give Names: %s"), unnamed);

      g_object_set (self->naming_row, "title", unnamed, NULL);
      mm_set_spoken_name (self->naming_button, spoken);
    }
}

static void
follow_change (MmPairList *self, guint pair, guint n_removed, guint n_added, gboolean focus)
{
  mm_item_list_splice (self->list, pair, n_removed, n_added);
  if (focus && !mm_item_list_focus (self->list, pair))
    gtk_widget_grab_focus (self->add);
  show_counts (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
load_pair (MmPairList *self, MmPairDialog *dialog, guint pair)
{
  self->editing = pair;
  if (pair < mm_deck_get_n_pairs (self->deck))
    mm_pair_dialog_load (dialog, mm_deck_get_side (self->deck, pair, 0),
                         mm_deck_get_side (self->deck, pair, 1));
}

static void
saved_cb (MmPairList *self, const MmSide *first, const MmSide *second, MmPairDialog *dialog)
{
  guint pair = self->editing;
  gboolean is_new = pair == mm_deck_get_n_pairs (self->deck);
  guint next = find_unnamed (self, pair + 1);
  g_autofree char *description = NULL;

  if (!is_new)
    mm_deck_remove_pair (self->deck, pair);
  mm_deck_insert_pair (self->deck, pair, first, second);

  /* The focus stays on Add Pair, for the next. */
  if (is_new)
    {
      description = mm_pair_describe (self->deck, pair);
      /* Translators: %s is a pair, such as "dog and Hund". */
      mm_dialog_say (get_dialog (self), _ ("Added %s."), description);
    }
  follow_change (self, pair, !is_new, 1, !is_new);

  if (self->naming_each && next < mm_deck_get_n_pairs (self->deck))
    {
      load_pair (self, dialog, next);
      description = mm_pair_describe (self->deck, next);
      /* Translators: %s is the next pair that needs a name. */
      mm_dialog_say (MM_DIALOG (dialog), _ ("Saved. Next is %s."), description);
    }
  else
    gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
edit (MmPairList *self, const char *title, guint pair, gboolean naming_each)
{
  MmPairDialog *dialog =
      mm_pair_dialog_present (GTK_WINDOW (get_dialog (self)), title, self->media, self->settings);

  self->naming_each = naming_each;
  load_pair (self, dialog, pair);
  g_signal_connect_object (dialog, "saved", G_CALLBACK (saved_cb), self, G_CONNECT_SWAPPED);
}

static gboolean
has_room (MmPairList *self)
{
  g_autoptr (GError) error = NULL;

  if (!mm_limits_check_pairs (mm_deck_get_n_pairs (self->deck) + 1, &error))
    mm_dialog_say (get_dialog (self), "%s", error->message);

  return error == NULL;
}

static void
add_cb (MmPairList *self)
{
  gtk_widget_grab_focus (self->add);
  if (has_room (self))
    edit (self, _ ("New Pair"), mm_deck_get_n_pairs (self->deck), FALSE);
}

static void
name_cb (MmPairList *self)
{
  edit (self, _ ("Give Names"), find_unnamed (self, 0), TRUE);
}

static void
change_cb (MmPairList *self, GtkWidget *button)
{
  guint pair;

  if (mm_item_list_find (self->list, button, &pair))
    edit (self, _ ("Edit Pair"), pair, FALSE);
}

static void
remove_cb (MmPairList *self, GtkWidget *button)
{
  g_autofree char *description = NULL;
  g_autofree char *text = NULL;
  Removed removed;

  if (!mm_item_list_find (self->list, button, &removed.pair))
    return;

  description = mm_pair_describe (self->deck, removed.pair);
  /* Translators: %s is a pair, such as "dog and Hund". */
  text = g_strdup_printf (_ ("Removed %s."), description);
  mm_dialog_offer_undo (get_dialog (self), text, "editor.undo");

  mm_side_init_copy (&removed.sides[0], mm_deck_get_side (self->deck, removed.pair, 0));
  mm_side_init_copy (&removed.sides[1], mm_deck_get_side (self->deck, removed.pair, 1));
  g_array_append_val (self->removed, removed);
  mm_deck_remove_pair (self->deck, removed.pair);
  follow_change (self, removed.pair, 1, 0, TRUE);
}

static gboolean
delete_key_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  remove_cb (MM_PAIR_LIST (widget), gtk_root_get_focus (gtk_widget_get_root (widget)));

  return GDK_EVENT_STOP;
}

void
mm_pair_list_undo (MmPairList *self)
{
  const Removed *removed;

  if (self->removed->len == 0)
    {
      mm_announce (GTK_WIDGET (self), _ ("There is nothing to undo."));
      return;
    }
  if (!has_room (self))
    return;

  removed = &g_array_index (self->removed, Removed, self->removed->len - 1);
  mm_message_bar_dismiss (mm_dialog_get_messages (get_dialog (self)));
  mm_deck_insert_pair (self->deck, removed->pair, &removed->sides[0], &removed->sides[1]);
  follow_change (self, removed->pair, 0, 1, TRUE);
  mm_announce (GTK_WIDGET (self), _ ("The pair is back."));
  g_array_set_size (self->removed, self->removed->len - 1);
}

static GtkWidget *
make_row (gpointer data, guint pair)
{
  MmPairList *self = data;
  GtkWidget *row = mm_pair_row_new (self->deck, pair, G_CALLBACK (change_cb), self);
  g_autofree char *description = mm_pair_describe (self->deck, pair);
  /* Translators: a button; %s is a pair, such as "dog and Hund". */
  g_autofree char *name = g_strdup_printf (_ ("Remove %s"), description);

  mm_row_add_button (row, "user-trash-symbolic", name, G_CALLBACK (remove_cb), self);

  return row;
}

static void
mm_pair_list_finalize (GObject *object)
{
  MmPairList *self = MM_PAIR_LIST (object);

  g_clear_pointer (&self->deck, mm_deck_unref);
  g_clear_pointer (&self->media, mm_media_unref);
  g_clear_object (&self->settings);
  g_array_unref (self->removed);

  G_OBJECT_CLASS (mm_pair_list_parent_class)->finalize (object);
}

static void
mm_pair_list_class_init (MmPairListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_pair_list_finalize;
  changed_signal = g_signal_new ("changed", MM_TYPE_PAIR_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (MM_TYPE_ITEM_LIST);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_key_cb, NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/decks/mm-pair-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPairList, add);
  gtk_widget_class_bind_template_child (widget_class, MmPairList, naming);
  gtk_widget_class_bind_template_child (widget_class, MmPairList, naming_row);
  gtk_widget_class_bind_template_child (widget_class, MmPairList, naming_button);
  gtk_widget_class_bind_template_child (widget_class, MmPairList, list);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_cb);
}

static void
mm_pair_list_init (MmPairList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->removed = g_array_new (FALSE, FALSE, sizeof (Removed));
  g_array_set_clear_func (self->removed, removed_clear);
}

void
mm_pair_list_set_up (MmPairList *self, MmDeck *deck, MmMedia *media, GSettings *settings)
{
  self->deck = mm_deck_ref (deck);
  self->media = mm_media_ref (media);
  self->settings = g_object_ref (settings);

  mm_item_list_set_func (self->list, make_row, self);
  mm_item_list_splice (self->list, 0, 0, mm_deck_get_n_pairs (deck));
  show_counts (self);
}
