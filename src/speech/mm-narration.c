/* SPDX-License-Identifier: MIT */

#include "speech/mm-narration.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "round/mm-keys.h"
#include "speech/mm-answers.h"
#include "speech/mm-phrases.h"

/* What the player must do for a round that waits on them, and else whose turn it is. */
static char *
narrate_next (MmRound *round, const MmManner *manner)
{
  g_autofree char *key = mm_keys_name (manner->keys, "turn");

  if (mm_round_is_previewing (round))
    return g_strdup (manner->brief
                         ? _ ("Preview")
                         : _ ("All cards are showing. Choose any card when you are ready"));
  if (!mm_round_is_waiting (round) || manner->brief)
    return mm_phrase_turn (round);
  if (manner->switches)
    return g_strdup (_ ("Computer’s turn. Press your switch to let it move"));

  /* Translators: %s is a key, such as "Space". */
  return g_strdup_printf (_ ("Computer’s turn. Press %s to let it move"), key);
}

static char *
narrate_resuming (const MmManner *manner)
{
  g_autofree char *key = mm_keys_name (manner->keys, "pause");

  if (manner->switches)
    return g_strdup (_ ("Press your switch to resume"));

  /* Translators: %s is a key, such as "Control+P". */
  return g_strdup_printf (_ ("Press %s or choose a card to resume"), key);
}

char *
mm_narrate_board (MmRound *round, const MmManner *manner)
{
  gboolean brief = manner->brief;
  const MmGame *game = mm_round_get_game (round);
  MmShape shape = mm_game_get_shape (game);
  guint n_pairs = mm_game_get_n_pairs (game);
  GString *text = g_string_new (mm_phrase_occasion (mm_round_get_setup (round)));

  if (brief)
    /* Translators: a board's columns and rows. */
    mm_add_sentence (text, g_strdup_printf (_ ("%u by %u"), shape.columns, shape.rows));
  else
    mm_add_sentence (text, g_strdup_printf (
                               /* Translators: there are always at least two columns. */
                               ngettext ("%u columns, %u row", "%u columns, %u rows", shape.rows),
                               shape.columns, shape.rows));

  if (mm_game_is_under_way (game))
    {
      mm_add_sentence (text, mm_answer_status (round, FALSE, brief));
      if (mm_game_is_paused (game) && !brief)
        mm_add_sentence (text, narrate_resuming (manner));
      return g_string_free (text, FALSE);
    }

  if (n_pairs < mm_round_get_setup (round)->n_pairs)
    mm_add_sentence (text,
                     g_strdup_printf (ngettext ("This deck has only %u pair to deal",
                                                "This deck has only %u pairs to deal", n_pairs),
                                      n_pairs));
  else if (!brief)
    mm_add_sentence (text, mm_phrase_pairs (n_pairs));

  mm_add_sentence (text, narrate_next (round, manner));

  return g_string_free (text, FALSE);
}

static char *
narrate_moving (GVariant *keys)
{
  static const char *const nicks[] = { "left", "right", "up", "down" };
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean changed = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (nicks); i++)
    {
      changed |= g_variant_lookup (keys, nicks[i], "&s", NULL);
      mm_add_item (names, ", ", mm_keys_name (keys, nicks[i]));
    }

  /* Translators: %s is a list of four keys. */
  return changed ? g_strdup_printf (_ ("%s move left, right, up and down"), names->str)
                 : g_strdup (_ ("Arrows move"));
}

char *
mm_narrate_first_steps (const MmManner *manner)
{
  g_autofree char *turn = mm_keys_name (manner->keys, "turn");
  g_autofree char *list = mm_keys_name (manner->keys, "keys");
  GString *text;

  if (manner->switches)
    return g_strdup (_ ("Your switch chooses what is highlighted"));

  text = g_string_new (NULL);
  mm_add_sentence (text, narrate_moving (manner->keys));
  /* Translators: two keys, such as "Space" and "Question mark". */
  mm_add_sentence (text, g_strdup_printf (_ ("%s turns a card. %s lists the keys"), turn, list));

  return g_string_free (text, FALSE);
}

char *
mm_narrate_undo (const MmManner *manner)
{
  g_autofree char *key = mm_keys_name (manner->keys, "undo");

  if (manner->brief || manner->switches || manner->figures == MM_FIGURES_NONE)
    return NULL;

  /* Translators: %s is a key, such as "Control+Z". */
  return g_strdup_printf (_ ("%s brings back the last game"), key);
}

