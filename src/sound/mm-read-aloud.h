/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-update.h"

G_BEGIN_DECLS

/* Speaks through Speech Dispatcher, for players with no screen reader. Each call returns at once,
 * and nothing is started before the first text. Its speech ends with it.
 *
 * "problem" (const char *message): nothing listens, or there is no voice for a language. The
 * message is for the player, and each is given once.
 * "ended" (): see mm_read_aloud_await_end(). */
#define MM_TYPE_READ_ALOUD (mm_read_aloud_get_type ())
G_DECLARE_FINAL_TYPE (MmReadAloud, mm_read_aloud, MM, READ_ALOUD, GObject)

MmReadAloud *mm_read_aloud_new (void);

/* Says it, as plain words, after those before it. The game's own language stands in for one that
 * has no voice. */
void mm_read_aloud_say (MmReadAloud *self, const MmReading *reading);

/* Asks for "ended" once all that was given has been said, or has failed. Not if it is cancelled. */
void mm_read_aloud_await_end (MmReadAloud *self);

/* Ends what is being said, and drops what waits. */
void mm_read_aloud_cancel (MmReadAloud *self);

G_END_DECLS
