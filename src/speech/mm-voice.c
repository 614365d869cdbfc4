/* SPDX-License-Identifier: MIT */

#include "speech/mm-voice.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "game/mm-difficulty.h"
#include "speech/mm-phrases.h"
#include "speech/mm-signs.h"

/* Orca stops speaking at a key, and must have done so before the answer reaches it. */
#define AFTER_KEY_MS 80

/* For the same reason the focused card is not renamed at once. */
#define RENAME_AFTER_KEY_MS 30

/* Orca speaks a new focus, and only then notes its name. A rename in between is never spoken. */
#define RENAME_AFTER_FOCUS_MS 200

/* Orca attends to names and to the focus before announcements, whichever came first. So these
 * wait until it is idle, which costs nothing: it is saying the name meanwhile. */
#define AFTER_NAME_MS 200

/* No screen reader tells when it has finished. This is a synthesiser at its usual rate, or a little
 * slower, and the pause between two utterances. */
#define CHARACTER_MS 75
#define UTTERANCE_MS 250

struct _MmVoice
{
  MmQueue *queue;
  gboolean away;
  gboolean hushed;
  gboolean names_hushed;
  gint64 rename_at;

  char *names[MM_MAX_CARDS];
  guint focus;
  guint presented;      /* the card that is to have the focus */
  char *presented_name; /* NULL if there is none */
  guint left;           /* the card that had the focus last */
  gint64 left_until;

  char *caption;
  gboolean new_caption;
  char *speech;
  gint64 spoken_at; /* about when the screen reader will have said all that it was given */
  GArray *readings;
  gboolean readings_sent;
};

static gboolean
is_foreign (const char *language)
{
  const char *own = C_ ("language code", "en");
  gsize length = strcspn (own, "-");

  return language != NULL &&
         (strcspn (language, "-_") != length || g_ascii_strncasecmp (language, own, length) != 0);
}

static void
reading_clear (gpointer data)
{
  g_free (((MmReading *) data)->text);
}

MmVoice *
mm_voice_new (void)
{
  MmVoice *self = g_new0 (MmVoice, 1);

  self->queue = mm_queue_new ();
  self->readings = g_array_new (FALSE, FALSE, sizeof (MmReading));
  g_array_set_clear_func (self->readings, reading_clear);
  mm_voice_reset (self);

  return self;
}

void
mm_voice_reset (MmVoice *self)
{
  mm_queue_clear (self->queue);
  g_array_set_size (self->readings, 0);
  for (guint i = 0; i < MM_MAX_CARDS; i++)
    g_clear_pointer (&self->names[i], g_free);
  g_clear_pointer (&self->presented_name, g_free);
  self->focus = self->left = MM_NO_CARD;
  mm_voice_set_hushed (self, FALSE);
  mm_voice_caption (self, "");
}

void
mm_voice_free (MmVoice *self)
{
  mm_voice_reset (self);
  mm_queue_free (self->queue);
  g_array_unref (self->readings);
  g_free (self->caption);
  g_free (self->speech);
  g_free (self);
}

gboolean
mm_voice_note (MmVoice *self, MmStaleness news, gint64 now)
{
  if (news & MM_STALE_AT_KEY)
    {
      mm_queue_hold (self->queue, now + AFTER_KEY_MS);
      self->rename_at = MAX (self->rename_at, now + RENAME_AFTER_KEY_MS);
      self->names_hushed = FALSE;
      self->spoken_at = now;
    }
  if (news & (MM_STALE_AT_CARD | MM_STALE_AT_KEY))
    g_array_set_size (self->readings, 0);

  return mm_queue_note (self->queue, news);
}

void
mm_voice_note_focus (MmVoice *self, guint card, gint64 now)
{
  if (card == self->focus)
    return;

  /* Orca 43 would speak a new name of the card that the focus is just leaving. */
  self->left = self->focus;
  self->left_until = now + AFTER_NAME_MS;
  self->focus = card;
  self->rename_at = now + RENAME_AFTER_FOCUS_MS;
  g_clear_pointer (&self->presented_name, g_free);
  mm_queue_hold (self->queue, now + AFTER_NAME_MS);
}

void
mm_voice_set_hushed (MmVoice *self, gboolean hushed)
{
  self->hushed = self->names_hushed = hushed;
}

void
mm_voice_set_away (MmVoice *self, gboolean away)
{
  self->away = away;
}

gboolean
mm_voice_has_speech (const MmVoice *self)
{
  return mm_queue_get_due (self->queue) != 0;
}

gint64
mm_voice_estimate (const char *text)
{
  return UTTERANCE_MS + CHARACTER_MS * g_utf8_strlen (text, -1);
}

