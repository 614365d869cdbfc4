/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MM_EXIT_USAGE 2

/* The command-line options about decks. Each prints its result and returns the exit status. */

/* --check-deck=PATH, with those of the OPTIONS that go with it. */
int mm_deck_commands_check (const char *path, GVariantDict *options);

/* Fails if OPTIONS holds one of those. */
gboolean mm_deck_commands_refuse_options (GVariantDict *options, GError **error);

/* --list-decks */
int mm_deck_commands_list (void);

G_END_DECLS
