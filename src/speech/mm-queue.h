/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What makes an utterance that still waits stale. */
typedef enum
{
  MM_STALE_NEVER = 0,
  MM_STALE_AT_KEY = 1 << 0,    /* the player's next act */
  MM_STALE_AT_CARD = 1 << 1,   /* a later choice, whoever makes it */
  MM_STALE_AT_CHANGE = 1 << 2, /* a miss that turns back, a pause, and the like */
  MM_STALE_ALWAYS = MM_STALE_AT_KEY | MM_STALE_AT_CARD | MM_STALE_AT_CHANGE,
} MmStaleness;

typedef struct
{
  char *text;
  char *with_subject; /* names the move that it belongs to; NULL if the text does */
  MmStaleness stale;
  gint64 due;
} MmUtterance;

/* Keeps utterances in order until their time has come, and sees that none goes out once it is
 * false. It has no clock: times are arguments, in milliseconds. */
typedef struct _MmQueue MmQueue;

MmQueue *mm_queue_new (void);
void mm_queue_free (MmQueue *self);

/* Takes the utterance's texts. */
void mm_queue_push (MmQueue *self, MmUtterance utterance);

/* Drops what NEWS makes stale, and says whether there was any. After a key, the rest would be
 * taken for its answer, so they get their subjects. */
gboolean mm_queue_note (MmQueue *self, MmStaleness news);
void mm_queue_clear (MmQueue *self);

/* Nothing goes out before UNTIL. */
void mm_queue_hold (MmQueue *self, gint64 until);

/* When there will be something to take; 0 if nothing waits. */
gint64 mm_queue_get_due (const MmQueue *self);

/* All that waits, as one text, or NULL if it is too early. */
char *mm_queue_take (MmQueue *self, gint64 now);

G_END_DECLS
