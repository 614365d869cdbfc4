/* SPDX-License-Identifier: MIT */

#include "library/mm-deck-import.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "formats/mm-deck-file.h"
#include "import/mm-import.h"
#include "library/mm-deck-folder.h"

/* With a failure, in the message bar. */
#define MOST_NOTES_TOLD 3

/* To an option or, if that is MM_N_IMPORT_OPTIONS, to whether a group is taken. */
typedef struct
{
  MmImportOption option;
  char *value;
  gboolean taken;
} Change;

struct _MmDeckImport
{
  GObject parent_instance;

  MmLibrary *library;
  MmDeckEdit *edit;
  MmJob *job;
  GArray *changes; /* that wait for the job */
  gboolean accepted;
  gboolean left;

  /* A job has these to itself while it runs. */
  MmImport *import;
  GStrv paths; /* NULL for pasted text */
  guint columns;
  guint rows;
  gboolean finishes;
  MmDeck *deck;
  GPtrArray *lookalikes; /* the MmDeckItems that it may be already */
  MmDeckItem *twin;      /* the one that it is */
  gboolean replaces;

  MmImported result;
};

G_DEFINE_FINAL_TYPE (MmDeckImport, mm_deck_import, G_TYPE_OBJECT)

static guint stopped_signal;

typedef void (*NextFunc) (MmDeckImport *self);

static void
stop (MmDeckImport *self, MmImportStop why)
{
  g_signal_emit (self, stopped_signal, 0, why);
}

static void
job_done_cb (MmJob *job, const GError *error, gpointer next)
{
  MmDeckImport *self = mm_job_get_data (job);

  g_clear_object (&self->job);
  if (error != NULL)
    stop (self, MM_IMPORT_FAILED);
  else
    ((NextFunc) next) (self);
}

static void
run (MmDeckImport *self, MmJobFunc work, NextFunc next)
{
  gboolean named = self->paths != NULL && self->paths[1] == NULL;
  g_autofree char *base = named ? g_filename_display_basename (self->paths[0]) : NULL;
  g_autofree char *name = named ? mm_isolate (base) : NULL;
  /* Translators: %s is the name of a file or folder. A sentence follows that says why. */
  g_autofree char *failed = named ? g_strdup_printf (_ ("“%s” cannot be made into a deck."), name)
                                  : g_strdup (_ ("Nothing was imported."));

  self->job = mm_job_start (work, g_object_ref (self), g_object_unref);
  g_signal_connect (self->job, "done", G_CALLBACK (job_done_cb), next);
  mm_library_write (self->library, self->job, _ ("Importing"), failed);
}

static gboolean
store (MmJob *job, gpointer data, GError **error)
{
  MmDeckImport *self = data;
  const char *root = mm_library_get_folder (self->library);
  G_GNUC_UNUSED g_auto (MmFolderLock) lock = mm_folder_lock_root (root);

  return mm_job_report (job, 1, 1, error) &&
         mm_deck_folder_add (root, self->deck, self->replaces, error);
}

static void
end_with (MmDeckImport *self, MmImportStop why)
{
  mm_library_refresh (self->library);
  if (mm_deck_is_playable (self->deck))
    mm_library_tell_made (self->library, self->result.deck_id);
  stop (self, why);
}

static void
stored (MmDeckImport *self)
{
  end_with (self, self->replaces ? MM_IMPORT_REPLACED : MM_IMPORT_ADDED);
}

void
mm_deck_import_resolve (MmDeckImport *self, gboolean replace)
{
  g_autofree char *title = NULL;

  self->replaces = replace;
  if (replace)
    {
      mm_deck_edit_abandon (self->library, self->result.deck_id);
    }
  else
    {
      g_free (self->result.deck_id);
      self->result.deck_id = mm_library_make_id (self->library, mm_deck_get_id (self->deck));
    }

  title =
      mm_library_make_title (self->library, mm_deck_get_title (self->deck), self->result.deck_id);
  mm_deck_set_id (self->deck, self->result.deck_id);
  mm_deck_set_title (self->deck, title);
  run (self, store, stored);
}

static gboolean
has_cards (MmDeckItem *item, const MmDeck *deck)
{
  g_autoptr (MmDeck) own = mm_deck_item_read (item, NULL);
  g_autofree char *one = own != NULL ? mm_deck_compute_fingerprint (own) : NULL;
  g_autofree char *other = mm_deck_compute_fingerprint (deck);

  for (guint side = 0; side < 2; side++)
    if (own != NULL && mm_deck_get_language (deck, side) != NULL &&
        g_strcmp0 (mm_deck_get_language (deck, side), mm_deck_get_language (own, side)) != 0)
      return FALSE;

  /* A deck that has lost a file is mended by its export. */
  return g_strcmp0 (one, other) == 0 && mm_deck_check (own, NULL);
}

