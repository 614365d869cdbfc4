/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-control.h"

#define KEY "mm-command"

static void
clicked_cb (GtkWidget *button, MmSession *session)
{
  mm_session_run (session, mm_control_get_command (button));
}

void
mm_control_bind (GtkWidget *button, MmSession *session, MmCommand command)
{
  g_object_set_data_full (G_OBJECT (button), KEY, g_memdup2 (&command, sizeof command), g_free);
  if (session != NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (clicked_cb), session, 0);
}

MmCommand
mm_control_get_command (GtkWidget *widget)
{
  const MmCommand *command = g_object_get_data (G_OBJECT (widget), KEY);

  return command != NULL ? *command : (MmCommand){ MM_VERB_NONE };
}

GtkWidget *
mm_control_find (GtkWidget *root, MmCommand command)
{
  GtkWidget *found = NULL;

  if (command.verb == MM_VERB_NONE || !gtk_widget_get_visible (root))
    return NULL;
  if (mm_command_equal (mm_control_get_command (root), command))
    return root;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = mm_control_find (child, command);

  return found;
}
