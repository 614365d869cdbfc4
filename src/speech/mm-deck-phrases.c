/* SPDX-License-Identifier: MIT */

#include "speech/mm-deck-phrases.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "deck/mm-names.h"
#include "game/mm-difficulty.h"
#include "import/mm-languages.h"
#include "round/mm-round.h"
#include "speech/mm-phrases.h"

char *
mm_describe_deck_facts (const MmDeckFacts *facts)
{
  GString *text;

  if (facts->too_few_pairs)
    return g_strdup (_ ("Cannot be played yet"));
  if (facts->problem != NULL)
    return g_strdup (facts->problem->message);

  text = g_string_new (NULL);
  mm_add_item (text, ", ", mm_phrase_pairs (facts->n_pairs));
  if (facts->needs_hearing)
    /* Translators: follows the size of a deck of sounds, as in "18 pairs, needs hearing". */
    mm_add_item (text, ", ", g_strdup (_ ("needs hearing")));

  return g_string_free (text, FALSE);
}

char *
mm_describe_deck (const MmDeck *deck)
{
  const char *first = mm_deck_get_language (deck, 0);
  const char *second = mm_deck_get_language (deck, 1);
  guint n = mm_deck_get_n_pairs (deck);

  if (n == 0)
    return g_strdup (_ ("No pairs yet"));
  if (first == NULL || second == NULL || g_str_equal (first, second))
    return mm_phrase_pairs (n);

  /* Translators: each %s is a language. */
  return g_strdup_printf (ngettext ("%u pair, %s and %s", "%u pairs, %s and %s", n), n,
                          mm_languages_get_title (first), mm_languages_get_title (second));
}

char *
mm_describe_fit (const MmDeck *deck)
{
  guint n;

  if (!mm_deck_is_playable (deck))
    return g_strdup (_ ("This deck cannot be played yet. It needs two different pairs."));

  n = mm_round_count_pairs (deck, MM_MAX_PAIRS);
  if (n >= MIN (mm_deck_get_n_pairs (deck), MM_MAX_PAIRS))
    return NULL;

  return g_strdup_printf (ngettext ("Only %u pair fits on one board, because some share a card.",
                                    "Only %u pairs fit on one board, because some share a card.",
                                    n),
                          n);
}

char *
mm_describe_unnamed (const MmDeck *deck)
{
  guint n = 0;

  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    n += mm_pair_lacks_name (deck, pair);

  return n > 0 ? g_strdup_printf (ngettext ("%u pair needs a name", "%u pairs need a name", n), n)
               : NULL;
}

char *
mm_describe_found (const MmDeck *deck, guint n_found)
{
  guint n_pairs = mm_deck_get_n_pairs (deck);

  /* Translators: how many pairs a search has found, and how many the deck has. */
  return g_strdup_printf (ngettext ("%u of %u pair", "%u of %u pairs", n_pairs), n_found, n_pairs);
}

static char *
describe_side (const MmSide *side)
{
  g_autofree char *name = mm_isolate (side->name);

  if (mm_side_lacks_name (side))
    return g_steal_pointer (&name);
  if (side->picture != NULL)
    /* Translators: %s is the name of a picture, such as "dog". */
    return g_strdup_printf (
        side->sound != NULL ? _ ("%s (picture with sound)") : _ ("%s (picture)"), name);
  if (side->sound != NULL)
    /* Translators: %s is a word, or the name of a sound such as "bell". */
    return g_strdup_printf (side->text != NULL ? _ ("%s (with sound)") : _ ("%s (sound)"), name);

  return g_steal_pointer (&name);
}

char *
mm_describe_pair (const MmDeck *deck, guint pair)
{
  g_autofree char *first = describe_side (mm_deck_get_side (deck, pair, 0));
  g_autofree char *second = describe_side (mm_deck_get_side (deck, pair, 1));

  if (mm_deck_pair_is_alike (deck, pair))
    return g_steal_pointer (&first);

  /* Translators: the two sides of a pair, as in "dog and Hund". */
  return g_strdup_printf (_ ("%s and %s"), first, second);
}

/* In the plan of an import, a file may be only a name in an archive. */
static gboolean
is_gone (const char *path)
{
  return path != NULL && g_path_is_absolute (path) && !g_file_test (path, G_FILE_TEST_EXISTS);
}

/* The other pair goes by the side that is its own. */
static char *
describe_clash (const MmDeck *deck, guint pair, guint other)
{
  const char *first = mm_deck_get_side (deck, other, 0)->name;
  gboolean shared = g_str_equal (first, mm_deck_get_side (deck, pair, 0)->name) ||
                    g_str_equal (first, mm_deck_get_side (deck, pair, 1)->name);
  g_autofree char *isolated = mm_isolate (mm_deck_get_side (deck, other, shared)->name);
  g_autoptr (GString) name = g_string_new (isolated);

  /* A short name, such as a sum, stays on one line. */
  if (g_utf8_strlen (isolated, -1) <= 12)
    g_string_replace (name, " ", "\u00A0", 0);

  /* Translators: two pairs that share a card are never on one board. %s names the other pair. */
  return g_strdup_printf (_ ("Clashes with “%s”"), name->str);
}

char *
mm_describe_pair_fault (const MmDeck *deck, guint pair, guint other)
{
  for (guint i = 0; i < 2; i++)
    if (is_gone (mm_deck_get_side (deck, pair, i)->picture) ||
        is_gone (mm_deck_get_side (deck, pair, i)->sound))
      return g_strdup (_ ("Its file has gone"));

  if (other != MM_NO_PAIR)
    return describe_clash (deck, pair, other);

  return mm_pair_lacks_name (deck, pair) ? g_strdup (_ ("Needs a name")) : NULL;
}

static int
compare_languages (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (mm_languages_get_title (*(const char *const *) a),
                         mm_languages_get_title (*(const char *const *) b));
}

GPtrArray *
mm_list_languages (const MmDeck *deck)
{
  GPtrArray *tags = g_ptr_array_new ();

  for (guint i = 0; mm_languages_get_tag (i) != NULL; i++)
    g_ptr_array_add (tags, (gpointer) mm_languages_get_tag (i));

  /* A deck's file may name any language. */
  for (guint side = 0; side < 2; side++)
    if (mm_deck_get_language (deck, side) != NULL &&
        !g_ptr_array_find_with_equal_func (tags, mm_deck_get_language (deck, side), g_str_equal,
                                           NULL))
      g_ptr_array_add (tags, (gpointer) mm_deck_get_language (deck, side));
  g_ptr_array_sort (tags, compare_languages);

  return tags;
}
