/* SPDX-License-Identifier: MIT */

#include "library/mm-deck-edit.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "library/mm-checkout.h"
#include "library/mm-shelving.h"

#define TITLE_DELAY_MS 150

struct _MmDeckEdit
{
  GObject parent_instance;

  MmLibrary *library;
  MmCheckout *checkout;
  MmDeck *deck;
  GPtrArray *media; /* of every picture and sound that was added; the first takes new ones */
  gboolean unsaved;
  guint save_id;

  MmDeck *removed;        /* the latest last */
  GArray *removed_places; /* guint */

  char *search;
  GArray *shown;
};

G_DEFINE_FINAL_TYPE (MmDeckEdit, mm_deck_edit, G_TYPE_OBJECT)

static guint changed_signal;
static guint told_signal;

static void
update_shown (MmDeckEdit *self)
{
  g_array_set_size (self->shown, 0);
  for (guint i = 0; i < mm_deck_get_n_pairs (self->deck); i++)
    if (self->search == NULL || mm_deck_pair_mentions (self->deck, i, self->search))
      g_array_append_val (self->shown, i);

  g_signal_emit (self, changed_signal, 0);
}

static gboolean
tell_failure (MmDeckEdit *self, const GError *error)
{
  /* Translators: %s is a sentence that says why. */
  g_autofree char *text = g_strdup_printf (_ ("The deck could not be saved. %s"), error->message);

  g_signal_emit (self, told_signal, 0, text);

  return FALSE;
}

gboolean
mm_deck_edit_save (MmDeckEdit *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;

  g_clear_handle_id (&self->save_id, g_source_remove);
  self->unsaved = self->unsaved && !mm_checkout_save (self->checkout, &self->deck, &news, &error);
  if (news != NULL)
    {
      update_shown (self);
      g_signal_emit (self, told_signal, 0, news);
    }

  return error == NULL || tell_failure (self, error);
}

static void
save_cb (gpointer data)
{
  MM_DECK_EDIT (data)->save_id = 0;
  mm_deck_edit_save (data);
}

static void
change (MmDeckEdit *self)
{
  self->unsaved = TRUE;
  update_shown (self);
  mm_deck_edit_save (self);
}

static void
set_title (MmDeckEdit *self, const char *title)
{
  g_autofree char *unique =
      mm_shelving_make_title (self->library, title, mm_deck_get_id (self->deck));

  self->unsaved |= !g_str_equal (unique, mm_deck_get_title (self->deck));
  mm_deck_set_title (self->deck, unique);
}

void
mm_deck_edit_type_title (MmDeckEdit *self, const char *typed)
{
  g_autofree char *title = mm_name_tidy (typed);

  if (title == NULL)
    return;

  set_title (self, title);
  if (self->save_id == 0)
    self->save_id = g_timeout_add_once (TITLE_DELAY_MS, save_cb, self);
}

gboolean
mm_deck_edit_keep (MmDeckEdit *self)
{
  g_autoptr (GError) error = NULL;

  if (!mm_deck_edit_is_draft (self))
    return mm_deck_edit_save (self);
  if (mm_deck_get_n_pairs (self->deck) == 0)
    {
      g_signal_emit (self, told_signal, 0, _ ("Add a pair first."));
      return FALSE;
    }

  /* A deck may have taken the title while this one was a draft. */
  mm_library_refresh (self->library);
  set_title (self, mm_deck_get_title (self->deck));

  return mm_deck_edit_save (self) &&
         (mm_checkout_keep (self->checkout, &error) || tell_failure (self, error));
}

void
mm_deck_edit_abandon (MmDeckEdit *self)
{
  self->unsaved = FALSE;
}

void
mm_deck_edit_set_language (MmDeckEdit *self, guint side, const char *language)
{
  mm_deck_set_language (self->deck, side, language);
  change (self);
}

void
mm_deck_edit_swap_sides (MmDeckEdit *self)
{
  mm_deck_swap_sides (self->deck);
  mm_deck_swap_sides (self->removed);
  change (self);
}

static gboolean
has_room (MmDeckEdit *self, guint n_pairs, GError **error)
{
  return mm_limits_check_pairs (mm_deck_get_n_pairs (self->deck) + n_pairs, error);
}

gboolean
mm_deck_edit_put_pair (MmDeckEdit *self,
                       MmPairId id,
                       const MmSide *first,
                       const MmSide *second,
                       GError **error)
{
  guint pair;

  if (mm_deck_find_pair (self->deck, id, &pair))
    mm_deck_set_pair (self->deck, pair, first, second);
  else if (has_room (self, 1, error))
    {
      mm_deck_add_pair (self->deck, first, second);
      mm_deck_set_pair_id (self->deck, mm_deck_get_n_pairs (self->deck) - 1, id);
    }
  else
    return FALSE;

  change (self);

  return TRUE;
}