static gboolean
compare (MmJob *job, gpointer data, GError **error)
{
  MmDeckImport *self = data;

  for (guint i = 0; i < self->lookalikes->len && self->twin == NULL; i++)
    if (has_cards (self->lookalikes->pdata[i], self->deck))
      self->twin = self->lookalikes->pdata[i];

  return mm_job_report (job, 1, 1, error);
}

/* An exported deck is known again by its id or, if it has none, by its title. */
static MmDeckItem *
find_other_version (MmDeckImport *self)
{
  const char *id = mm_deck_get_id (self->deck);
  MmDeckItem *other = g_str_equal (id, MM_DECK_FILE_NO_ID)
                          ? mm_library_lookup_title (self->library, mm_deck_get_title (self->deck))
                          : mm_library_lookup (self->library, MM_SHELF_OWN, id);

  return other != NULL && mm_deck_item_get_shelf (other) == MM_SHELF_OWN ? other : NULL;
}

static void
compared (MmDeckImport *self)
{
  MmDeckItem *other = self->twin != NULL ? self->twin : find_other_version (self);

  self->result.deck_id = other != NULL ? g_strdup (mm_deck_item_get_id (other)) : NULL;
  if (self->twin != NULL)
    end_with (self, MM_IMPORT_KNOWN);
  else if (other != NULL && !self->left)
    stop (self, MM_IMPORT_HAS_VERSION);
  else
    mm_deck_import_resolve (self, FALSE);
}

static void
look_for_twin (MmDeckImport *self)
{
  GListModel *items = mm_library_get_shelf (self->library, MM_SHELF_OWN);

  mm_library_refresh (self->library);
  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (items, i);

      if (mm_library_title_matches (item, mm_deck_get_title (self->deck)))
        g_ptr_array_add (self->lookalikes, g_steal_pointer (&item));
    }

  run (self, compare, compared);
}

static void
append (MmDeckImport *self)
{
  g_autoptr (GError) error = NULL;

  self->result.deck_id = g_strdup (mm_deck_get_id (mm_deck_edit_get_deck (self->edit)));
  self->result.first_pair = mm_deck_edit_append (self->edit, self->deck, &error);
  if (error != NULL)
    g_signal_emit_by_name (self->edit, "told", error->message);
  stop (self, error == NULL ? MM_IMPORT_ADDED : MM_IMPORT_FAILED);
}

/* What was passed over often says why too little is left. */
static gboolean
add_notes (MmDeckImport *self, GError **error)
{
  g_autoptr (GPtrArray) notes = mm_import_list_notes (self->import);
  g_autoptr (GError) cause = g_steal_pointer (error);
  g_autoptr (GString) text = g_string_new (cause->message);

  for (guint i = 0; i < MIN (notes->len, MOST_NOTES_TOLD); i++)
    mm_add_sentence (text, g_strdup (notes->pdata[i]));
  g_set_error_literal (error, cause->domain, cause->code, text->str);

  return FALSE;
}

static gboolean
finish (MmDeckImport *self, MmJob *job, GError **error)
{
  g_autoptr (MmDeck) deck = self->columns > 0
                                ? mm_import_cut_sprite_sheet (self->import, self->paths[0],
                                                              self->columns, self->rows, job, error)
                                : mm_import_finish (self->import, job, error);

  if (deck == NULL)
    return add_notes (self, error);

  self->deck = self->edit != NULL
                   ? mm_deck_writer_take_media (mm_deck_edit_get_writer (self->edit), deck, error)
                   : mm_deck_copy (deck);

  return self->deck != NULL;
}

/* A plan that the player has to see first ends the job. */
static gboolean
plan (MmJob *job, gpointer data, GError **error)
{
  MmDeckImport *self = data;

  if (self->columns == 0 && mm_plan_has_guesses (mm_import_get_plan (self->import)) &&
      (!self->finishes || mm_import_get_plan (self->import)->deck == NULL))
    return mm_job_report (job, 1, 1, error);

  return finish (self, job, error);
}

static gboolean
open_files (MmJob *job, gpointer data, GError **error)
{
  MmDeckImport *self = data;

  if (!mm_import_open (self->import, (const char *const *) self->paths, error))
    return add_notes (self, error);

  return plan (job, self, error);
}

