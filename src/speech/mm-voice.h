/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-update.h"
#include "speech/mm-queue.h"

G_BEGIN_DECLS

/* The board as the ear knows it: the cards' names, where the screen reader's focus is, what is
 * announced and when, the caption, and what is read aloud. Times are in milliseconds. */
typedef struct _MmVoice MmVoice;

MmVoice *mm_voice_new (void);
void mm_voice_free (MmVoice *self);

/* Forgets all of the last board. */
void mm_voice_reset (MmVoice *self);

/* Drops the speech that NEWS makes stale, and says whether there was any. */
gboolean mm_voice_note (MmVoice *self, MmStaleness news, gint64 now);

/* The focus is on CARD, or is off the board or the window with MM_NO_CARD. */
void mm_voice_note_focus (MmVoice *self, guint card, gint64 now);

/* While a card's sound plays, nothing is said, and only a key moves or renames the focus. */
void mm_voice_set_hushed (MmVoice *self, gboolean hushed);

/* Speech waits for the player to come back to the window. */
void mm_voice_set_away (MmVoice *self, gboolean away);

/* The player has acted on CARD, so it gets NAME and the focus, though it may have the focus
 * already. Says whether the screen reader will speak the name for that. */
gboolean mm_voice_present (MmVoice *self, guint card, const char *name);

/* Takes the utterance's texts. */
void mm_voice_say (MmVoice *self, MmUtterance utterance);
gboolean mm_voice_has_speech (const MmVoice *self);
void mm_voice_drop_speech (MmVoice *self);
/* About how long a screen reader takes to say TEXT. */
gint64 mm_voice_estimate (const char *text);

/* The screen reader will talk for DURATION about something that does not come from here. */
void mm_voice_expect (MmVoice *self, gint64 duration, gint64 now);

/* About when it will have said everything; G_MAXINT64 while some of that has not gone out. */
gint64 mm_voice_get_spoken_at (const MmVoice *self);

void mm_voice_caption (MmVoice *self, const char *text);
void mm_voice_read (MmVoice *self, const char *text, const char *language);
gboolean mm_voice_has_readings (const MmVoice *self);

/* Adds to UPDATE, which has its preferences, round and cursor, what is due NOW. */
void mm_voice_fill (MmVoice *self, MmUpdate *update, gint64 now);

/* When there will be more to fill in; 0 for never. */
gint64 mm_voice_get_due (const MmVoice *self);

G_END_DECLS
