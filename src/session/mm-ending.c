/* SPDX-License-Identifier: MIT */

#include "session/mm-ending.h"

/* Keys that follow one another faster than this are still those of the game. */
#define STRAY_KEY_MS 1200

/* No screen reader tells when it has finished, so this allows for a slow voice of about
 * 120 words a minute, and for the last card's name before it. */
#define LETTER_MS 85
#define LAST_CARD_MS 2000

MmEnding
mm_ending_begin (const char *spoken, gint64 now)
{
  return (MmEnding){ LAST_CARD_MS + LETTER_MS * (guint) g_utf8_strlen (spoken, -1), now };
}

MmEndingStep
mm_ending_press (MmEnding *self, MmVerb verb, gint64 now)
{
  if (now - self->last_key < STRAY_KEY_MS)
    {
      self->last_key = now;
      return MM_ENDING_WAIT;
    }

  if (verb == MM_VERB_CHOOSE)
    return MM_ENDING_PLAY_AGAIN;

  return verb >= MM_VERB_LEFT && verb <= MM_VERB_DOWN ? MM_ENDING_TO_RESULT : MM_ENDING_TO_BOARD;
}
