/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The system's file chooser, which is the portal's in a Flatpak. */

typedef enum
{
  MM_CHOOSE_CARDS, /* any number of files that a deck can be made from */
  MM_CHOOSE_FOLDER,
  MM_CHOOSE_SHEET,
  MM_CHOOSE_PICTURE,
  MM_CHOOSE_SOUND,
  MM_CHOOSE_EXPORT,
  MM_CHOOSE_TABLE, /* to export to */
  MM_CHOOSE_PDF,
} MmChoose;

typedef void (*MmChosenFunc) (gpointer owner, const char *const *paths);

/* Calls CHOSEN unless the player cancels or OWNER goes first. NAME is the one to save as, or NULL.
 */
void mm_choose_files (GtkWidget *owner, MmChoose what, const char *name, MmChosenFunc chosen);

/* NULL if a file is not on this computer, which OWNER's window then says. */
GStrv mm_get_paths (GtkWidget *owner, GListModel *files);

G_END_DECLS
