/* SPDX-License-Identifier: MIT */

#include "formats/mm-plan.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "formats/mm-languages.h"

static void
reply_clear (gpointer data)
{
  MmReply *reply = data;

  g_free (reply->value);
  g_free (reply->label);
  g_free (reply->example);
}

static void
group_clear (gpointer data)
{
  g_free (((MmGroup *) data)->name);
}

MmPlan *
mm_plan_new (void)
{
  MmPlan *self = g_new0 (MmPlan, 1);

  self->notes = mm_notes_new ();
  self->groups = g_array_new (FALSE, FALSE, sizeof (MmGroup));
  g_array_set_clear_func (self->groups, group_clear);
  for (guint ask = 0; ask < MM_N_ASKS; ask++)
    {
      self->questions[ask].replies = g_array_new (FALSE, FALSE, sizeof (MmReply));
      g_array_set_clear_func (self->questions[ask].replies, reply_clear);
    }

  return self;
}

void
mm_plan_free (MmPlan *self)
{
  for (guint ask = 0; ask < MM_N_ASKS; ask++)
    {
      g_free (self->questions[ask].value);
      g_array_unref (self->questions[ask].replies);
    }
  g_clear_pointer (&self->deck, mm_deck_unref);
  g_clear_error (&self->error);
  mm_notes_free (self->notes);
  g_array_unref (self->groups);
  g_free (self);
}

void
mm_plan_ask (MmPlan *self, MmAsk ask, const char *title, const char *value, gboolean doubtful)
{
  self->questions[ask] =
      (MmQuestion){ title, g_strdup (value), doubtful, self->questions[ask].replies };
}

static const MmReply *
find_reply (const MmQuestion *question, const char *value)
{
  for (guint i = 0; i < question->replies->len; i++)
    if (g_str_equal (g_array_index (question->replies, MmReply, i).value, value))
      return &g_array_index (question->replies, MmReply, i);

  return NULL;
}

void
mm_plan_offer (MmPlan *self, MmAsk ask, const char *value, const char *label, const char *example)
{
  if (find_reply (&self->questions[ask], value) == NULL)
    g_array_append_vals (self->questions[ask].replies,
                         &(MmReply){ g_strdup (value), g_strdup (label), g_strdup (example) }, 1);
}

char *
mm_plan_describe_answer (const MmPlan *self, MmAsk ask)
{
  const MmQuestion *question = &self->questions[ask];
  const MmReply *reply = find_reply (question, question->value);

  if (reply != NULL && reply->example != NULL)
    /* Translators: a question of the import, its answer, and an example from the file. */
    return g_strdup_printf (_ ("%s: %s (%s)"), question->title, reply->label, reply->example);

  /* Translators: a question of the import, and its answer. */
  return g_strdup_printf (_ ("%s: %s"), question->title,
                          reply != NULL ? reply->label : question->value);
}

char *
mm_plan_describe (const MmPlan *self)
{
  const char *first;
  const char *second;
  guint n;

  if (self->deck == NULL)
    return g_strdup (self->error->message);

  n = mm_deck_get_n_pairs (self->deck);
  first = mm_deck_get_language (self->deck, 0);
  second = mm_deck_get_language (self->deck, 1);
  if (first == NULL || second == NULL || g_str_equal (first, second))
    return g_strdup_printf (ngettext ("%u pair", "%u pairs", n), n);

  /* Translators: each %s is a language. */
  return g_strdup_printf (ngettext ("%u pair, %s and %s", "%u pairs, %s and %s", n), n,
                          mm_languages_get_title (first), mm_languages_get_title (second));
}

char *
mm_plan_describe_aloud (const MmPlan *self)
{
  g_autofree char *summary = mm_plan_describe (self);

  if (self->deck == NULL)
    return g_steal_pointer (&summary);

  /* Translators: such as "200 pairs, German and English", then the two sides of the first pair. */
  return g_strdup_printf (_ ("%s. First: %s, %s"), summary,
                          mm_deck_get_side (self->deck, 0, 0)->name,
                          mm_deck_get_side (self->deck, 0, 1)->name);
}

/* Unlike the editor's list, this tells whether a picture has its sound. */
static char *
describe_side (const MmSide *side)
{
  g_autofree char *name = mm_isolate (side->name);

  if (side->picture != NULL)
    return g_strdup_printf (
        side->sound != NULL ? _ ("%s (picture with sound)") : _ ("%s (picture)"), name);
  if (side->sound != NULL)
    return g_strdup_printf (side->text != NULL ? _ ("%s (with sound)") : _ ("%s (sound)"), name);

  return g_steal_pointer (&name);
}

char *
mm_plan_describe_pair (const MmPlan *self, guint pair)
{
  g_autofree char *first = describe_side (mm_deck_get_side (self->deck, pair, 0));
  g_autofree char *second = describe_side (mm_deck_get_side (self->deck, pair, 1));

  return g_strconcat (first, " — ", second, NULL);
}

gboolean
mm_plan_has_questions (const MmPlan *self)
{
  for (guint ask = 0; ask < MM_N_ASKS; ask++)
    if (self->questions[ask].title != NULL)
      return TRUE;

  return FALSE;
}
