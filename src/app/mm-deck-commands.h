/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The command-line options about decks. Each prints its answer and returns the exit status. */

/* --check-deck=PATH. SHEET is the value of --sheet, such as "10x6", or NULL. */
int mm_deck_commands_check (const char *path, const char *sheet);

/* --list-decks */
int mm_deck_commands_list (void);

G_END_DECLS
