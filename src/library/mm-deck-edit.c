/* SPDX-License-Identifier: MIT */

#include "library/mm-deck-edit.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-merge.h"
#include "deck/mm-names.h"

/* A step to undo costs 24 bytes a pair. This is a hundred steps in the largest deck. */
#define MOST_PAIRS_TO_UNDO (100 * MM_MAX_DECK_PAIRS)

typedef struct
{
  MmDeck *before;
  MmDeck *after;
  MmPairId pair; /* or 0 */
} Step;

struct _MmDeckEdit
{
  GObject parent_instance;

  MmLibrary *library;
  MmDeckWriter *writer;
  MmDeck *deck;
  char *new_title; /* that a new deck began with; else NULL */

  GQueue steps;    /* the latest first */
  gboolean typing; /* the latest step goes on */

  gboolean unstored;
  gboolean storing;
  gboolean failed;
  gboolean abandoned;
};

G_DEFINE_FINAL_TYPE (MmDeckEdit, mm_deck_edit, G_TYPE_OBJECT)

static guint changed_signal;
static guint told_signal;

/* Each edit is there under its deck's id, for as long as it stores. */
static GHashTable *
get_edits (MmLibrary *library)
{
  if (g_object_get_data (G_OBJECT (library), "mm-edits") == NULL)
    g_object_set_data_full (G_OBJECT (library), "mm-edits",
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                            (GDestroyNotify) g_hash_table_unref);

  return g_object_get_data (G_OBJECT (library), "mm-edits");
}

/* Takes DECK. */
static void
set_deck (MmDeckEdit *self, MmDeck *deck)
{
  mm_deck_unref (self->deck);
  self->deck = deck;
  if (!self->abandoned)
    mm_library_set_edited (self->library, deck);
  g_signal_emit (self, changed_signal, 0);
}

/* The edit holds itself until all is stored. */
static void
set_unstored (MmDeckEdit *self, gboolean unstored)
{
  if (unstored == self->unstored)
    return;

  self->unstored = unstored;
  if (unstored)
    g_object_ref (self);
  else
    g_object_unref (self);
}

typedef struct
{
  MmDeckEdit *edit;
  MmDeck *deck;
  MmDeck *stored;
  char *news;
} Storing;

static void
storing_free (gpointer data)
{
  Storing *storing = data;

  g_clear_object (&storing->edit);
  mm_deck_unref (storing->deck);
  g_clear_pointer (&storing->stored, mm_deck_unref);
  g_free (storing->news);
  g_free (storing);
}

static gboolean
store (MmJob *job, gpointer data, GError **error)
{
  Storing *storing = data;

  storing->stored =
      mm_deck_writer_store (storing->edit->writer, storing->deck, &storing->news, error);

  return storing->stored != NULL;
}

static void
stored_cb (Storing *storing, const GError *error)
{
  g_autoptr (MmDeckEdit) self = g_steal_pointer (&storing->edit);
  gboolean changed_meanwhile = self->deck != storing->deck;

  self->storing = FALSE;
  self->failed = error != NULL;
  if (error == NULL && storing->stored != storing->deck)
    {
      set_deck (self, changed_meanwhile ? mm_deck_merge (storing->deck, self->deck, storing->stored)
                                        : mm_deck_ref (storing->stored));
      g_signal_emit (self, told_signal, 0, storing->news);
    }

  if (changed_meanwhile)
    mm_deck_edit_store (self);
  else if (error == NULL)
    set_unstored (self, FALSE);
}

/* One job at a time. The next has all that was changed meanwhile. */
void
mm_deck_edit_store (MmDeckEdit *self)
{
  g_autoptr (MmJob) job = NULL;
  Storing *storing;

  if (self->storing || self->abandoned)
    return;

  self->storing = TRUE;
  set_unstored (self, TRUE);
  storing = g_new (Storing, 1);
  *storing = (Storing){ g_object_ref (self), mm_deck_ref (self->deck) };
  job = mm_job_start (store, storing, storing_free);
  g_signal_connect_swapped (job, "done", G_CALLBACK (stored_cb), storing);
  mm_library_write (self->library, job, NULL,
                    self->failed ? NULL : _ ("The deck could not be saved."));
}

