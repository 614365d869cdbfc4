/* SPDX-License-Identifier: MIT */

#include "store/mm-profile.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mm-files.h"
#include "deck/mm-builtin-decks.h"
#include "deck/mm-names.h"

#define VERSION 1
#define GROUP "Profile"
#define FILE_NAME "profile.ini"
#define DEFAULT_FACE "🙂"

char *
mm_profile_get_folder (const char *root, MmProfileId id)
{
  return id == MM_FIRST_PROFILE ? g_strdup (root) : g_strdup_printf ("%s/profiles/%u", root, id);
}

static gboolean
load (GKeyFile *file, const char *path)
{
  return g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) &&
         g_key_file_get_integer (file, GROUP, "version", NULL) == VERSION;
}

char *
mm_profile_make_initial (const char *name)
{
  const char *end;

  while (*name != '\0' && !g_unichar_isalnum (g_utf8_get_char (name)))
    name = g_utf8_next_char (name);
  if (*name == '\0')
    return g_strdup ("?");

  /* With its accents. */
  end = g_utf8_next_char (name);
  while (g_unichar_ismark (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);

  return g_utf8_strup (name, end - name);
}

MmProfile *
mm_profile_read (const char *folder, MmProfileId id, guint position)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  MmProfile *self = g_new0 (MmProfile, 1);

  self->id = id;
  if (load (file, path))
    {
      self->name = g_key_file_get_string (file, GROUP, "name", NULL);
      self->face = g_key_file_get_string (file, GROUP, "face", NULL);
    }

  if (self->name == NULL)
    self->name = g_strdup_printf (_ ("Player %u"), position + 1);
  if (self->face == NULL)
    self->face = g_strdup (DEFAULT_FACE);

  self->has_initial = *self->face == '\0';
  if (self->has_initial)
    {
      g_free (self->face);
      self->face = mm_profile_make_initial (self->name);
    }

  return self;
}

gboolean
mm_profile_write (const MmProfile *self, const char *root, GError **error)
{
  g_autofree char *folder = mm_profile_get_folder (root, self->id);
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autofree char *aside = mm_files_name_aside (path);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !load (file, path) &&
      !mm_files_move (path, aside, error))
    return FALSE;

  g_key_file_set_integer (file, GROUP, "version", VERSION);
  g_key_file_set_string (file, GROUP, "name", self->name);
  g_key_file_set_string (file, GROUP, "face", self->has_initial ? "" : self->face);
  text = g_key_file_to_data (file, NULL, NULL);

  if (mm_files_write_durably (path, text, error))
    return TRUE;

  /* A folder is a player, so one that was made for nothing must not stay. */
  g_rmdir (folder);

  return FALSE;
}

void
mm_profile_free (MmProfile *self)
{
  g_free (self->name);
  g_free (self->face);
  g_free (self);
}

MmProfileId
mm_profile_parse_id (const char *name)
{
  guint64 id = 0;

  g_ascii_string_to_unsigned (name, 10, MM_FIRST_PROFILE + 1, G_MAXUINT32, &id, NULL);

  return (MmProfileId) id;
}

GPtrArray *
mm_profile_list (const char *root)
{
  g_autofree char *others = g_build_filename (root, "profiles", NULL);
  g_auto (GStrv) names = mm_files_list (others, NULL);
  GPtrArray *profiles = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_profile_free);

  g_ptr_array_add (profiles, mm_profile_read (root, MM_FIRST_PROFILE, 0));
  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *folder = g_build_filename (others, *name, NULL);
      MmProfileId id = mm_profile_parse_id (*name);

      if (id != 0)
        g_ptr_array_add (profiles, mm_profile_read (folder, id, profiles->len));
    }

  return profiles;
}

static char *
fold (const char *name)
{
  g_autofree char *tidy = mm_name_tidy (name);

  return mm_text_fold (tidy != NULL ? tidy : "");
}

MmProfile *
mm_profile_find (const GPtrArray *profiles, const char *name)
{
  g_autofree char *wanted = fold (name);

  for (guint i = 0; i < profiles->len; i++)
    {
      g_autofree char *folded = fold (((MmProfile *) profiles->pdata[i])->name);

      if (g_str_equal (folded, wanted))
        return profiles->pdata[i];
    }

  return NULL;
}

static void
add_faces (MmDeck *faces, GHashTable *taken, const char *deck_id)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open (deck_id);

  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    if (g_hash_table_add (taken, g_strdup (mm_deck_get_side (deck, pair, 0)->text)))
      mm_deck_copy_pair (faces, deck, pair);
}

MmDeck *
mm_profile_open_faces (void)
{
  /* Sums and tunes make no picture. */
  static const char *const decks[] = { "animals",  "food",    "things-that-go",
                                       "pictures", "symbols", "letters" };
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MmDeck *faces = mm_deck_new ("", "", MM_LETTERING_EMOJI);

  /* Translators: the name of the picture 🙂. */
  mm_deck_add_pair (faces, &(MmSide){ .name = _ ("smile"), .text = (char *) DEFAULT_FACE }, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (decks); i++)
    add_faces (faces, taken, decks[i]);

  return faces;
}
