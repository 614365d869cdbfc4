/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "store/mm-settings-file.h"

#include <gio/gsettingsbackend.h>

/* Owned by the settings in memory. */
typedef struct
{
  GSettings *settings;
  GSettings *stored;
  char *path;
  char *group;
  MmWriter *writer;
  GHashTable *unwritten; /* the keys whose change may not be in the file yet */
  gboolean copying;
} SettingsFile;

static void
settings_file_free (gpointer data)
{
  SettingsFile *self = data;

  g_signal_handlers_disconnect_by_data (self->stored, self);
  g_object_unref (self->stored);
  g_object_unref (self->writer);
  g_hash_table_unref (self->unwritten);
  g_free (self->path);
  g_free (self->group);
  g_free (self);
}

static gboolean
is_unwritten (SettingsFile *self, const char *key)
{
  if (mm_writer_is_done (self->writer))
    g_hash_table_remove_all (self->unwritten);

  return g_hash_table_contains (self->unwritten, key);
}

static void
copy (SettingsFile *self, const char *key)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->stored, key);
  g_autoptr (GVariant) current = g_settings_get_value (self->settings, key);

  self->copying = TRUE;
  if (!g_variant_equal (stored, current) && !is_unwritten (self, key))
    g_settings_set_value (self->settings, key, stored);
  self->copying = FALSE;
}

static void
changed_cb (SettingsFile *self, const char *key)
{
  g_autoptr (GKeyFile) changes = g_key_file_new ();
  g_autofree char *text = NULL;
  GHashTableIter iter;

  if (self->copying)
    return;

  if (!is_unwritten (self, key))
    g_hash_table_add (self->unwritten, g_strdup (key));

  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, (gpointer *) &key, NULL))
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (self->settings, key);
      g_autofree char *printed = value != NULL ? g_variant_print (value, FALSE) : NULL;

      g_key_file_set_value (changes, self->group, key, printed != NULL ? printed : "");
    }

  text = g_key_file_to_data (changes, NULL, NULL);
  mm_writer_push (self->writer, MM_WRITE_SETTINGS, self->path, text, NULL);
}

GSettings *
mm_settings_file_new (GSettings *stored, const char *path, const char *group, MmWriter *writer)
{
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;
  SettingsFile *self = g_new (SettingsFile, 1);

  g_object_get (stored, "settings-schema", &schema, NULL);
  *self = (SettingsFile){ g_settings_new_full (schema, memory, NULL),
                          g_object_ref (stored),
                          g_strdup (path),
                          g_strdup (group),
                          g_object_ref (writer),
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  g_object_set_data_full (G_OBJECT (self->settings), "mm-file", self, settings_file_free);
  g_signal_connect_swapped (stored, "changed", G_CALLBACK (copy), self);

  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    copy (self, *key);
  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (changed_cb), self);

  return self->settings;
}
