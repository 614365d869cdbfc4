/* SPDX-License-Identifier: MIT */

#include "import/mm-numbered-names.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"

#define SHARED G_MAXUINT

/* From each folded name to the pair that has it, from 1, or to SHARED. */
static GHashTable *
find_owners (const MmDeck *deck)
{
  GHashTable *owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < 2 * mm_deck_get_n_pairs (deck); i++)
    {
      const MmSide *side = mm_deck_get_side (deck, i / 2, i % 2);
      char *name = side->text == NULL ? mm_text_fold (side->name) : NULL;
      guint owner = name != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (owners, name)) : 0;

      if (name != NULL)
        g_hash_table_insert (
            owners, name, GUINT_TO_POINTER (owner == 0 || owner == i / 2 + 1 ? i / 2 + 1 : SHARED));
    }

  return owners;
}

static gboolean
needs_number (const MmSide *side, GHashTable *owners)
{
  g_autofree char *name = side->text == NULL ? mm_text_fold (side->name) : NULL;

  return name != NULL &&
         (*name == '\0' || GPOINTER_TO_UINT (g_hash_table_lookup (owners, name)) == SHARED ||
          !mm_limits_check_text (side->name, NULL));
}

MmDeck *
mm_numbered_names_give (MmDeck *deck, MmNotes *notes)
{
  g_autoptr (GHashTable) owners = find_owners (deck);
  MmDeck *copy;
  guint n_renamed = 0;

  if (g_hash_table_size (owners) == 0)
    return deck;

  copy = mm_deck_new_like (deck);
  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    {
      MmSide sides[] = { *mm_deck_get_side (deck, pair, 0), *mm_deck_get_side (deck, pair, 1) };
      g_autofree char *picture = mm_name_for_picture (pair + 1);
      g_autofree char *sound = mm_name_for_sound (pair + 1);
      gboolean renamed = FALSE;

      for (guint i = 0; i < 2; i++)
        if (needs_number (&sides[i], owners))
          {
            sides[i].name = sides[i].picture != NULL ? picture : sound;
            renamed = TRUE;
          }
      n_renamed += renamed;
      mm_deck_add_pair (copy, &sides[0], &sides[1]);
    }

  if (n_renamed > 0)
    mm_notes_add (
        notes,
        ngettext ("%u pair needs a name: its own is missing, too long, or shared with another.",
                  "%u pairs need names: their own are missing, too long, or shared with others.",
                  n_renamed),
        n_renamed);
  mm_deck_unref (deck);

  return copy;
}
