/* SPDX-License-Identifier: MIT */

#include "import/mm-import.h"

#include "import/mm-copy-media.h"
#include "import/mm-source.h"
#include "import/mm-sprite-sheet.h"

struct _MmImport
{
  MmMedia *media;
  MmSource *source;
  MmImportOptions options;
  MmPlan *plan;   /* NULL until it is needed */
  MmNotes *notes; /* from carrying the plan out */
};

MmImport *
mm_import_new (MmMedia *media)
{
  MmImport *self = g_new0 (MmImport, 1);

  self->media = mm_media_ref (media);
  self->source = mm_source_new ();
  self->options.left_out = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->notes = mm_notes_new ();

  return self;
}

void
mm_import_free (MmImport *self)
{
  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    g_free (self->options.values[option]);
  g_hash_table_unref (self->options.left_out);
  mm_media_unref (self->media);
  mm_source_free (self->source);
  g_clear_pointer (&self->plan, mm_plan_free);
  mm_notes_free (self->notes);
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
    self->plan = mm_source_plan (self->source, &self->options);

  return self->plan;
}

static void
set_value (MmImport *self, MmImportOption option, const char *value)
{
  char *copy = g_strdup (value);

  g_free (self->options.values[option]);
  self->options.values[option] = copy;
}

/* Choosing one side's column leaves the other side as it is, or swaps the two if it had that
 * column. */
static void
keep_other_side (MmImport *self, MmImportOption option, const char *value)
{
  MmImportOption other =
      option == MM_IMPORT_FIRST_SIDE ? MM_IMPORT_SECOND_SIDE : MM_IMPORT_FIRST_SIDE;
  const char *shown = self->plan->guesses[other].value;

  set_value (self, other,
             g_strcmp0 (shown, value) == 0 ? self->plan->guesses[option].value : shown);
}

void
mm_import_set_option (MmImport *self, MmImportOption option, const char *value)
{
  set_value (self, option, value);
  if ((option == MM_IMPORT_FIRST_SIDE || option == MM_IMPORT_SECOND_SIDE) && self->plan != NULL)
    keep_other_side (self, option, value);
  for (guint later = option + 1; option < MM_IMPORT_HEADING && later < MM_N_IMPORT_OPTIONS; later++)
    set_value (self, later, NULL);

  g_hash_table_remove_all (self->options.left_out);
  g_clear_pointer (&self->plan, mm_plan_free);
}

void
mm_import_set_group_taken (MmImport *self, const char *group, gboolean taken)
{
  if (taken)
    g_hash_table_remove (self->options.left_out, group);
  else
    g_hash_table_add (self->options.left_out, g_strdup (group));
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
mm_import_finish (MmImport *self, MmJob *job, GError **error)
{
  const MmPlan *plan = mm_import_get_plan (self);

  if (plan->deck != NULL)
    return keep_if_playable (
        self, mm_copy_media (self->source, plan->deck, self->media, self->notes, job, error),
        error);

  g_propagate_error (error, g_error_copy (plan->error));
  return NULL;
}

MmDeck *
mm_import_cut_sprite_sheet (MmImport *self,
                            const char *path,
                            guint columns,
                            guint rows,
                            MmJob *job,
                            GError **error)
{
  return keep_if_playable (
      self, mm_sprite_sheet_cut (path, columns, rows, self->media, self->notes, job, error), error);
}

/* The notes on lost pairs matter most, so they come first. */
GPtrArray *
mm_import_list_notes (MmImport *self)
{
  g_autoptr (MmNotes) all = mm_notes_new ();

  mm_notes_append (all, self->notes);
  if (self->plan != NULL)
    mm_notes_append (all, self->plan->notes);
  mm_notes_append (all, self->source->notes);

  return mm_notes_print (all);
}
