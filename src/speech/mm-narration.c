/* SPDX-License-Identifier: MIT */

#include "speech/mm-narration.h"

#include <glib/gi18n.h>

#include "speech/mm-answers.h"
#include "speech/mm-phrases.h"

/* What the player must do for a round that waits on them, and else whose turn it is. */
static char *
narrate_next (MmRound *round, gboolean brief)
{
  if (mm_round_is_previewing (round))
    return g_strdup (brief ? _ ("Preview")
                           : _ ("All cards are showing. Choose any card when you are ready"));
  if (mm_round_is_waiting (round) && !brief)
    return g_strdup (_ ("Computer’s turn. Press Space to let it move"));

  return mm_phrase_turn (round);
}

char *
mm_narrate_board (MmRound *round, gboolean brief)
{
  const MmGame *game = mm_round_get_game (round);
  MmShape shape = mm_game_get_shape (game);
  guint n_pairs = mm_game_get_n_pairs (game);
  GString *text = g_string_new (NULL);

  if (brief)
    /* Translators: a board's columns and rows. */
    g_string_printf (text, _ ("%u by %u"), shape.columns, shape.rows);
  else
    /* Translators: there are always at least two columns. */
    g_string_printf (text, ngettext ("%u columns, %u row", "%u columns, %u rows", shape.rows),
                     shape.columns, shape.rows);

  if (mm_game_is_under_way (game))
    {
      mm_add_sentence (text, mm_answer_status (round, FALSE, brief));
      if (mm_game_is_paused (game) && !brief)
        mm_add_sentence (text, g_strdup (_ ("Press Control+P or choose a card to resume")));
      return g_string_free (text, FALSE);
    }

  if (n_pairs < mm_round_get_setup (round)->n_pairs)
    mm_add_sentence (text,
                     g_strdup_printf (ngettext ("This deck has only %u pair to deal",
                                                "This deck has only %u pairs to deal", n_pairs),
                                      n_pairs));
  else if (!brief)
    mm_add_sentence (text, mm_phrase_pairs (n_pairs));

  mm_add_sentence (text, narrate_next (round, brief));

  return g_string_free (text, FALSE);
}

static const char *
narrate_refusal (MmChoice choice, gboolean brief)
{
  switch (choice)
    {
    case MM_CHOICE_REFUSED_FINISHED:
      return brief ? _ ("Game over") : _ ("The game is over. Press Control+N to play again");
    case MM_CHOICE_REFUSED_PAUSED:
      return _ ("Paused");
    case MM_CHOICE_REFUSED_MATCHED:
      return _ ("Already matched");
    case MM_CHOICE_REFUSED_WAITING:
      return brief ? C_ ("refusal", "Wait") : _ ("Wait for the cards to turn back");
    case MM_CHOICE_REFUSED_OPEN:
      return brief ? _ ("Already open") : _ ("Already open. Choose another card");
    case MM_CHOICE_REFUSED_OUT_OF_TURN:
      return brief ? _ ("Not your turn") : _ ("Wait, it is the computer’s turn");
    default:
      return _ ("No card there");
    }
}

static char *
narrate_choice (MmRound *round, MmChoice choice, gboolean brief)
{
  const MmSetup *setup = mm_round_get_setup (round);
  g_autoptr (GString) text = g_string_new (NULL);

  switch (choice)
    {
    case MM_CHOICE_OPENED:
      /* A card that was face up already has no new name to show that it is open. */
      return setup->aid == MM_AID_PRACTICE ? g_strdup (_ ("Chosen")) : NULL;

    case MM_CHOICE_MATCHED:
    case MM_CHOICE_WON:
      g_string_assign (text, _ ("Match"));
      if (setup->n_players > 1)
        mm_add_sentence (text, mm_phrase_scores (round));
      else if (!brief)
        mm_add_sentence (text, mm_phrase_pairs_found (mm_round_get_game (round)));
      if (mm_round_is_waiting (round))
        mm_add_sentence (text, narrate_next (round, brief));
      break;

    case MM_CHOICE_MISSED:
    case MM_CHOICE_TAKEN_BACK:
      g_string_assign (text, choice == MM_CHOICE_MISSED ? _ ("No match") : _ ("Taken back"));
      mm_add_sentence (text, narrate_next (round, brief));
      break;

    default:
      return g_strdup (narrate_refusal (choice, brief));
    }

  return g_strdup (text->str);
}

char *
mm_narrate_event (MmRound *round, const MmEvent *event, gboolean brief)
{
  GString *text;

  switch (event->kind)
    {
    case MM_EVENT_CHOICE:
      return narrate_choice (round, event->choice, brief);

    case MM_EVENT_PAUSED:
      return g_strdup (_ ("Paused"));

    case MM_EVENT_RESUMED:
    case MM_EVENT_PREVIEW_ENDED:
      text = g_string_new (event->kind == MM_EVENT_RESUMED ? _ ("Resumed") : _ ("Cards hidden"));
      mm_add_sentence (text, narrate_next (round, brief));
      return g_string_free (text, FALSE);

    default:
      return NULL;
    }
}

char *
mm_narrate_move (MmRound *round, const MmEvent *event)
{
  GString *text = g_string_new (NULL);

  if (event->first != MM_NO_CARD && event->first != event->index)
    mm_add_sentence (text, mm_phrase_card (round, event->first));
  mm_add_sentence (text, mm_phrase_card (round, event->index));

  return g_string_free (text, FALSE);
}