char *
mm_narrate_keys (MmRound *round, const MmManner *manner)
{
  GString *text = g_string_new (NULL);

  mm_add_sentence (text, narrate_moving (manner->keys));

  for (const MmKey *row = mm_keys; row->nick != NULL; row++)
    {
      g_autofree char *key = mm_keys_name (manner->keys, row->nick);

      if (row->hint == NULL ||
          (row->verb == MM_VERB_OTHERS_MOVES && mm_round_get_setup (round)->n_players == 1))
        continue;

      /* Translators: a key and what it does, such as "R: row". */
      mm_add_sentence (text, g_strdup_printf (C_ ("key hint", "%s: %s"), key,
                                              g_dpgettext2 (NULL, "key hint", row->hint)));
    }

  return g_string_free (text, FALSE);
}

char *
mm_narrate_typing (const char *place, const MmManner *manner)
{
  if (*place == '\0')
    return g_strdup (manner->brief ? _ ("Go to")
                                   : _ ("Go to: type a place, then Enter, or Space to turn it"));

  /* Translators: %s is the start of a place, such as "B". */
  return g_strdup_printf (_ ("Go to %s"), place);
}

static const char *
narrate_refusal (MmChoice choice, gboolean brief)
{
  switch (choice)
    {
    case MM_CHOICE_REFUSED_FINISHED:
      return _ ("Game over");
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
narrate_choice (MmRound *round, MmChoice choice, const MmManner *manner)
{
  g_autofree char *new_game = mm_keys_name (manner->keys, "new-game");
  gboolean brief = manner->brief;
  const MmSetup *setup = mm_round_get_setup (round);
  g_autoptr (GString) text = g_string_new (NULL);

  switch (choice)
    {
    case MM_CHOICE_OPENED:
      return NULL;

    case MM_CHOICE_MATCHED:
    case MM_CHOICE_WON:
      g_string_assign (text, _ ("Match"));
      if (!brief)
        mm_add_sentence (text, setup->n_players > 1
                                   ? mm_phrase_scores (round)
                                   : mm_phrase_pairs_found (mm_round_get_game (round)));
      if (mm_round_is_waiting (round))
        mm_add_sentence (text, narrate_next (round, manner));
      break;

    case MM_CHOICE_MISSED:
    case MM_CHOICE_TAKEN_BACK:
      g_string_assign (text, choice == MM_CHOICE_MISSED ? _ ("No match") : _ ("Taken back"));
      mm_add_sentence (text, narrate_next (round, manner));
      break;

    default:
      if (choice == MM_CHOICE_REFUSED_FINISHED && !brief)
        /* Translators: %s is a key, such as "Control+N". */
        return g_strdup_printf (_ ("The game is over. Press %s to play again"), new_game);
      return g_strdup (narrate_refusal (choice, brief));
    }

  return g_strdup (text->str);
}

char *
mm_narrate_event (MmRound *round, const MmEvent *event, const MmManner *manner)
{
  GString *text;

  switch (event->kind)
    {
    case MM_EVENT_CHOICE:
      return narrate_choice (round, event->choice, manner);

    case MM_EVENT_PAUSED:
      return g_strdup (_ ("Paused"));

    case MM_EVENT_RESUMED:
    case MM_EVENT_PREVIEW_ENDED:
      text = g_string_new (event->kind == MM_EVENT_RESUMED ? _ ("Resumed") : _ ("Cards hidden"));
      mm_add_sentence (text, narrate_next (round, manner));
      return g_string_free (text, FALSE);

    default:
      return NULL;
    }
}

char *
mm_narrate_late (MmRound *round, const MmEvent *event, const char *outcome)
{
  MmShape shape = mm_game_get_shape (mm_round_get_game (round));

  if (event->first == event->index)
    /* Translators: a place and an outcome, such as "B3: Taken back". */
    return g_strdup_printf (C_ ("late outcome", "%s: %s"),
                            mm_shape_place (shape, event->index).text, outcome);

  /* Translators: two places and an outcome, such as "A1 and B3: No match". */
  return g_strdup_printf (_ ("%s and %s: %s"), mm_shape_place (shape, event->first).text,
                          mm_shape_place (shape, event->index).text, outcome);
}
