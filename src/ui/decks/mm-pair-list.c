/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-pair-list.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "deck/mm-names.h"
#include "speech/mm-deck-phrases.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/decks/mm-item-list.h"
#include "ui/decks/mm-side-card.h"
#include "ui/widgets/mm-widget-utils.h"

/* For "Hard", and for a sentence. */
#define SHORT_REMARK 8
#define LONG_REMARK 14

struct _MmPairList
{
  AdwBin parent_instance;

  MmItemList *list;
  MmDeck *deck;
  GArray *shown; /* the positions of the pairs */
  guint *clashes;
  GHashTable *hard;
  int remark_width; /* in characters; every row leaves that much room, or none if it is 0 */
  MmPairId chosen;
};

G_DEFINE_FINAL_TYPE (MmPairList, mm_pair_list, ADW_TYPE_BIN)

static guint reached_signal;
static guint activated_signal;

/* Owned by its button. */
typedef struct
{
  GtkWidget *cells[2];
  GtkWidget *cards[2];
  GtkWidget *names[2]; /* of sides that print no word */
  GtkWidget *remark;
} Row;

static GtkWidget *
label_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "xalign", 0.0F, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "lines", 2, "width-chars", 3, "ellipsize",
                       PANGO_ELLIPSIZE_END, NULL);
}

static GtkWidget *
make_row (void)
{
  Row *row = g_new (Row, 1);
  GtkBox *sides = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);
  GtkBox *columns = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", columns, "has-frame", FALSE, NULL);

  for (guint i = 0; i < 2; i++)
    {
      row->cells[i] = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
      row->cards[i] = g_object_new (MM_TYPE_SIDE_CARD, NULL);
      row->names[i] = label_new ();
      gtk_box_append (GTK_BOX (row->cells[i]), row->cards[i]);
      gtk_box_append (GTK_BOX (row->cells[i]), row->names[i]);
      gtk_box_append (sides, row->cells[i]);
    }

  row->remark = label_new ();
  g_object_set (row->remark, "xalign", 1.0F, "justify", GTK_JUSTIFY_RIGHT, "hexpand", FALSE,
                "lines", 3, NULL);
  gtk_box_append (columns, GTK_WIDGET (sides));
  gtk_box_append (columns, row->remark);
  gtk_widget_add_css_class (row->remark, "mm-remark");
  gtk_widget_add_css_class (button, "mm-pair");
  g_object_set_data_full (G_OBJECT (button), "mm-row", row, g_free);

  return button;
}

static MmPairId
get_id (MmPairList *self, guint index)
{
  return mm_deck_get_pair_id (self->deck, g_array_index (self->shown, guint, index));
}

static gboolean
is_hard (MmPairList *self, MmPairId id)
{
  return self->hard != NULL && g_hash_table_contains (self->hard, &id);
}

/* Two pictures alike show as one, which leaves room for its name. */
static void
show_sides (Row *row, const MmDeck *deck, guint pair)
{
  gboolean alike = mm_deck_pair_is_alike (deck, pair);

  for (guint i = 0; i < 2; i++)
    {
      const MmSide *side = mm_deck_get_side (deck, pair, i);
      gboolean is_word = side->text != NULL && side->picture == NULL;

      mm_side_card_show (MM_SIDE_CARD (row->cards[i]), side, i == 1 && !alike);
      gtk_widget_set_hexpand (row->cards[i], is_word);
      gtk_label_set_text (GTK_LABEL (row->names[i]), is_word ? "" : side->name);
      gtk_widget_set_visible (row->names[i], !is_word);
      gtk_widget_set_visible (row->cells[i], i == 0 || is_word || !alike);
    }
}

