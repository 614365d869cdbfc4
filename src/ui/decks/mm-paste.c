/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-paste.h"

#include <glib/gi18n.h>

#include "base/mm-job.h"
#include "import/mm-media.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-job-bar.h"
#include "ui/widgets/mm-message-bar.h"

#define KEY "mm-paste-funcs"

GStrv
mm_get_dropped_paths (GtkWidget *widget, const GValue *files)
{
  g_autoptr (GListStore) store = g_list_store_new (G_TYPE_FILE);

  for (const GSList *link = g_value_get_boxed (files); link != NULL; link = link->next)
    g_list_store_append (store, link->data);

  return mm_get_paths (widget, G_LIST_MODEL (store));
}

gboolean
mm_paths_are_one_medium (const char *const *paths)
{
  return paths[1] == NULL && mm_media_guess_kind (paths[0]) != MM_MEDIA_NONE &&
         !g_file_test (paths[0], G_FILE_TEST_IS_DIR);
}

static const MmPasteFuncs *
get_funcs (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), KEY);
}

static gboolean
take_files (GtkWidget *widget, const GValue *files)
{
  g_auto (GStrv) paths = mm_get_dropped_paths (widget, files);

  if (paths != NULL)
    get_funcs (widget)->files (widget, (const char *const *) paths);

  return TRUE;
}

static void
take_text (GtkWidget *widget, const char *text)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  g_autofree char *inner = g_strstrip (g_strdup (text));

  if (GTK_IS_TEXT (focus) && strpbrk (inner, "\t\r\n") == NULL)
    gtk_widget_activate_action (focus, "clipboard.paste", NULL);
  else
    get_funcs (widget)->list (widget, text);
}

static gboolean
encode (MmJob *job, gpointer texture, GError **error)
{
  g_object_set_data_full (G_OBJECT (job), "png", gdk_texture_save_to_png_bytes (texture),
                          (GDestroyNotify) g_bytes_unref);

  return TRUE;
}

static void
encoded_cb (GtkWidget *widget, const GError *error, GObject *job)
{
  if (gtk_widget_get_root (widget) != NULL)
    get_funcs (widget)->picture (widget, g_object_get_data (job, "png"));
}

static void
take_picture (GtkWidget *widget, GdkTexture *texture)
{
  g_autoptr (MmJob) job = mm_job_start (encode, g_object_ref (texture), g_object_unref);

  g_signal_connect_object (job, "done", G_CALLBACK (encoded_cb), widget, G_CONNECT_SWAPPED);
  mm_job_bar_show (widget, job, NULL, NULL, NULL);
}

static void
read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (widget) == NULL)
    return;

  if (value == NULL)
    mm_show_problem (widget,
                     _ ("There is nothing to paste. Copy a list, some cells or a picture first."));
  else if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    take_files (widget, value);
  else if (G_VALUE_HOLDS_STRING (value))
    take_text (widget, g_value_get_string (value));
  else
    take_picture (widget, g_value_get_object (value));
}

/* A spreadsheet offers its cells as a picture too, and a file manager its files as text. */
static gboolean
paste_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));
  GType type = G_TYPE_STRING;

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    type = GDK_TYPE_FILE_LIST;
  else if (!gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    type = GDK_TYPE_TEXTURE;

  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, read_cb,
                                  g_object_ref (widget));

  return GDK_EVENT_STOP;
}

void
mm_paste_install (GtkWidget *widget, const MmPasteFuncs *funcs)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_object_set_data (G_OBJECT (widget), KEY, (gpointer) funcs);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_callback_action_new (paste_cb, NULL, NULL)));
  gtk_widget_add_controller (widget, keys);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (take_files), widget);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drop));
}
