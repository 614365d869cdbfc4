/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What a widget does with each kind of thing that is pasted or dropped. */
typedef struct
{
  void (*files) (gpointer widget, const char *const *paths);
  void (*picture) (gpointer widget, GBytes *png);
  void (*list) (gpointer widget, const char *text);
} MmPasteFuncs;

/* Gives WIDGET Ctrl+V, and the dropping of files. An entry still takes a single line itself. FUNCS
 * must be static. */
void mm_paste_install (GtkWidget *widget, const MmPasteFuncs *funcs);

/* As mm_get_paths(), for a value that holds a GdkFileList. */
GStrv mm_get_dropped_paths (GtkWidget *widget, const GValue *files);

/* Whether PATHS is a single picture or sound. */
gboolean mm_paths_are_one_medium (const char *const *paths);

G_END_DECLS
