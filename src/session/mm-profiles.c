/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "session/mm-profiles.h"

#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

#include "base/mm-bin.h"
#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "deck/mm-names.h"

struct _MmProfiles
{
  GObject parent_instance;

  GSettings *settings; /* as they were given */
  char *root;
  char *bin;
  MmLibrary *library;
  GPtrArray *list;
  MmProfileId current;
  GHashTable *players; /* by id, of those that have played */
};

G_DEFINE_FINAL_TYPE (MmProfiles, mm_profiles, G_TYPE_OBJECT)

static guint changed_signal;
static guint switched_signal;

/* A file in the profile's folder, so that its settings go to the bin and come back with it. */
static GSettings *
open_own_settings (MmProfiles *self, MmStore *store, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "settings.ini", NULL);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettings) stored = NULL;

  g_object_get (self->settings, "settings-schema", &schema, NULL);
  backend = g_keyfile_settings_backend_new (path, g_settings_schema_get_path (schema), "Settings");
  stored = g_settings_new_full (schema, backend, NULL);

  return mm_store_keep_settings (store, stored, path, "Settings");
}

/* In a Flatpak, GLib keeps them in a key file too, in a group that is named after their path. */
static GSettings *
open_first_settings (MmProfiles *self, MmStore *store)
{
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autofree char *slashed = NULL;
  g_autofree char *group = NULL;

  g_object_get (self->settings, "backend", &backend, "path", &slashed, NULL);
  if (!g_str_equal (G_OBJECT_TYPE_NAME (backend), "GKeyfileSettingsBackend"))
    return g_object_ref (self->settings);

  group = g_strndup (slashed + 1, strlen (slashed) - 2);

  return mm_store_keep_settings (store, self->settings, path, group);
}

static void
seating_cb (MmProfiles *self, MmSetup *setup)
{
  for (guint seat = 0; seat < MM_MAX_PLAYERS; seat++)
    {
      const MmProfile *profile = mm_profiles_get_seated (self, setup, seat);

      if (profile != NULL)
        g_utf8_strncpy (setup->names[seat], profile->name, MM_MAX_NAME_LENGTH);
      else
        setup->seats[seat] = 0;
    }
}

/* A shared game goes into the history of everybody who had a seat. */
static void
won_cb (MmProfiles *self, MmPlayer *host)
{
  MmRound *round = mm_player_get_round (host);
  const MmSetup *setup = mm_round_get_setup (round);

  for (guint seat = 0; seat < setup->n_players; seat++)
    {
      MmProfileId id = setup->seats[seat];

      if (mm_profiles_lookup (self, id) != NULL && mm_profiles_get_player_of (self, id) != host)
        mm_store_add_result (mm_player_get_store (mm_profiles_get_player_of (self, id)), round,
                             seat);
    }
}

