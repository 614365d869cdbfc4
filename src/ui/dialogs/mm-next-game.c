/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-next-game.h"

#include <glib/gi18n.h>

static void
update_cb (MmDialog *dialog, const MmUpdate *update)
{
  MmMessageBar *messages = mm_dialog_get_messages (dialog);

  /* Once is enough: a spin button or a name changes at every key. */
  if (update->changes & MM_CHANGE_DEFERRED && !mm_message_bar_is_showing (messages))
    mm_message_bar_show (messages, _ ("This applies to the next game"),
                         _ ("This applies to the next game. Press Control+N to start one"),
                         _ ("New Game"), "next.start");
}

static void
start_cb (GSimpleAction *action, GVariant *parameter, gpointer dialog)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (dialog)), "win.new-game",
                              NULL);
  gtk_window_close (dialog);
}

void
mm_dialog_offer_next_game (MmDialog *dialog, MmSession *session)
{
  static const GActionEntry entries[] = { { "start", start_cb } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), dialog);
  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "next", G_ACTION_GROUP (actions));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_n, GDK_CONTROL_MASK),
                        gtk_named_action_new ("next.start")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), shortcuts);

  g_signal_connect_object (session, "update", G_CALLBACK (update_cb), dialog, G_CONNECT_SWAPPED);
}
