/* SPDX-License-Identifier: MIT */

#include "formats/mm-import-private.h"

MmImport *
mm_import_new (MmMedia *media, GCancellable *cancellable)
{
  MmImport *self = g_new0 (MmImport, 1);

  self->media = mm_media_ref (media);
  g_set_object (&self->cancellable, cancellable);
  self->source = mm_source_new ();
  self->answers.left_out = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->notes = mm_notes_new ();

  return self;
}

void
mm_import_free (MmImport *self)
{
  for (guint ask = 0; ask < MM_N_ASKS; ask++)
    g_free (self->answers.values[ask]);
  g_hash_table_unref (self->answers.left_out);
  mm_media_unref (self->media);
  g_clear_object (&self->cancellable);
  mm_source_free (self->source);
  g_clear_pointer (&self->plan, mm_plan_free);
  mm_notes_free (self->notes);
  g_clear_pointer (&self->sentences, g_ptr_array_unref);
  g_free (self);
}

gboolean
mm_import_open (MmImport *self, const char *const *paths, GError **error)
{
  g_clear_pointer (&self->plan, mm_plan_free);
  mm_source_free (self->source);
  self->source = mm_source_new ();

  return mm_source_open (self->source, paths, error);
}

void
mm_import_paste (MmImport *self, const char *text)
{
  mm_source_paste (self->source, text);
}

const MmPlan *
mm_import_get_plan (MmImport *self)
{
  if (self->plan == NULL)
    self->plan = mm_source_plan (self->source, &self->answers);

  return self->plan;
}

static void
set_answer (MmImport *self, MmAsk ask, const char *value)
{
  char *copy = g_strdup (value);

  g_free (self->answers.values[ask]);
  self->answers.values[ask] = copy;
}

/* The other side stays as it shows. To choose its column swaps the two. */
static void
keep_other_side (MmImport *self, MmAsk ask, const char *value)
{
  MmAsk other = ask == MM_ASK_FIRST ? MM_ASK_SECOND : MM_ASK_FIRST;
  const char *shown = self->plan->questions[other].value;

  set_answer (self, other,
              g_strcmp0 (shown, value) == 0 ? self->plan->questions[ask].value : shown);
}

void
mm_import_answer (MmImport *self, MmAsk ask, const char *value)
{
  set_answer (self, ask, value);
  if ((ask == MM_ASK_FIRST || ask == MM_ASK_SECOND) && self->plan != NULL)
    keep_other_side (self, ask, value);
  for (guint later = ask + 1; ask < MM_ASK_HEADING && later < MM_N_ASKS; later++)
    set_answer (self, later, NULL);

  g_hash_table_remove_all (self->answers.left_out);
  g_clear_pointer (&self->plan, mm_plan_free);
}

void
mm_import_set_group_taken (MmImport *self, const char *group, gboolean taken)
{
  if (taken)
    g_hash_table_remove (self->answers.left_out, group);
  else
    g_hash_table_add (self->answers.left_out, g_strdup (group));
  g_clear_pointer (&self->plan, mm_plan_free);
}

/* Takes DECK, and gives it back if it can be played. */
static MmDeck *
keep_if_playable (MmImport *self, MmDeck *deck, GError **error)
{
  if (deck != NULL && !mm_source_check_deck (self->source, deck, error))
    g_clear_pointer (&deck, mm_deck_unref);

  return deck;
}

MmDeck *
mm_import_finish (MmImport *self, GError **error)
{
  const MmPlan *plan = mm_import_get_plan (self);

  if (plan->deck != NULL)
    return keep_if_playable (self, mm_import_carry_out (self, plan->deck, error), error);

  g_propagate_error (error, g_error_copy (plan->error));
  return NULL;
}

MmDeck *
mm_import_read (MmImport *self, const char *const *paths, GError **error)
{
  return mm_import_open (self, paths, error) ? mm_import_finish (self, error) : NULL;
}

MmDeck *
mm_import_read_sheet (MmImport *self, const char *path, guint columns, guint rows, GError **error)
{
  return keep_if_playable (self, mm_import_cut_sheet (self, path, columns, rows, error), error);
}

/* What cost a pair comes before what was never one. */
GPtrArray *
mm_import_get_notes (MmImport *self)
{
  g_autoptr (MmNotes) all = mm_notes_new ();

  mm_notes_append (all, self->notes);
  if (self->plan != NULL)
    mm_notes_append (all, self->plan->notes);
  mm_notes_append (all, self->source->notes);

  g_clear_pointer (&self->sentences, g_ptr_array_unref);
  self->sentences = mm_notes_print (all);

  return self->sentences;
}

double
mm_import_get_progress (MmImport *self)
{
  int n_steps = g_atomic_int_get (&self->n_steps);

  return n_steps > 0 ? (double) g_atomic_int_get (&self->n_done) / n_steps : 0;
}