MmPlayer *
mm_profiles_get_player_of (MmProfiles *self, MmProfileId id)
{
  MmPlayer *player = g_hash_table_lookup (self->players, GUINT_TO_POINTER (id));
  g_autofree char *folder = mm_profile_get_folder (self->root, id);
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (MmStore) store = NULL;

  if (player != NULL)
    return player;

  store = mm_store_new (folder);
  settings = id == MM_FIRST_PROFILE ? open_first_settings (self, store)
                                    : open_own_settings (self, store, folder);
  player = mm_player_new (id, settings, store, self->library);
  g_signal_connect_object (player, "seating", G_CALLBACK (seating_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "won", G_CALLBACK (won_cb), self, G_CONNECT_SWAPPED);
  g_hash_table_insert (self->players, GUINT_TO_POINTER (id), player);

  return player;
}

static void
reread (MmProfiles *self)
{
  g_ptr_array_unref (self->list);
  self->list = mm_profile_list (self->root);
  if (mm_profiles_lookup (self, self->current) == NULL)
    mm_profiles_switch (self, MM_FIRST_PROFILE);
  g_signal_emit (self, changed_signal, 0);
}

static void
mm_profiles_finalize (GObject *object)
{
  MmProfiles *self = MM_PROFILES (object);

  g_hash_table_unref (self->players);
  g_ptr_array_unref (self->list);
  g_object_unref (self->library);
  g_object_unref (self->settings);
  g_free (self->root);
  g_free (self->bin);

  G_OBJECT_CLASS (mm_profiles_parent_class)->finalize (object);
}

static void
mm_profiles_class_init (MmProfilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_profiles_finalize;

  changed_signal = g_signal_new ("changed", MM_TYPE_PROFILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  switched_signal = g_signal_new ("switched", MM_TYPE_PROFILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
mm_profiles_init (MmProfiles *self)
{
  self->players = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

MmProfiles *
mm_profiles_new (GSettings *settings, const char *root)
{
  MmProfiles *self = g_object_new (MM_TYPE_PROFILES, NULL);
  g_autofree char *decks = g_build_filename (root, MM_LIBRARY_FOLDER, NULL);
  MmProfileId last = g_settings_get_uint (settings, "profile");

  self->settings = g_object_ref (settings);
  self->root = g_strdup (root);
  self->bin = g_build_filename (root, "profiles", "bin", NULL);
  self->library = mm_library_new (decks);
  self->list = mm_profile_list (root);
  self->current = mm_profiles_lookup (self, last) != NULL ? last : MM_FIRST_PROFILE;
  mm_bin_expire (self->bin, g_get_real_time ());

  return self;
}

GPtrArray *
mm_profiles_get_list (MmProfiles *self)
{
  return self->list;
}

guint
mm_profiles_get_n (MmProfiles *self)
{
  return self->list->len;
}

const MmProfile *
mm_profiles_get (MmProfiles *self, guint position)
{
  return self->list->pdata[position];
}

const MmProfile *
mm_profiles_lookup (MmProfiles *self, MmProfileId id)
{
  for (guint i = 0; i < self->list->len; i++)
    if (mm_profiles_get (self, i)->id == id)
      return mm_profiles_get (self, i);

  return NULL;
}

const MmProfile *
mm_profiles_find (MmProfiles *self, const char *name)
{
  return mm_profile_find (self->list, name);
}

const MmProfile *
mm_profiles_get_seated (MmProfiles *self, const MmSetup *setup, guint seat)
{
  return self->list->len > 1 ? mm_profiles_lookup (self, setup->seats[seat]) : NULL;
}

const MmProfile *
mm_profiles_get_current (MmProfiles *self)
{
  return mm_profiles_lookup (self, self->current);
}

MmPlayer *
mm_profiles_get_player (MmProfiles *self)
{
  return mm_profiles_get_player_of (self, self->current);
}

void
mm_profiles_switch (MmProfiles *self, MmProfileId id)
{
  MmPlayer *left = g_hash_table_lookup (self->players, GUINT_TO_POINTER (self->current));

  if (id == self->current || mm_profiles_lookup (self, id) == NULL)
    return;

  if (left != NULL)
    mm_rounds_leave (mm_player_get_rounds (left));
  self->current = id;
  g_settings_set_uint (mm_player_get_settings (mm_profiles_get_player_of (self, MM_FIRST_PROFILE)),
                       "profile", id);
  g_signal_emit (self, switched_signal, 0);
}

static gboolean
check_name (MmProfiles *self, const MmProfile *profile, GError **error)
{
  const MmProfile *namesake;

  if (profile->name == NULL)
    return mm_refuse (error, _ ("A player needs a name."));

  namesake = mm_profiles_find (self, profile->name);
  if (namesake != NULL && namesake->id != profile->id)
    return mm_refuse (error, _ ("Another player is called “%s”."), namesake->name);

  return TRUE;
}

static MmProfileId
make_id (MmProfiles *self)
{
  g_autoptr (GPtrArray) deleted = mm_profiles_list_bin (self);
  MmProfileId id = MAX ((MmProfileId) (g_get_real_time () / G_USEC_PER_SEC),
                        mm_profiles_get (self, self->list->len - 1)->id + 1);

  for (guint i = 0; i < deleted->len; i++)
    id = MAX (id, ((MmProfile *) deleted->pdata[i])->id + 1);

  return id;
}

MmProfileId
mm_profiles_save (MmProfiles *self,
                  MmProfileId id,
                  const char *name,
                  const char *face,
                  GError **error)
{
  g_autofree char *clean = mm_name_tidy (name);
  MmProfile profile = { id != 0 ? id : make_id (self), clean, (char *) face, face == NULL };

  if (!check_name (self, &profile, error) || !mm_profile_write (&profile, self->root, error))
    return 0;

  reread (self);
  return profile.id;
}

gboolean
mm_profiles_delete (MmProfiles *self, MmProfileId id, GError **error)
{
  g_autofree char *folder = mm_profile_get_folder (self->root, id);
  g_autofree char *binned = NULL;

  g_return_val_if_fail (id != MM_FIRST_PROFILE, FALSE);

  if (id == self->current)
    mm_profiles_switch (self, MM_FIRST_PROFILE);
  mm_profiles_flush (self);
  g_hash_table_remove (self->players, GUINT_TO_POINTER (id));

  binned = mm_bin_put (self->bin, folder, g_get_real_time (), error);
  reread (self);
  return binned != NULL;
}

GPtrArray *
mm_profiles_list_bin (MmProfiles *self)
{
  g_autoptr (GArray) entries = mm_bin_list (self->bin);
  GPtrArray *deleted = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_profile_free);

  for (guint i = 0; i < entries->len; i++)
    {
      const MmBinEntry *entry = &g_array_index (entries, MmBinEntry, i);

      g_ptr_array_add (deleted, mm_profile_read (entry->path, mm_profile_parse_id (entry->name),
                                                 self->list->len));
    }

  return deleted;
}

gboolean
mm_profiles_restore (MmProfiles *self, MmProfileId id, GError **error)
{
  g_autoptr (GArray) entries = mm_bin_list (self->bin);
  g_autofree char *folder = mm_profile_get_folder (self->root, id);

  for (guint i = 0; i < entries->len; i++)
    {
      const MmBinEntry *entry = &g_array_index (entries, MmBinEntry, i);
      g_autoptr (MmProfile) profile = NULL;

      if (mm_profile_parse_id (entry->name) != id)
        continue;

      profile = mm_profile_read (entry->path, id, self->list->len);
      if (!check_name (self, profile, error) || !mm_files_move (entry->path, folder, error))
        return FALSE;

      reread (self);
      return TRUE;
    }

  return mm_refuse (error, _ ("That player is no longer in the bin."));
}

MmHistories *
mm_profiles_copy_histories (MmProfiles *self, MmProfileId id)
{
  g_autofree char *decks = g_build_filename (self->root, MM_LIBRARY_FOLDER, NULL);
  MmHistories *histories = mm_histories_new (decks);

  for (guint i = 0; i < self->list->len; i++)
    {
      const MmProfile *profile = mm_profiles_get (self, i);
      MmPlayer *player = g_hash_table_lookup (self->players, GUINT_TO_POINTER (profile->id));
      g_autofree char *folder = mm_profile_get_folder (self->root, profile->id);
      g_autoptr (MmStore) store = NULL;

      if (id != MM_ALL_PROFILES && id != profile->id)
        continue;

      store = player != NULL ? g_object_ref (mm_player_get_store (player)) : mm_store_new (folder);
      mm_store_copy_history (store, mm_histories_add (histories, profile));
    }

  return histories;
}

void
mm_profiles_flush (MmProfiles *self)
{
  g_autoptr (GList) players = g_hash_table_get_values (self->players);

  for (const GList *player = players; player != NULL; player = player->next)
    mm_store_flush (mm_player_get_store (player->data));
}
