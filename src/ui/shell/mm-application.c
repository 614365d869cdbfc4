/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/shell/mm-application.h"

#include <glib/gi18n.h>

#include "app/mm-command-line.h"
#include "app/mm-paths.h"
#include "ui/a11y/mm-compat.h"
#include "ui/shell/mm-renderer.h"
#include "ui/shell/mm-window-input.h"
#include "ui/shell/mm-window.h"

struct _MmApplication
{
  AdwApplication parent_instance;

  MmProfiles *profiles;
  MmWindow *window; /* weak */
};

G_DEFINE_FINAL_TYPE (MmApplication, mm_application, ADW_TYPE_APPLICATION)

static void
launch (MmApplication *self, GVariantDict *options)
{
  /* The window opens at the size that is this player's. */
  if (self->window == NULL)
    {
      mm_profiles_switch (self->profiles, mm_command_line_read (options).profile);
      g_set_weak_pointer (&self->window, mm_window_new (GTK_APPLICATION (self), self->profiles));
    }

  mm_window_launch (self->window, options);
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmApplication *self = data;

  /* Through the window, which may have work to finish or a question to ask. */
  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
  else
    g_application_quit (data);
}

static int
mm_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  return mm_command_line_handle (options);
}

static void
mm_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", quit_cb } };
  MmApplication *self = MM_APPLICATION (application);
  g_autoptr (GSettings) settings = mm_paths_open_settings ();
  g_autofree char *store_folder = mm_paths_get_store_dir ();

  mm_renderer_start (application, G_APPLICATION_CLASS (mm_application_parent_class)->startup);

  self->profiles = mm_profiles_new (settings, store_folder);
  gtk_window_set_default_icon_name (MM_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  mm_window_input_install_keys (GTK_APPLICATION (self));

  /* Last, as it runs the main loop, where a second launch may arrive. */
  mm_compat_introduce (application);
}

static void
mm_application_activate (GApplication *application)
{
  g_autoptr (GVariantDict) no_options = g_variant_dict_new (NULL);

  launch (MM_APPLICATION (application), no_options);
}

static int
mm_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  MmApplication *self = MM_APPLICATION (application);
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **argument = arguments + 1; *argument != NULL; argument++)
    g_ptr_array_add (files,
                     g_application_command_line_create_file_for_arg (command_line, *argument));

  launch (self, g_application_command_line_get_options_dict (command_line));
  if (files->len > 0)
    mm_window_import (self->window, (GFile **) files->pdata, files->len);

  return EXIT_SUCCESS;
}

static void
mm_application_shutdown (GApplication *application)
{
  MmApplication *self = MM_APPLICATION (application);

  mm_profiles_flush (self->profiles);
  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->profiles);

  G_APPLICATION_CLASS (mm_application_parent_class)->shutdown (application);
}

static void
mm_application_class_init (MmApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = mm_application_handle_local_options;
  application_class->startup = mm_application_startup;
  application_class->activate = mm_application_activate;
  application_class->command_line = mm_application_command_line;
  application_class->shutdown = mm_application_shutdown;
}

static void
mm_application_init (MmApplication *self)
{
  mm_command_line_add_options (G_APPLICATION (self));
}

MmApplication *
mm_application_new (void)
{
  g_set_application_name (_ ("Memory Match"));

  return g_object_new (MM_TYPE_APPLICATION, "application-id", MM_APP_ID, "resource-base-path",
                       "/memory-match", "flags", G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