static void
step_free (gpointer data)
{
  Step *step = data;

  mm_deck_unref (step->before);
  mm_deck_unref (step->after);
  g_free (step);
}

static Step *
find_typed_step (MmDeckEdit *self, MmPairId pair)
{
  Step *step = g_queue_peek_head (&self->steps);

  return self->typing && step->pair == pair && step->after == self->deck ? step : NULL;
}

/* Takes DECK. */
static void
change (MmDeckEdit *self, MmDeck *deck, MmPairId pair, gboolean typed)
{
  Step *step = typed ? find_typed_step (self, pair) : NULL;

  if (step == NULL)
    {
      step = g_memdup2 (&(Step){ mm_deck_ref (self->deck), NULL, pair }, sizeof *step);
      g_queue_push_head (&self->steps, step);
    }
  g_clear_pointer (&step->after, mm_deck_unref);
  step->after = mm_deck_ref (deck);
  self->typing = typed;

  if (self->steps.length > MOST_PAIRS_TO_UNDO / MAX (1, mm_deck_get_n_pairs (deck)))
    step_free (g_queue_pop_tail (&self->steps));

  set_deck (self, deck);
  mm_deck_edit_store (self);
}

void
mm_deck_edit_end_typing (MmDeckEdit *self)
{
  self->typing = FALSE;
}

gboolean
mm_deck_edit_undo (MmDeckEdit *self, MmPairId *pair)
{
  Step *step = g_queue_pop_head (&self->steps);

  if (step == NULL)
    return FALSE;

  /* What has been changed elsewhere since then stays. */
  *pair = step->pair;
  self->typing = FALSE;
  set_deck (self, step->after == self->deck
                      ? mm_deck_ref (step->before)
                      : mm_deck_merge (step->after, step->before, self->deck));
  mm_deck_edit_store (self);
  step_free (step);

  return TRUE;
}

void
mm_deck_edit_type_title (MmDeckEdit *self, const char *typed)
{
  const Step *step = find_typed_step (self, 0);
  const char *before = mm_deck_get_title (step != NULL ? step->before : self->deck);
  g_autofree char *tidy = mm_name_tidy (typed);
  g_autofree char *title = mm_library_make_title (self->library, tidy != NULL ? tidy : before,
                                                  mm_deck_get_id (self->deck));
  MmDeck *deck;

  if (g_str_equal (title, mm_deck_get_title (self->deck)))
    return;

  deck = mm_deck_copy (self->deck);
  mm_deck_set_title (deck, title);
  change (self, deck, 0, TRUE);
}

void
mm_deck_edit_set_language (MmDeckEdit *self, guint side, const char *language)
{
  MmDeck *deck = mm_deck_copy (self->deck);

  mm_deck_set_language (deck, side, language);
  change (self, deck, 0, FALSE);
}

void
mm_deck_edit_swap_sides (MmDeckEdit *self)
{
  MmDeck *deck = mm_deck_copy (self->deck);

  mm_deck_swap_sides (deck);
  change (self, deck, 0, FALSE);
}

gboolean
mm_deck_edit_put_pair (MmDeckEdit *self,
                       MmPairId id,
                       guint position,
                       const MmSide *first,
                       const MmSide *second,
                       gboolean typed,
                       GError **error)
{
  guint n_pairs = mm_deck_get_n_pairs (self->deck);
  guint pair;
  gboolean exists = mm_deck_find_pair (self->deck, id, &pair);
  MmDeck *deck;

  if (!exists && first == NULL)
    return TRUE;
  if (!exists && !mm_limits_check_pairs (n_pairs + 1, error))
    return FALSE;

  deck = mm_deck_copy (self->deck);
  if (exists)
    mm_deck_remove_pair (deck, pair);
  else
    pair = MIN (position, n_pairs);

  if (first != NULL)
    {
      mm_deck_insert_pair (deck, pair, first, second);
      mm_deck_set_pair_id (deck, pair, id);
    }
  change (self, deck, id, typed);

  return TRUE;
}

