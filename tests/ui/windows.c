/* SPDX-License-Identifier: MIT */

#include "windows.h"

#include "base/mm-files.h"
#include "formats/mm-deck-file.h"

GtkWidget *
wait_for_window (const char *title)
{
  for (;; g_main_context_iteration (NULL, TRUE))
    {
      g_autoptr (GList) windows = gtk_window_list_toplevels ();

      for (const GList *link = windows; link != NULL; link = link->next)
        if (g_strcmp0 (gtk_window_get_title (link->data), title) == 0 &&
            gtk_widget_get_mapped (link->data))
          {
            wait_for_frame (link->data);
            return link->data;
          }
    }
}

GtkWidget *
open_dialog (Stage *stage, const char *action, const char *title)
{
  g_action_group_activate_action (G_ACTION_GROUP (stage->window), action, NULL);

  return wait_for_window (title);
}

static gboolean
has_label (GtkWidget *widget, const char *label)
{
  return g_strcmp0 (g_object_get_data (G_OBJECT (widget), "mm-named"), label) == 0 ||
         (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), label));
}

gpointer
find_widget (gpointer root, GType type, const char *label)
{
  g_auto (GQueue) queue = G_QUEUE_INIT;

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (&queue))
    {
      GtkWidget *found = gtk_widget_get_ancestor (widget, type);

      if (!gtk_widget_get_visible (widget))
        continue;
      if (found != NULL && (label == NULL || has_label (widget, label)))
        return found;

      for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
           child = gtk_widget_get_prev_sibling (child))
        g_queue_push_head (&queue, child);
    }

  return NULL;
}

gpointer
wait_for_widget (gpointer root, GType type, const char *label)
{
  while (find_widget (root, type, label) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return find_widget (root, type, label);
}

void
click (gpointer root, const char *label)
{
  g_autoptr (GtkWidget) button = NULL;

  if (!g_set_object (&button, find_widget (root, GTK_TYPE_BUTTON, label)))
    g_error ("There is no button “%s”", label);

  gtk_widget_grab_focus (button);
  g_signal_emit_by_name (button, "clicked");
}

static gboolean
run_shortcut (GtkWidget *widget, GListModel *shortcuts, GtkShortcutTrigger *trigger)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), trigger))
        return gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget,
                                             gtk_shortcut_get_arguments (shortcut));
    }

  return FALSE;
}

void
press_shortcut (gpointer window, const char *key)
{
  g_autoptr (GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string (key);
  GtkWidget *focus = gtk_window_get_focus (window);

  for (GtkWidget *widget = focus != NULL ? focus : window; widget != NULL;
       widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
              run_shortcut (widget, G_LIST_MODEL (controller), trigger))
            return;
        }
    }

  g_error ("Nothing takes %s", key);
}

void
store_deck (MmLibrary *library, const char *title, guint n_pairs)
{
  g_autofree char *id = mm_library_make_id (library, "");
  g_autofree char *path =
      g_build_filename (mm_library_get_folder (library), id, MM_DECK_FILE_NAME, NULL);
  g_autoptr (GBytes) cards = NULL;
  g_autoptr (MmDeck) deck = mm_deck_new (id, title, MM_LETTERING_WORDS);

  for (guint i = 1; i <= n_pairs; i++)
    {
      g_autofree char *first = g_strdup_printf ("word %u", i);
      g_autofree char *second = g_strdup_printf ("Wort %u", i);

      mm_deck_add_pair (deck, &(MmSide){ first, first }, &(MmSide){ second, second });
    }

  cards = mm_deck_file_print (deck);
  g_assert_true (mm_files_write (path, cards, NULL));
}