void
mm_voice_expect (MmVoice *self, gint64 duration, gint64 now)
{
  self->spoken_at = MAX (self->spoken_at, now) + duration;
}

gint64
mm_voice_get_spoken_at (const MmVoice *self)
{
  return mm_voice_has_speech (self) || self->presented_name != NULL ? G_MAXINT64 : self->spoken_at;
}

gboolean
mm_voice_has_readings (const MmVoice *self)
{
  return !self->readings_sent && self->readings->len > 0;
}

void
mm_voice_drop_speech (MmVoice *self)
{
  mm_queue_clear (self->queue);
}

gboolean
mm_voice_present (MmVoice *self, guint card, const char *name)
{
  g_free (self->presented_name);
  self->presented_name = mm_spell_signs (name);
  self->presented = card;

  return card != self->focus || g_strcmp0 (self->presented_name, self->names[card]) != 0;
}

void
mm_voice_say (MmVoice *self, MmUtterance utterance)
{
  mm_queue_push (self->queue, utterance);
}

void
mm_voice_caption (MmVoice *self, const char *text)
{
  g_free (self->caption);
  self->caption = g_strdup (text);
  self->new_caption = TRUE;
}

void
mm_voice_read (MmVoice *self, const char *text, const char *language)
{
  MmReading reading = { mm_spell_signs (text), language };

  /* The game has no words for the signs in that language, but the synthesiser may. */
  if (is_foreign (language) && !g_str_equal (reading.text, text))
    {
      g_free (reading.text);
      reading = (MmReading){ mm_strip_isolates (text), language, .with_signs = TRUE };
    }

  if (self->readings_sent)
    g_array_set_size (self->readings, 0);
  self->readings_sent = FALSE;
  g_array_append_val (self->readings, reading);
}

/* Takes NAME, and says whether it is new. */
static gboolean
rename_card (MmVoice *self, MmUpdate *update, guint card, char *name)
{
  gboolean new = g_strcmp0 (name, self->names[card]) != 0;

  g_free (self->names[card]);
  self->names[card] = name;
  if (new)
    update->changes |= MM_CHANGE_NAMES;

  return new;
}

static void
fill_names (MmVoice *self, MmUpdate *update, gboolean brief, gint64 now)
{
  guint n_cards = mm_game_get_shape (mm_round_get_game (update->round)).n_cards;

  if (self->presented_name != NULL && !self->names_hushed &&
      (self->presented != self->focus || now >= self->rename_at))
    {
      mm_voice_expect (self, mm_voice_estimate (self->presented_name), now);
      if (rename_card (self, update, self->presented, g_steal_pointer (&self->presented_name)))
        mm_queue_hold (self->queue, now + AFTER_NAME_MS);
      if (self->presented != self->focus)
        update->changes |= MM_CHANGE_FOCUS;
      mm_voice_note_focus (self, self->presented, now);
    }

  /* Orca cuts off its speech when the focused widget is renamed, so the card under the focus
   * keeps its name until the player acts or moves on. A braille reader needs the time too. */
  for (guint i = 0; i < n_cards; i++)
    if (i != self->focus && i != self->left)
      {
        g_autofree char *name = mm_phrase_card_name (update->round, i, brief);

        rename_card (self, update, i, mm_spell_signs (name));
      }
}

void
mm_voice_fill (MmVoice *self, MmUpdate *update, gint64 now)
{
  g_autofree char *speech = NULL;

  if (now >= self->left_until)
    self->left = MM_NO_CARD;
  if (update->round != NULL)
    fill_names (self, update, update->preferences->brief, now);
  update->names = (const char *const *) self->names;
  update->focus = self->focus;

  update->caption = self->caption;
  if (self->new_caption)
    update->changes |= MM_CHANGE_CAPTION;
  self->new_caption = FALSE;

  if (self->hushed)
    return;

  speech = self->away ? NULL : mm_queue_take (self->queue, now);
  g_free (self->speech);
  update->speech = self->speech = speech != NULL ? mm_spell_signs (speech) : NULL;

  if (speech != NULL)
    mm_voice_expect (self, mm_voice_estimate (self->speech), now);

  if (mm_voice_has_readings (self))
    update->readings = self->readings;
  self->readings_sent = TRUE;
}

gint64
mm_voice_get_due (const MmVoice *self)
{
  gint64 due = self->hushed || self->away ? 0 : mm_queue_get_due (self->queue);

  if (self->presented_name != NULL && !self->names_hushed)
    return self->rename_at;
  if (self->left != MM_NO_CARD && (due == 0 || self->left_until < due))
    return self->left_until;

  return due;
}