MmPairId
mm_deck_edit_append (MmDeckEdit *self, const MmDeck *pairs, GError **error)
{
  guint end = mm_deck_get_n_pairs (self->deck);
  MmDeck *deck;

  if (!mm_limits_check_pairs (end + mm_deck_get_n_pairs (pairs), error))
    return 0;

  deck = mm_deck_copy (self->deck);
  for (guint side = 0; side < 2; side++)
    if (end == 0 && mm_deck_get_language (pairs, side) != NULL)
      mm_deck_set_language (deck, side, mm_deck_get_language (pairs, side));

  /* Under new ids, as the same pairs may be added twice. */
  for (guint pair = 0; pair < mm_deck_get_n_pairs (pairs); pair++)
    {
      mm_deck_copy_pair (deck, pairs, pair);
      mm_deck_set_pair_id (deck, end + pair, mm_pair_id_new ());
    }
  change (self, deck, 0, FALSE);

  return mm_deck_get_pair_id (self->deck, end);
}

MmDeck *
mm_deck_edit_get_deck (MmDeckEdit *self)
{
  return self->deck;
}

MmLibrary *
mm_deck_edit_get_library (MmDeckEdit *self)
{
  return self->library;
}

MmDeckWriter *
mm_deck_edit_get_writer (MmDeckEdit *self)
{
  return self->writer;
}

static gboolean
has_failed (gpointer id, gpointer edit, gpointer data)
{
  return MM_DECK_EDIT (edit)->failed && !MM_DECK_EDIT (edit)->storing;
}

MmDeckEdit *
mm_deck_edit_find_failed (MmLibrary *library)
{
  return g_hash_table_find (get_edits (library), has_failed, NULL);
}

void
mm_deck_edit_abandon (MmLibrary *library, const char *id)
{
  MmDeckEdit *self = g_hash_table_lookup (get_edits (library), id);

  if (self == NULL)
    return;

  self->abandoned = TRUE;
  mm_deck_writer_stop (self->writer);
  g_hash_table_remove (get_edits (library), id);
  mm_library_end_edit (library, id, FALSE);
  set_unstored (self, FALSE);
}

static void
end (MmDeckEdit *self)
{
  const char *id = mm_deck_get_id (self->deck);
  gboolean untouched = mm_deck_get_n_pairs (self->deck) == 0 &&
                       g_strcmp0 (self->new_title, mm_deck_get_title (self->deck)) == 0;

  g_hash_table_remove (get_edits (self->library), id);
  mm_library_end_edit (self->library, id,
                       mm_deck_writer_finish (self->writer, untouched) && !untouched);
  if (self->new_title != NULL && mm_deck_is_playable (self->deck))
    mm_library_tell_made (self->library, id);
}

static void
mm_deck_edit_finalize (GObject *object)
{
  MmDeckEdit *self = MM_DECK_EDIT (object);

  if (!self->abandoned)
    end (self);

  g_queue_clear_full (&self->steps, step_free);
  mm_deck_writer_free (self->writer);
  mm_deck_unref (self->deck);
  g_free (self->new_title);
  g_object_unref (self->library);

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
}

/* Takes DECK. */
static MmDeckEdit *
edit_new (MmLibrary *library, MmDeck *deck)
{
  MmDeckEdit *self = g_object_new (MM_TYPE_DECK_EDIT, NULL);

  self->library = g_object_ref (library);
  self->deck = deck;
  self->writer = mm_deck_writer_new (mm_library_get_folder (library), deck);
  g_hash_table_insert (get_edits (library), g_strdup (mm_deck_get_id (deck)), self);

  return self;
}

MmDeckEdit *
mm_deck_edit_open (MmLibrary *library, const char *id, GError **error)
{
  MmDeckEdit *self = g_hash_table_lookup (get_edits (library), id);
  MmDeck *deck;

  if (self != NULL)
    return g_object_ref (self);

  deck = mm_library_read (library, id, error);

  return deck != NULL ? edit_new (library, deck) : NULL;
}

MmDeckEdit *
mm_deck_edit_new_deck (MmLibrary *library)
{
  g_autofree char *id = mm_library_make_id (library, "");
  char *title = mm_library_make_title (library, _ ("My Cards"), id);
  MmDeckEdit *self = edit_new (library, mm_deck_new (id, title, MM_LETTERING_WORDS));

  self->new_title = title;

  return self;
}
