/* SPDX-License-Identifier: MIT */

#include "import/mm-plan.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "import/mm-languages.h"

static void
alternative_clear (gpointer data)
{
  MmAlternative *alternative = data;

  g_free (alternative->value);
  g_free (alternative->label);
  g_free (alternative->example);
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
  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    {
      self->guesses[option].alternatives = g_array_new (FALSE, FALSE, sizeof (MmAlternative));
      g_array_set_clear_func (self->guesses[option].alternatives, alternative_clear);
    }

  return self;
}

void
mm_plan_free (MmPlan *self)
{
  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    {
      g_free (self->guesses[option].value);
      g_array_unref (self->guesses[option].alternatives);
    }
  g_clear_pointer (&self->deck, mm_deck_unref);
  g_clear_error (&self->error);
  mm_notes_free (self->notes);
  g_array_unref (self->groups);
  g_free (self);
}

void
mm_plan_set_guess (MmPlan *self,
                   MmImportOption option,
                   const char *title,
                   const char *value,
                   gboolean doubtful)
{
  self->guesses[option] =
      (MmGuess){ title, g_strdup (value), doubtful, self->guesses[option].alternatives };
}

static const MmAlternative *
find_alternative (const MmGuess *guess, const char *value)
{
  for (guint i = 0; i < guess->alternatives->len; i++)
    if (g_str_equal (g_array_index (guess->alternatives, MmAlternative, i).value, value))
      return &g_array_index (guess->alternatives, MmAlternative, i);

  return NULL;
}

void
mm_plan_add_alternative (MmPlan *self,
                         MmImportOption option,
                         const char *value,
                         const char *label,
                         const char *example)
{
  if (find_alternative (&self->guesses[option], value) == NULL)
    g_array_append_vals (self->guesses[option].alternatives,
                         &(MmAlternative){ g_strdup (value), g_strdup (label), g_strdup (example) },
                         1);
}

char *
mm_plan_list_alternatives (const MmPlan *self, MmImportOption option)
{
  const GArray *alternatives = self->guesses[option].alternatives;
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < alternatives->len; i++)
    mm_add_item (list, "; ", g_strdup (g_array_index (alternatives, MmAlternative, i).label));

  return g_string_free (list, FALSE);
}

char *
mm_plan_describe_guess (const MmPlan *self, MmImportOption option)
{
  const MmGuess *guess = &self->guesses[option];
  const MmAlternative *alternative = find_alternative (guess, guess->value);

  if (alternative != NULL && alternative->example != NULL)
    /* Translators: an option of the import, its value, and an example from the file. */
    return g_strdup_printf (_ ("%s: %s (%s)"), guess->title, alternative->label,
                            alternative->example);

  /* Translators: an option of the import, and its value. */
  return g_strdup_printf (_ ("%s: %s"), guess->title,
                          alternative != NULL ? alternative->label : guess->value);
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

gboolean
mm_plan_has_guesses (const MmPlan *self)
{
  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    if (self->guesses[option].title != NULL)
      return TRUE;

  return FALSE;
}
