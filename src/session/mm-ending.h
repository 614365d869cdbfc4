/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-command.h"

G_BEGIN_DECLS

/* What a key means just after a win, while the focus is still on the last card.
 * Times are in milliseconds. */
typedef struct
{
  guint speech_ms; /* how long the win takes to say */
  gint64 last_key;
} MmEnding;

typedef enum
{
  MM_ENDING_WAIT, /* the key was meant for the board, and the wait starts again */
  MM_ENDING_PLAY_AGAIN,
  MM_ENDING_TO_RESULT,
  MM_ENDING_TO_BOARD, /* it asks something of the finished board */
} MmEndingStep;

MmEnding mm_ending_begin (const char *spoken, gint64 now);

MmEndingStep mm_ending_press (MmEnding *self, MmVerb verb, gint64 now);

G_END_DECLS
