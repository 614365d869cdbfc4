/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* The screen of decks: the library, and the pages that lie over it one on another. It has the
 * actions that lead between them, whose names begin with "decks". Those for a deck are for the one
 * on the page or, in the library, the one with the focus. */
#define MM_TYPE_DECKS_SCREEN (mm_decks_screen_get_type ())
G_DECLARE_FINAL_TYPE (MmDecksScreen, mm_decks_screen, MM, DECKS_SCREEN, GtkBox)

/* These four are those of an MmPageKind. */
GtkWidget *mm_decks_screen_new (MmSession *session, MmProfiles *profiles);
void mm_decks_screen_apply (GtkWidget *screen, const MmUpdate *update);
gboolean mm_decks_screen_go_back (GtkWidget *screen);
void mm_decks_screen_finish (GtkWidget *screen);

/* Makes a new deck of them. */
void mm_decks_screen_import (MmDecksScreen *self, GFile **files, guint n_files);

G_END_DECLS
