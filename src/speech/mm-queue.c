/* SPDX-License-Identifier: MIT */

#include "speech/mm-queue.h"

#include "base/mm-text.h"

struct _MmQueue
{
  GArray *waiting;
  gint64 held_until;
};

static void
utterance_clear (gpointer data)
{
  MmUtterance *utterance = data;

  g_free (utterance->text);
  g_free (utterance->with_subject);
}

MmQueue *
mm_queue_new (void)
{
  MmQueue *self = g_new0 (MmQueue, 1);

  self->waiting = g_array_new (FALSE, FALSE, sizeof (MmUtterance));
  g_array_set_clear_func (self->waiting, utterance_clear);

  return self;
}

void
mm_queue_free (MmQueue *self)
{
  g_array_unref (self->waiting);
  g_free (self);
}

void
mm_queue_push (MmQueue *self, MmUtterance utterance)
{
  g_array_append_val (self->waiting, utterance);
}

gboolean
mm_queue_note (MmQueue *self, MmStaleness news)
{
  guint n_before = self->waiting->len;

  for (guint i = n_before; i-- > 0;)
    {
      MmUtterance *utterance = &g_array_index (self->waiting, MmUtterance, i);

      if (utterance->stale & news)
        {
          g_array_remove_index (self->waiting, i);
        }
      else if (news & MM_STALE_AT_KEY && utterance->with_subject != NULL)
        {
          g_free (utterance->text);
          utterance->text = g_steal_pointer (&utterance->with_subject);
        }
    }

  return self->waiting->len < n_before;
}

void
mm_queue_clear (MmQueue *self)
{
  g_array_set_size (self->waiting, 0);
}

void
mm_queue_hold (MmQueue *self, gint64 until)
{
  self->held_until = MAX (self->held_until, until);
}

gint64
mm_queue_get_due (const MmQueue *self)
{
  gint64 due = self->waiting->len > 0 ? self->held_until : 0;

  for (guint i = 0; i < self->waiting->len; i++)
    due = MAX (due, g_array_index (self->waiting, MmUtterance, i).due);

  return due;
}

char *
mm_queue_take (MmQueue *self, gint64 now)
{
  GString *text;

  if (self->waiting->len == 0 || now < mm_queue_get_due (self))
    return NULL;

  text = g_string_new (NULL);
  for (guint i = 0; i < self->waiting->len; i++)
    mm_add_sentence (text, g_steal_pointer (&g_array_index (self->waiting, MmUtterance, i).text));
  mm_queue_clear (self);

  return g_string_free (text, FALSE);
}
