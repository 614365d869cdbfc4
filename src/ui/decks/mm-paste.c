/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-paste.h"

#include <glib/gi18n.h>

#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-dialog.h"

#define KEY "mm-paste-funcs"

static void
take_files (MmDialog *dialog, const MmPasteFuncs *funcs, const GSList *list)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_auto (GStrv) paths = NULL;

  for (; list != NULL; list = list->next)
    g_list_store_append (files, list->data);

  paths = mm_get_paths (GTK_WIDGET (dialog), G_LIST_MODEL (files));
  if (paths != NULL)
    funcs->files (dialog, (const char *const *) paths);
}

static void
take_text (MmDialog *dialog, const MmPasteFuncs *funcs, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (dialog));
  g_autofree char *inner = g_strstrip (g_strdup (text));

  if (GTK_IS_TEXT (focus) && (funcs->list == NULL || strpbrk (inner, "\t\r\n") == NULL))
    gtk_widget_activate_action (focus, "clipboard.paste", NULL);
  else if (funcs->list != NULL)
    funcs->list (dialog, text);
}

static gboolean
take (MmDialog *dialog, const GValue *value)
{
  const MmPasteFuncs *funcs = g_object_get_data (G_OBJECT (dialog), KEY);

  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    take_files (dialog, funcs, g_value_get_boxed (value));
  else if (G_VALUE_HOLDS_STRING (value))
    take_text (dialog, funcs, g_value_get_string (value));
  else
    {
      g_autoptr (GBytes) contents = gdk_texture_save_to_png_bytes (g_value_get_object (value));

      funcs->picture (dialog, contents);
    }

  return TRUE;
}

static void
read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MmDialog) dialog = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (dialog)))
    return;

  if (value != NULL)
    take (dialog, value);
  else
    mm_dialog_tell (dialog,
                    _ ("There is nothing to paste. Copy a list, some cells or a picture first."));
}

/* A spreadsheet offers its cells as a picture too, and a file manager its files as text. */
static gboolean
paste_cb (GtkWidget *dialog, GVariant *arguments, gpointer data)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (dialog);
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));
  GType type = G_TYPE_STRING;

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    type = GDK_TYPE_FILE_LIST;
  else if (!gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    type = GDK_TYPE_TEXTURE;

  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, read_cb,
                                  g_object_ref (dialog));

  return GDK_EVENT_STOP;
}

void
mm_paste_install (MmDialog *dialog, const MmPasteFuncs *funcs)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_object_set_data (G_OBJECT (dialog), KEY, (gpointer) funcs);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_callback_action_new (paste_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (take), dialog);
  gtk_widget_add_controller (GTK_WIDGET (dialog), GTK_EVENT_CONTROLLER (drop));
}