static void go_on (MmDeckImport *self);

static void
planned (MmDeckImport *self)
{
  if (self->deck != NULL)
    {
      self->result.exported = *mm_deck_get_id (self->deck) != '\0';
      self->result.n_pairs = mm_deck_get_n_pairs (self->deck);
      self->result.notes = mm_import_list_notes (self->import);
      (self->edit != NULL ? append : look_for_twin) (self);
    }
  else if (self->changes->len > 0 || self->accepted)
    {
      go_on (self);
    }
  else
    {
      stop (self, MM_IMPORT_HAS_PLAN);
    }
}

/* Hands on what the player has said since the last plan was begun. */
static void
go_on (MmDeckImport *self)
{
  if (self->job != NULL || self->deck != NULL)
    return;

  for (guint i = 0; i < self->changes->len; i++)
    {
      const Change *change = &g_array_index (self->changes, Change, i);

      if (change->option == MM_N_IMPORT_OPTIONS)
        mm_import_set_group_taken (self->import, change->value, change->taken);
      else
        mm_import_set_option (self->import, change->option, change->value);
    }

  g_array_set_size (self->changes, 0);
  self->finishes = self->accepted;
  self->accepted = FALSE;
  run (self, plan, planned);
}

void
mm_deck_import_open_files (MmDeckImport *self, const char *const *paths)
{
  self->paths = g_strdupv ((GStrv) paths);
  run (self, open_files, planned);
}

void
mm_deck_import_open_text (MmDeckImport *self, const char *text)
{
  mm_import_paste (self->import, text);
  run (self, plan, planned);
}

void
mm_deck_import_cut_sheet (MmDeckImport *self, const char *path, guint columns, guint rows)
{
  self->paths = g_strdupv ((char *[]){ (char *) path, NULL });
  self->columns = columns;
  self->rows = rows;
  run (self, plan, planned);
}

const MmPlan *
mm_deck_import_get_plan (MmDeckImport *self)
{
  return mm_import_get_plan (self->import);
}

void
mm_deck_import_set_option (MmDeckImport *self, MmImportOption option, const char *value)
{
  g_array_append_vals (self->changes, &(Change){ option, g_strdup (value) }, 1);
  go_on (self);
}

void
mm_deck_import_take_group (MmDeckImport *self, const char *group, gboolean taken)
{
  g_array_append_vals (self->changes, &(Change){ MM_N_IMPORT_OPTIONS, g_strdup (group), taken }, 1);
  go_on (self);
}

void
mm_deck_import_accept (MmDeckImport *self)
{
  self->accepted = TRUE;
  go_on (self);
}

void
mm_deck_import_leave (MmDeckImport *self)
{
  self->left = TRUE;
}

gboolean
mm_deck_import_cancel (MmDeckImport *self)
{
  if (self->job != NULL)
    mm_job_cancel (self->job);

  return self->job != NULL;
}

const MmImported *
mm_deck_import_get_result (MmDeckImport *self)
{
  return &self->result;
}

static void
change_clear (gpointer change)
{
  g_free (((Change *) change)->value);
}

static void
mm_deck_import_finalize (GObject *object)
{
  MmDeckImport *self = MM_DECK_IMPORT (object);

  g_free (self->result.deck_id);
  g_clear_pointer (&self->result.notes, g_ptr_array_unref);
  g_ptr_array_unref (self->lookalikes);
  g_clear_pointer (&self->deck, mm_deck_unref);
  g_strfreev (self->paths);
  mm_import_free (self->import);
  g_array_unref (self->changes);
  g_clear_object (&self->edit);
  g_object_unref (self->library);

  G_OBJECT_CLASS (mm_deck_import_parent_class)->finalize (object);
}

static void
mm_deck_import_class_init (MmDeckImportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_deck_import_finalize;

  stopped_signal = g_signal_new ("stopped", MM_TYPE_DECK_IMPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
mm_deck_import_init (MmDeckImport *self)
{
  g_autoptr (MmMedia) media = mm_media_new ();

  self->import = mm_import_new (media);
  self->lookalikes = g_ptr_array_new_with_free_func (g_object_unref);
  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->changes, change_clear);
}

MmDeckImport *
mm_deck_import_new (MmLibrary *library, MmDeckEdit *edit)
{
  MmDeckImport *self = g_object_new (MM_TYPE_DECK_IMPORT, NULL);

  self->library = g_object_ref (library);
  g_set_object (&self->edit, edit);

  return self;
}
