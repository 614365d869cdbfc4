/* SPDX-License-Identifier: MIT */

#include "formats/mm-import-private.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-zip.h"

/* Each may hold a whole decoded picture, so more would cost more memory than they save time. */
#define N_THREADS 2

typedef struct
{
  const char *source;
  MmMediaKind kind;
  char *path;    /* once it is copied */
  GError *error; /* if it cannot be */
} Copy;

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  g_free (copy->path);
  g_clear_error (&copy->error);
  g_free (copy);
}

/* One table of copies for each kind, since a source may claim the same file as both. */
typedef struct
{
  GHashTable *of_kind[MM_MEDIA_SOUND + 1];
  GPtrArray *all;
  guint n_failed; /* their notes go before those on unrelated files */
} Copies;

static Copy *
get_copy (Copies *copies, MmMediaKind kind, const char *source)
{
  Copy *copy = source != NULL ? g_hash_table_lookup (copies->of_kind[kind], source) : NULL;

  if (source != NULL && copy == NULL)
    {
      copy = g_new (Copy, 1);
      *copy = (Copy){ .source = source, .kind = kind };
      g_hash_table_insert (copies->of_kind[kind], (char *) source, copy);
      g_ptr_array_add (copies->all, copy);
    }

  return copy;
}

static void
copy_file_cb (gpointer data, gpointer user_data)
{
  Copy *copy = data;
  MmImport *self = user_data;

  if (!g_cancellable_is_cancelled (self->cancellable))
    copy->path = mm_media_add_file (self->media, copy->kind, copy->source, &copy->error);
  g_atomic_int_inc (&self->n_done);
}

static void
copy_files (MmImport *self, Copies *copies)
{
  GThreadPool *pool = g_thread_pool_new (copy_file_cb, self, N_THREADS, FALSE, NULL);

  for (guint i = 0; i < copies->all->len; i++)
    g_thread_pool_push (pool, copies->all->pdata[i], NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
}

static gboolean
copy_entries (MmImport *self, Copies *copies, const char *archive, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (MmZip) zip = mm_zip_open (archive, &cause);
  const char *name;

  while (zip != NULL && !g_cancellable_is_cancelled (self->cancellable) &&
         (name = mm_zip_next (zip, &cause)) != NULL)
    {
      Copy *copy = g_hash_table_lookup (copies->of_kind[MM_MEDIA_PICTURE], name);
      g_autoptr (GBytes) bytes = NULL;

      if (copy == NULL)
        copy = g_hash_table_lookup (copies->of_kind[MM_MEDIA_SOUND], name);
      if (copy == NULL || copy->path != NULL || copy->error != NULL)
        continue;

      bytes = mm_zip_read (zip, MM_MAX_MEDIA_BYTES, &copy->error);
      if (bytes != NULL)
        copy->path = mm_media_add (self->media, copy->kind, copy->source, bytes, &copy->error);
      g_atomic_int_inc (&self->n_done);
    }

  if (cause == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* Points *PATH from the source to its copy, or notes why there is none. */
static gboolean
use_copy (MmImport *self, Copies *copies, MmMediaKind kind, char **path)
{
  const Copy *copy = get_copy (copies, kind, *path);

  if (copy != NULL && copy->path == NULL)
    {
      g_autofree char *base = g_filename_display_basename (copy->source);
      g_autofree char *name = mm_name_tidy (base);

      /* Translators: the name of a file, then a sentence that says why. */
      g_ptr_array_insert (self->notes, (int) copies->n_failed++,
                          g_strdup_printf (_ ("“%s” is passed over. %s"), name != NULL ? name : "",
                                           copy->error != NULL ? copy->error->message
                                                               : _ ("The file is missing.")));
      return FALSE;
    }

  if (copy != NULL)
    *path = copy->path;

  return TRUE;
}

static MmDeck *
assemble (MmImport *self, const MmDeck *plan, Copies *copies)
{
  MmDeck *deck = mm_deck_new_like (plan);

  for (guint i = 0; i < mm_deck_get_n_pairs (plan); i++)
    {
      MmSide sides[] = { *mm_deck_get_side (plan, i, 0), *mm_deck_get_side (plan, i, 1) };
      gboolean whole = TRUE;

      for (guint side = 0; whole && side < 2; side++)
        whole = use_copy (self, copies, MM_MEDIA_PICTURE, &sides[side].picture) &&
                use_copy (self, copies, MM_MEDIA_SOUND, &sides[side].sound);

      if (!whole)
        continue;

      mm_deck_add_pair (deck, &sides[0], &sides[1]);
      mm_deck_set_pair_id (deck, mm_deck_get_n_pairs (deck) - 1, mm_deck_get_pair_id (plan, i));
    }

  return deck;
}

MmDeck *
mm_import_carry_out (MmImport *self, const MmDeck *plan, const char *archive, GError **error)
{
  g_autoptr (GHashTable) pictures = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) sounds = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (copy_free);
  Copies copies = { .of_kind = { [MM_MEDIA_PICTURE] = pictures, [MM_MEDIA_SOUND] = sounds },
                    .all = all };

  for (guint i = 0; i < 2 * mm_deck_get_n_pairs (plan); i++)
    {
      const MmSide *side = mm_deck_get_side (plan, i / 2, i % 2);

      get_copy (&copies, MM_MEDIA_PICTURE, side->picture);
      get_copy (&copies, MM_MEDIA_SOUND, side->sound);
    }
  g_atomic_int_set (&self->n_steps, (int) all->len);

  if (archive == NULL)
    copy_files (self, &copies);
  else if (!copy_entries (self, &copies, archive, error))
    return NULL;

  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return NULL;

  return assemble (self, plan, &copies);
}