static void
show_row (GtkWidget *button, guint index, gpointer data)
{
  MmPairList *self = data;
  Row *row = g_object_get_data (G_OBJECT (button), "mm-row");
  guint pair = g_array_index (self->shown, guint, index);
  g_autofree char *description = mm_describe_pair (self->deck, pair);
  g_autofree char *fault = mm_describe_pair_fault (self->deck, pair, self->clashes[pair]);
  /* Translators: a pair that the player has often missed. */
  const char *remark =
      fault == NULL && is_hard (self, get_id (self, index)) ? C_ ("pair", "Hard") : fault;
  int width = fault != NULL ? LONG_REMARK : self->remark_width;
  g_autoptr (GString) name = g_string_new (description);

  show_sides (row, self->deck, pair);
  gtk_label_set_text (GTK_LABEL (row->remark), remark != NULL ? remark : "");
  g_object_set (row->remark, "visible", width > 0, "width-chars", width, "max-width-chars", width,
                NULL);
  mm_set_css_class (button, "mm-chosen", get_id (self, index) == self->chosen);

  mm_add_sentence (name, g_strdup (remark));
  mm_set_spoken_name (button, name->str);
}

static void
reached_cb (MmPairList *self, guint index)
{
  g_signal_emit (self, reached_signal, 0, get_id (self, index));
}

static void
activated_cb (MmPairList *self, guint index)
{
  g_signal_emit (self, activated_signal, 0, get_id (self, index));
}

static gboolean
mm_pair_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MM_PAIR_LIST (widget)->list));
}

static void
mm_pair_list_finalize (GObject *object)
{
  MmPairList *self = MM_PAIR_LIST (object);

  g_clear_pointer (&self->deck, mm_deck_unref);
  g_clear_pointer (&self->hard, g_hash_table_unref);
  g_array_unref (self->shown);
  g_free (self->clashes);

  G_OBJECT_CLASS (mm_pair_list_parent_class)->finalize (object);
}

static void
mm_pair_list_class_init (MmPairListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_pair_list_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = mm_pair_list_grab_focus;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  reached_signal = g_signal_new ("reached", MM_TYPE_PAIR_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
  activated_signal = g_signal_new ("activated", MM_TYPE_PAIR_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
}

static void
mm_pair_list_init (MmPairList *self)
{
  static const MmItemKind rows = { 1, make_row, show_row };

  self->shown = g_array_new (FALSE, FALSE, sizeof (guint));
  self->list = mm_item_list_new (&rows, self);
  g_signal_connect_swapped (self->list, "reached", G_CALLBACK (reached_cb), self);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (activated_cb), self);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "mm-pair-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

static void
set_deck (MmPairList *self, MmDeck *deck)
{
  g_clear_pointer (&self->deck, mm_deck_unref);
  g_free (self->clashes);
  self->deck = mm_deck_ref (deck);
  self->clashes = mm_deck_find_clashes (deck);

  self->remark_width = 0;
  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    if (self->clashes[pair] != MM_NO_PAIR)
      self->remark_width = LONG_REMARK;
    else if (is_hard (self, mm_deck_get_pair_id (deck, pair)))
      self->remark_width = MAX (self->remark_width, SHORT_REMARK);
}

guint
mm_pair_list_show (MmPairList *self,
                   MmDeck *deck,
                   const char *search,
                   MmPairId chosen,
                   gboolean keeps_chosen)
{
  g_autofree char *tidy = mm_name_tidy (search);
  g_autofree char *folded = tidy != NULL ? mm_text_fold (tidy) : NULL;
  guint chosen_index = MM_NO_PAIR;

  if (deck != self->deck)
    set_deck (self, deck);
  self->chosen = chosen;

  g_array_set_size (self->shown, 0);
  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    {
      gboolean is_chosen = mm_deck_get_pair_id (deck, pair) == chosen;

      if (folded != NULL && !(is_chosen && keeps_chosen) &&
          !mm_deck_pair_mentions (deck, pair, folded))
        continue;
      if (is_chosen)
        chosen_index = self->shown->len;
      g_array_append_val (self->shown, pair);
    }

  mm_item_list_reload (self->list, self->shown->len);
  if (chosen_index != MM_NO_PAIR)
    mm_item_list_set_current (self->list, chosen_index);
  else if (!keeps_chosen && self->shown->len > 0)
    mm_item_list_set_current (self->list, 0);

  return self->shown->len;
}

void
mm_pair_list_set_hard (MmPairList *self, GHashTable *ids)
{
  self->hard = ids;
}

MmPairId
mm_pair_list_get_current (MmPairList *self)
{
  return self->shown->len > 0 ? get_id (self, mm_item_list_get_current (self->list)) : 0;
}