MmPairId
mm_deck_edit_append (MmDeckEdit *self, const MmDeck *deck, MmMedia *media, GError **error)
{
  guint end = mm_deck_get_n_pairs (self->deck);
  MmPairId first;

  if (!has_room (self, mm_deck_get_n_pairs (deck), error))
    return 0;

  for (guint side = 0; side < 2; side++)
    if (end == 0 && mm_deck_get_language (deck, side) != NULL)
      mm_deck_set_language (self->deck, side, mm_deck_get_language (deck, side));
  for (guint i = 0; i < mm_deck_get_n_pairs (deck); i++)
    mm_deck_add_pair (self->deck, mm_deck_get_side (deck, i, 0), mm_deck_get_side (deck, i, 1));
  g_ptr_array_add (self->media, mm_media_ref (media));
  first = mm_deck_get_pair_id (self->deck, end);
  change (self);

  return first;
}

void
mm_deck_edit_remove_pair (MmDeckEdit *self, guint pair)
{
  mm_deck_copy_pair (self->removed, self->deck, pair);
  g_array_append_val (self->removed_places, pair);
  mm_deck_remove_pair (self->deck, pair);
  change (self);
}

MmPairId
mm_deck_edit_undo (MmDeckEdit *self, GError **error)
{
  guint last = self->removed_places->len - 1;
  MmPairId id;
  guint pair;

  if (self->removed_places->len == 0)
    return mm_refuse (error, _ ("There is nothing to undo."));
  if (!has_room (self, 1, error))
    return 0;

  /* A change from another copy of the game may have brought it back already. */
  id = mm_deck_get_pair_id (self->removed, last);
  if (!mm_deck_find_pair (self->deck, id, &pair))
    {
      pair =
          MIN (g_array_index (self->removed_places, guint, last), mm_deck_get_n_pairs (self->deck));
      mm_deck_insert_pair (self->deck, pair, mm_deck_get_side (self->removed, last, 0),
                           mm_deck_get_side (self->removed, last, 1));
      mm_deck_set_pair_id (self->deck, pair, id);
    }
  mm_deck_remove_pair (self->removed, last);
  g_array_set_size (self->removed_places, last);
  change (self);

  return id;
}

void
mm_deck_edit_search (MmDeckEdit *self, const char *text)
{
  g_autofree char *tidy = mm_name_tidy (text);

  g_free (self->search);
  self->search = tidy != NULL ? mm_text_fold (tidy) : NULL;
  update_shown (self);
}

const GArray *
mm_deck_edit_get_shown (MmDeckEdit *self)
{
  return self->shown;
}

const MmDeck *
mm_deck_edit_get_deck (MmDeckEdit *self)
{
  return self->deck;
}

MmMedia *
mm_deck_edit_get_media (MmDeckEdit *self)
{
  return self->media->pdata[0];
}

gboolean
mm_deck_edit_is_draft (MmDeckEdit *self)
{
  return mm_checkout_is_draft (self->checkout);
}

static void
mm_deck_edit_finalize (GObject *object)
{
  MmDeckEdit *self = MM_DECK_EDIT (object);

  g_clear_handle_id (&self->save_id, g_source_remove);
  mm_checkout_free (self->checkout);
  mm_library_refresh (self->library);
  g_object_unref (self->library);
  mm_deck_unref (self->deck);
  mm_deck_unref (self->removed);
  g_ptr_array_unref (self->media);
  g_array_unref (self->removed_places);
  g_array_unref (self->shown);
  g_free (self->search);

  G_OBJECT_CLASS (mm_deck_edit_parent_class)->finalize (object);
}

static void
mm_deck_edit_class_init (MmDeckEditClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_deck_edit_finalize;

  changed_signal = g_signal_new ("changed", MM_TYPE_DECK_EDIT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  told_signal = g_signal_new ("told", MM_TYPE_DECK_EDIT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mm_deck_edit_init (MmDeckEdit *self)
{
  self->media = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_media_unref);
  self->removed = mm_deck_new ("", "", MM_LETTERING_WORDS);
  self->removed_places = g_array_new (FALSE, FALSE, sizeof (guint));
  self->shown = g_array_new (FALSE, FALSE, sizeof (guint));
}

/* Takes CHECKOUT and DECK. */
static MmDeckEdit *
edit_new (MmLibrary *library, MmCheckout *checkout, MmDeck *deck, MmMedia *media)
{
  MmDeckEdit *self = g_object_new (MM_TYPE_DECK_EDIT, NULL);

  self->library = g_object_ref (library);
  self->checkout = checkout;
  self->deck = deck;
  self->unsaved = media != NULL;
  g_ptr_array_add (self->media, media != NULL ? mm_media_ref (media) : mm_media_new ());
  update_shown (self);

  return self;
}

MmDeckEdit *
mm_deck_edit_new (MmLibrary *library, MmDeckItem *item, GError **error)
{
  MmDeck *deck;
  MmCheckout *checkout = mm_checkout_new (library, item, &deck, error);

  return checkout != NULL ? edit_new (library, checkout, deck, NULL) : NULL;
}

MmDeckEdit *
mm_deck_edit_new_draft (MmLibrary *library, MmDeck *deck, MmMedia *media)
{
  MmDeck *own =
      deck != NULL ? mm_deck_ref (deck) : mm_deck_new ("", _ ("My Cards"), MM_LETTERING_WORDS);

  return edit_new (library, mm_checkout_new_draft (library, own), own, media);
}
