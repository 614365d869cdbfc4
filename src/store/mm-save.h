/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-round.h"

G_BEGIN_DECLS

/* A game under way as text: its setup and its choices. The format is in docs/files.md. */
char *mm_save_format (MmRound *round);

/* The saved round, paused. Fails if the text is damaged or newer, or its deck has changed. */
MmRound *mm_save_parse (const char *text, gsize length, GError **error);

G_END_DECLS
