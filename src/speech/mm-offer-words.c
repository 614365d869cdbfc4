/* SPDX-License-Identifier: MIT */

#include "speech/mm-offer-words.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-phrases.h"
#include "speech/mm-verdict.h"

/* Takes DETAIL. */
static char *
join (const char *title, char *detail)
{
  GString *text = g_string_new (title);

  mm_add_item (text, ", ", detail);

  return g_string_free (text, FALSE);
}

char *
mm_describe_cover (MmDeckItem *deck)
{
  gboolean by_ear = mm_deck_needs_hearing (mm_deck_item_get_cover (deck));

  return join (mm_deck_item_get_title (deck), by_ear ? g_strdup (_ ("needs hearing")) : NULL);
}

char *
mm_describe_size (const MmSizeOffer *size)
{
  GString *text = g_string_new (_ (mm_difficulties[size->difficulty].title));
  g_autofree char *time = mm_phrase_duration (size->best.time_ms);

  mm_add_item (text, ", ", mm_phrase_pairs (size->n_pairs));
  mm_add_sentence (text, mm_verdict_stars (size->best.stars));
  if (size->best.time_ms > 0)
    /* Translators: %s is a time, such as "1 minute 5 seconds". */
    mm_add_sentence (text, g_strdup_printf (_ ("Best time %s"), time));

  return g_string_free (text, FALSE);
}

char *
mm_describe_next_game (MmOffer *offer)
{
  return join (
      mm_deck_item_get_title (mm_offer_get_deck (offer, mm_offer_get_chosen_deck (offer))),
      mm_phrase_size (mm_offer_get_size (offer, mm_offer_get_chosen_size (offer))->n_pairs));
}

char *
mm_describe_saved_game (MmRound *round)
{
  return join (mm_deck_get_title (mm_round_get_deck (round)),
               mm_phrase_pairs_found (mm_round_get_game (round)));
}

char *
mm_describe_occasion (MmRound *round)
{
  const char *occasion = mm_phrase_occasion (mm_round_get_setup (round));

  if (occasion != NULL)
    return g_strdup (occasion);

  return mm_phrase_size (mm_game_get_n_pairs (mm_round_get_game (round)));
}

char *
mm_describe_daily (MmOffer *offer)
{
  GString *text =
      g_string_new (mm_offer_won_daily (offer, 0) ? _ ("Today’s Deal, won") : _ ("Today’s Deal"));
  guint n_won = 0;

  for (guint days_ago = 0; days_ago < MM_OFFER_DAYS; days_ago++)
    n_won += mm_offer_won_daily (offer, days_ago);

  if (n_won > 0)
    mm_add_sentence (text, g_strdup_printf (ngettext ("%u day won in the last week",
                                                      "%u days won in the last week", n_won),
                                            n_won));

  return g_string_free (text, FALSE);
}
