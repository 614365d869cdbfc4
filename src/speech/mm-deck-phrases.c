/* SPDX-License-Identifier: MIT */

#include "speech/mm-deck-phrases.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "deck/mm-names.h"
#include "import/mm-languages.h"
#include "speech/mm-phrases.h"

char *
mm_deck_item_describe (MmDeckItem *item)
{
  MmShelf shelf = mm_deck_item_get_shelf (item);
  GString *text = g_string_new (NULL);

  if (shelf != MM_SHELF_DRAFTS && shelf != MM_SHELF_BIN && mm_deck_item_get_problem (item) != NULL)
    return g_string_free (g_string_append (text, mm_deck_item_get_problem (item)), FALSE);

  if (shelf == MM_SHELF_DRAFTS)
    /* Translators: a deck that has been begun or imported, and not kept yet. */
    g_string_append (text, _ ("Draft"));
  mm_add_item (text, ", ", mm_phrase_pairs (mm_deck_item_get_n_pairs (item)));
  if (mm_deck_item_needs_hearing (item))
    /* Translators: follows the size of a deck of sounds, as in "18 pairs, needs hearing". */
    mm_add_item (text, ", ", g_strdup (_ ("needs hearing")));
  if (shelf == MM_SHELF_BUILT_IN)
    /* Translators: follows the size of a deck that comes with the game. */
    mm_add_item (text, ", ", g_strdup (_ ("built in")));

  return g_string_free (text, FALSE);
}

char *
mm_deck_describe_shown (const MmDeck *deck, guint n_shown)
{
  guint n_pairs = mm_deck_get_n_pairs (deck);

  if (n_shown == n_pairs)
    return n_pairs > 0 ? mm_phrase_pairs (n_pairs) : g_strdup (_ ("No Pairs Yet"));

  /* Translators: how many pairs a search has found, and how many the deck has. */
  return g_strdup_printf (ngettext ("%u of %u pair", "%u of %u pairs", n_pairs), n_shown, n_pairs);
}

static int
compare_languages (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (mm_languages_get_title (*(const char *const *) a),
                         mm_languages_get_title (*(const char *const *) b));
}

GPtrArray *
mm_deck_list_languages (const MmDeck *deck)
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

static gboolean
lacks_name (const MmDeck *deck, guint pair)
{
  return mm_side_lacks_name (mm_deck_get_side (deck, pair, 0)) ||
         mm_side_lacks_name (mm_deck_get_side (deck, pair, 1));
}

MmPairId
mm_deck_find_unnamed (const MmDeck *deck, MmPairId after)
{
  guint pair;

  for (pair = mm_deck_find_pair (deck, after, &pair) ? pair + 1 : 0;
       pair < mm_deck_get_n_pairs (deck); pair++)
    if (lacks_name (deck, pair))
      return mm_deck_get_pair_id (deck, pair);

  return 0;
}

char *
mm_deck_describe_unnamed (const MmDeck *deck)
{
  guint n = 0;

  for (guint i = 0; i < mm_deck_get_n_pairs (deck); i++)
    n += lacks_name (deck, i);

  return n > 0 ? g_strdup_printf (ngettext ("%u pair needs a name", "%u pairs need a name", n), n)
               : NULL;
}

char *
mm_deck_summarise (const MmDeck *deck)
{
  GString *text = g_string_new (NULL);

  mm_add_sentence (text, mm_phrase_pairs (mm_deck_get_n_pairs (deck)));
  mm_add_sentence (text, mm_deck_describe_unnamed (deck));

  return g_string_free (text, FALSE);
}

static char *
describe_side (const MmSide *side)
{
  g_autofree char *name = mm_isolate (side->name);

  if (side->picture != NULL && !mm_side_lacks_name (side))
    /* Translators: %s is the name of a picture, such as "dog". */
    return g_strdup_printf (_ ("%s (picture)"), name);
  if (mm_side_is_sound (side) && !mm_side_lacks_name (side))
    /* Translators: %s is the name of a sound, such as "bell". */
    return g_strdup_printf (_ ("%s (sound)"), name);

  return g_steal_pointer (&name);
}

char *
mm_pair_describe (const MmDeck *deck, guint pair)
{
  g_autofree char *first = describe_side (mm_deck_get_side (deck, pair, 0));
  g_autofree char *second = describe_side (mm_deck_get_side (deck, pair, 1));

  if (mm_side_equal (mm_deck_get_side (deck, pair, 0), mm_deck_get_side (deck, pair, 1)))
    return g_steal_pointer (&first);

  /* Translators: the two sides of a pair, as in "dog and Hund". */
  return g_strdup_printf (_ ("%s and %s"), first, second);
}

static gboolean
is_gone (const char *path)
{
  return path != NULL && !g_file_test (path, G_FILE_TEST_EXISTS);
}

const char *
mm_side_get_warning (const MmSide *side)
{
  if (is_gone (side->picture) || is_gone (side->sound))
    return _ ("Its file has gone");

  return mm_side_lacks_name (side) ? _ ("Needs a name") : NULL;
}
