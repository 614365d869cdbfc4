/* SPDX-License-Identifier: MIT */

#include "import/mm-copy-media.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "formats/mm-zip.h"
#include "sound/mm-decoding.h"

/* Each may hold a whole decoded picture, so more would cost more memory than they save time. */
#define N_THREADS 2

typedef struct
{
  const char *source;
  MmMediaKind kind;
  char *path;       /* once it is copied */
  GError *error;    /* if it cannot be */
  gboolean checked; /* whether it is tried, to see if its format has a decoder */
  GError *silence;  /* why it cannot be played */
  gboolean noted;
} Copy;

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  g_free (copy->path);
  g_clear_error (&copy->error);
  g_clear_error (&copy->silence);
  g_free (copy);
}

typedef struct
{
  const MmSource *source;
  MmMedia *media;
  MmNotes *notes;
  MmJob *job;
  /* One table of copies for each kind, since a source may claim the same file as both. */
  GHashTable *of_kind[MM_MEDIA_SOUND + 1];
  GPtrArray *all;
  int n_done; /* atomic */
} Copies;

/* FALSE once the job is cancelled. */
static gboolean
report (Copies *self, GError **error)
{
  return mm_job_report (self->job, g_atomic_int_get (&self->n_done), self->all->len, error);
}

static Copy *
get_copy (Copies *self, MmMediaKind kind, const char *source)
{
  Copy *copy = source != NULL ? g_hash_table_lookup (self->of_kind[kind], source) : NULL;

  if (source != NULL && copy == NULL)
    {
      copy = g_new (Copy, 1);
      *copy = (Copy){ .source = source, .kind = kind };
      g_hash_table_insert (self->of_kind[kind], (char *) source, copy);
      g_ptr_array_add (self->all, copy);
    }

  return copy;
}

/* Takes BYTES, which are NULL if they could not be read. */
static void
make_copy (Copies *self, Copy *copy, GBytes *bytes)
{
  g_autoptr (GBytes) contents = bytes;

  if (contents != NULL)
    copy->path = mm_media_add (self->media, copy->kind, copy->source, contents, &copy->error);
  if (copy->path != NULL && copy->checked)
    mm_decoding_check (contents, &copy->silence);
  g_atomic_int_inc (&self->n_done);
}

static void
copy_file_cb (gpointer data, gpointer user_data)
{
  Copy *copy = data;
  Copies *self = user_data;

  if (report (self, NULL))
    make_copy (self, copy, mm_files_read (copy->source, MM_MAX_MEDIA_BYTES, &copy->error));
}

static void
copy_files (Copies *self)
{
  GThreadPool *pool = g_thread_pool_new (copy_file_cb, self, N_THREADS, FALSE, NULL);

  for (guint i = 0; i < self->all->len; i++)
    g_thread_pool_push (pool, self->all->pdata[i], NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
}

static GBytes *
read_entry (MmZip *zip, gboolean packed, gint64 *n_unpacked, GError **error)
{
  g_autoptr (GBytes) bytes = mm_zip_read (zip, MM_MAX_MEDIA_BYTES, error);

  return bytes != NULL && packed ? mm_zip_unpack_zstd (bytes, MM_MAX_MEDIA_BYTES, n_unpacked, error)
                                 : g_steal_pointer (&bytes);
}

static gboolean
copy_entries (Copies *self, GError **error)
{
  const MmSource *source = self->source;
  g_autoptr (GError) cause = NULL;
  g_autoptr (MmZip) zip = mm_zip_open (source->archive, &cause);
  gint64 n_unpacked = 0;
  const char *name;

  while (zip != NULL && report (self, NULL) && mm_limits_check_unpacked (n_unpacked, &cause) &&
         (name = mm_zip_next (zip, &cause)) != NULL)
    {
      Copy *copy = NULL;

      if (source->media_names != NULL)
        name = g_hash_table_lookup (source->media_names, name);
      for (guint kind = MM_MEDIA_PICTURE; name != NULL && copy == NULL && kind <= MM_MEDIA_SOUND;
           kind++)
        copy = g_hash_table_lookup (self->of_kind[kind], name);

      if (copy != NULL && copy->path == NULL && copy->error == NULL)
        make_copy (self, copy, read_entry (zip, source->media_packed, &n_unpacked, &copy->error));
    }

  if (cause == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* Points *PATH from the source to its copy. If there is none, notes why and clears it. */
static gboolean
use_copy (Copies *self, MmMediaKind kind, char **path)
{
  Copy *copy = get_copy (self, kind, *path);

  if (copy == NULL)
    return TRUE;

  if (copy->path == NULL && !copy->noted)
    mm_notes_pass_over_file (self->notes, copy->source,
                             copy->error != NULL ? copy->error->message
                                                 : _ ("The file is missing."));
  if (g_error_matches (copy->silence, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED) && !copy->noted)
    {
      g_autofree char *extension = mm_files_get_extension (copy->source);

      /* Translators: an extension such as "m4a", then a sentence that says why. */
      mm_notes_add (self->notes, _ ("The .%s sounds are kept, but are silent here. %s"), extension,
                    copy->silence->message);
    }
  copy->noted = TRUE;
  *path = copy->path;

  return copy->path != NULL;
}

/* A card with words or a picture can do without its sound. */
static gboolean
use_copies (Copies *self, MmSide *side)
{
  return use_copy (self, MM_MEDIA_PICTURE, &side->picture) &&
         (use_copy (self, MM_MEDIA_SOUND, &side->sound) || !mm_side_is_sound (side));
}

static MmDeck *
assemble (Copies *self, const MmDeck *plan)
{
  MmDeck *deck = mm_deck_new_like (plan);

  for (guint i = 0; i < mm_deck_get_n_pairs (plan); i++)
    {
      MmSide sides[] = { *mm_deck_get_side (plan, i, 0), *mm_deck_get_side (plan, i, 1) };

      if (use_copies (self, &sides[0]) && use_copies (self, &sides[1]))
        {
          mm_deck_add_pair (deck, &sides[0], &sides[1]);
          mm_deck_set_pair_id (deck, mm_deck_get_n_pairs (deck) - 1, mm_deck_get_pair_id (plan, i));
        }
    }

  return deck;
}

/* Many systems have no decoder for AAC. To find out takes a while, so one sound of each extension
 * is tried. */
static void
choose_checks (Copies *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->all->len; i++)
    {
      Copy *copy = self->all->pdata[i];

      copy->checked = copy->kind == MM_MEDIA_SOUND &&
                      g_hash_table_add (seen, mm_files_get_extension (copy->source));
    }
}

MmDeck *
mm_copy_media (const MmSource *source,
               MmDeck *planned,
               MmMedia *media,
               MmNotes *notes,
               MmJob *job,
               GError **error)
{
  g_autoptr (GHashTable) pictures = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) sounds = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (copy_free);
  Copies self = {
    source, media, notes, job, { [MM_MEDIA_PICTURE] = pictures, [MM_MEDIA_SOUND] = sounds }, all
  };

  for (guint i = 0; i < 2 * mm_deck_get_n_pairs (planned); i++)
    {
      const MmSide *side = mm_deck_get_side (planned, i / 2, i % 2);

      get_copy (&self, MM_MEDIA_PICTURE, side->picture);
      get_copy (&self, MM_MEDIA_SOUND, side->sound);
    }
  choose_checks (&self);

  if (source->archive == NULL)
    copy_files (&self);
  else if (!copy_entries (&self, error))
    return NULL;
  if (!report (&self, error))
    return NULL;
  return all->len > 0 ? assemble (&self, planned) : mm_deck_ref (planned);
}
