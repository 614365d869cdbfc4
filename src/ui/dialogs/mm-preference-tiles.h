/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The rows of tiles in Preferences. Each is one tab stop. */

/* A tab for each child of PAGES, of which it shows one. AdwViewSwitcher has a tab stop for each,
 * and Orca 51 says the title of a stack's page before every radio button in it. */
GtkWidget *mm_page_tiles_new (GtkWidget *pages);

/* The arrows choose the "palette" of SETTINGS. */
GtkWidget *mm_palette_tiles_new (GSettings *settings);

/* The arrows only read out what each "aid" is, and a press chooses it. */
GtkWidget *mm_aid_tiles_new (GSettings *settings);

G_END_DECLS
