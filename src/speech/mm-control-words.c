/* SPDX-License-Identifier: MIT */

#include "speech/mm-control-words.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-phrases.h"
#include "speech/mm-result-words.h"
#include "store/mm-profile.h"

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
mm_describe_saved_game (MmRound *round)
{
  return join (mm_deck_get_title (mm_round_get_deck (round)),
               mm_phrase_pairs_found (mm_round_get_game (round)));
}

char *
mm_describe_player (const MmStart *start)
{
  const MmProfile *profile = start->profiles->pdata[start->current_profile];
  g_autofree char *name = mm_isolate (profile->name);

  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("Playing as %s"), name);
}

char *
mm_describe_occasion (MmRound *round)
{
  const char *occasion = mm_phrase_occasion (mm_round_get_setup (round));

  if (occasion != NULL)
    return g_strdup (occasion);

  return mm_phrase_size (mm_game_get_n_pairs (mm_round_get_game (round)));
}

/* "Starter, 6 pairs. 3 stars. Best time 27 seconds". */
static char *
describe_size (MmDifficulty difficulty, const MmStartSize *size)
{
  GString *text = g_string_new (_ (mm_difficulties[difficulty].title));
  g_autofree char *time = mm_phrase_duration (size->best.time_ms);

  mm_add_item (text, ", ", mm_phrase_pairs (size->n_pairs));
  mm_add_sentence (text, mm_phrase_stars (size->best.stars));
  if (size->best.time_ms > 0)
    /* Translators: %s is a time, such as "1 minute 5 seconds". */
    mm_add_sentence (text, g_strdup_printf (_ ("Best time %s"), time));

  return g_string_free (text, FALSE);
}

/* "Play, Animals, Starter". */
static char *
describe_next_game (const MmStart *start)
{
  return join (start->saved != NULL ? _ ("New Game") : _ ("Play"),
               join (mm_deck_item_get_title (start->decks->pdata[start->chosen_deck]),
                     mm_phrase_size (start->sizes[start->chosen_size].n_pairs)));
}

static char *
describe_daily (const MmDays *days)
{
  GString *text = g_string_new (days->won[0] ? _ ("Today’s Deal, won") : _ ("Today’s Deal"));

  mm_add_sentence (text, mm_phrase_days_won (days));

  return g_string_free (text, FALSE);
}

static char *
name_profile (const MmStart *start, MmProfileId id)
{
  for (guint i = 0; i < start->profiles->len; i++)
    if (((MmProfile *) start->profiles->pdata[i])->id == id)
      return g_strdup (((MmProfile *) start->profiles->pdata[i])->name);

  g_return_val_if_reached (NULL);
}

static char *
describe_on_start_page (const MmStart *start, MmCommand command)
{
  switch (command.verb)
    {
    case MM_VERB_PICK_DECK:
    case MM_VERB_OPEN_COVER:
      return mm_describe_cover (start->decks->pdata[command.number]);
    case MM_VERB_NEXT_DECKS:
      return g_strdup (_ ("Next Page"));
    case MM_VERB_PICK_SIZE:
      return describe_size (command.number, &start->sizes[command.number]);
    case MM_VERB_STEP_CUSTOM:
      return g_strdup (command.number > 0 ? _ ("More Pairs") : _ ("Fewer Pairs"));
    case MM_VERB_CONTINUE:
      return join (_ ("Continue"), mm_describe_saved_game (start->saved));
    case MM_VERB_NEW_GAME:
      return describe_next_game (start);
    case MM_VERB_DAILY:
      return describe_daily (&start->days);
    case MM_VERB_SIDES_APART:
      /* Translators: a way to play, in which the two cards of each pair lie in different halves of
       * the board. */
      return g_strdup (_ ("Sides Apart"));
    case MM_VERB_ASK_WHO:
      return mm_describe_player (start);
    case MM_VERB_CHANGE_PLAYER:
      return name_profile (start, command.number);
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
describe_in_game (const MmUpdate *update, MmCommand command)
{
  guint n_pairs;

  switch (command.verb)
    {
    case MM_VERB_PLAY_AGAIN:
      return g_strdup (mm_round_get_setup (update->round)->date != 0 ? _ ("Play Another")
                                                                     : _ ("Play Again"));
    case MM_VERB_PLAY_SIZE:
      n_pairs = mm_difficulty_get_pairs (command.number, 0);
      return g_strdup_printf (ngettext ("Try %u Pair", "Try %u Pairs", n_pairs), n_pairs);
    case MM_VERB_PRACTISE:
      return g_strdup (_ ("Practise Hard Pairs"));
    case MM_VERB_TOGGLE_RESULT:
      return g_strdup (_ ("Show Result"));
    case MM_VERB_TOGGLE_SCAN_MENU:
      return g_strdup (update->screen == MM_SCREEN_SCAN_MENU ? _ ("Back to the Game") : _ ("Menu"));
    case MM_VERB_PAUSE:
      return g_strdup (_ ("Pause"));
    case MM_VERB_NEW_GAME:
      return g_strdup (_ ("New Game"));
    case MM_VERB_BACK:
      return g_strdup (_ ("Start Page"));
    default:
      g_return_val_if_reached (NULL);
    }
}

char *
mm_describe_control (const MmUpdate *update, MmCommand command)
{
  return update->start != NULL ? describe_on_start_page (update->start, command)
                               : describe_in_game (update, command);
}

const char *
mm_describe_row (MmVerb verb)
{
  return verb == MM_VERB_PICK_SIZE || verb == MM_VERB_STEP_CUSTOM ? _ ("Size") : _ ("Deck");
}
