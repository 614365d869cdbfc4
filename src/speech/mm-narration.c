/* SPDX-License-Identifier: MIT */

#include "speech/mm-narration.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "import/mm-languages.h"
#include "round/mm-keys.h"
#include "speech/mm-answers.h"
#include "speech/mm-phrases.h"

/* What the player must do for a round that waits on them, and else whose turn it is. */
static char *
narrate_next (MmRound *round, const MmPreferences *preferences)
{
  g_autofree char *key = mm_keys_name (preferences->keys, "turn");

  if (mm_round_is_previewing (round))
    return g_strdup (preferences->brief
                         ? _ ("Preview")
                         : _ ("All cards are showing. Choose any card when you are ready"));
  if (!mm_round_is_waiting (round) || preferences->brief)
    return mm_phrase_turn (round);
  if (preferences->scanning != MM_SCANNING_OFF)
    return g_strdup (_ ("Computer’s turn. Press your switch to let it move"));

  /* Translators: %s is a key, such as "Space". */
  return g_strdup_printf (_ ("Computer’s turn. Press %s to let it move"), key);
}

static char *
narrate_resuming (const MmPreferences *preferences)
{
  g_autofree char *key = mm_keys_name (preferences->keys, "pause");

  if (preferences->scanning != MM_SCANNING_OFF)
    return g_strdup (_ ("Press your switch to resume"));

  /* Translators: %s is a key, such as "Control+P". */
  return g_strdup_printf (_ ("Press %s or choose a card to resume"), key);
}

char *
mm_narrate_small_deck (MmRound *round)
{
  guint n_pairs = mm_game_get_n_pairs (mm_round_get_game (round));

  if (n_pairs == mm_round_get_setup (round)->n_pairs ||
      mm_game_is_under_way (mm_round_get_game (round)))
    return NULL;

  return g_strdup_printf (ngettext ("This deck has only %u pair to deal",
                                    "This deck has only %u pairs to deal", n_pairs),
                          n_pairs);
}

static char *
narrate_short_row (MmShape shape, gboolean brief)
{
  MmShape half = mm_shape_get_half (shape);
  guint n_cards = half.n_cards % half.columns;

  if (n_cards == 0)
    return NULL;
  if (brief)
    /* Translators: %u is how many cards a board's last row has, and not the row's number. */
    return g_strdup_printf (_ ("Last row %u"), n_cards);

  if (shape.halves != MM_HALVES_NONE)
    return g_strdup_printf (ngettext ("The last row of each half has %u card",
                                      "The last row of each half has %u cards", n_cards),
                            n_cards);

  return g_strdup_printf (
      ngettext ("The last row has %u card", "The last row has %u cards", n_cards), n_cards);
}

static const char *
name_kind (const MmSide *side)
{
  if (mm_side_is_sound (side))
    return _ ("Sounds");

  return side->picture != NULL ? _ ("Pictures") : _ ("Words");
}

/* By the language, or else by what the cards are, if that tells the sides apart. */
static const char *
name_side (const MmDeck *dealt, guint side)
{
  const char *language = mm_deck_get_language (dealt, side);
  const char *other_language = mm_deck_get_language (dealt, !side);
  const char *kind = name_kind (mm_deck_get_side (dealt, 0, side));
  gboolean by_kind = kind != name_kind (mm_deck_get_side (dealt, 0, !side));

  for (guint pair = 1; pair < mm_deck_get_n_pairs (dealt); pair++)
    for (guint i = 0; i < 2; i++)
      by_kind &= name_kind (mm_deck_get_side (dealt, pair, i)) ==
                 name_kind (mm_deck_get_side (dealt, 0, i));

  if (by_kind)
    return kind;
  if (language != NULL && other_language != NULL && !g_str_equal (language, other_language))
    return mm_languages_get_title (language);

  /* Translators: the cards of a deck whose pairs have a first and a second side. */
  return side == 0 ? _ ("First sides") : _ ("Second sides");
}

static char *
narrate_halves (MmRound *round)
{
  MmShape shape = mm_game_get_shape (mm_round_get_game (round));
  MmShapeCell second = mm_shape_cell (shape, shape.n_cards / 2);
  const MmDeck *dealt = mm_round_get_deck (round);

  if (shape.halves == MM_HALVES_BESIDE)
    /* Translators: each %s is such as "German", "Pictures" or "First sides"; %c is a letter. */
    return g_strdup_printf (_ ("%s on the left. %s on the right, from column %c"),
                            name_side (dealt, 0), name_side (dealt, 1),
                            (int) ('A' + second.column));
  if (shape.halves == MM_HALVES_STACKED)
    /* Translators: each %s is such as "German", "Pictures" or "First sides". */
    return g_strdup_printf (_ ("%s above. %s below, from row %u"), name_side (dealt, 0),
                            name_side (dealt, 1), second.row + 1);

  return NULL;
}

static char *
narrate_face_up (MmRound *round, const MmPreferences *preferences)
{
  g_autofree char *key = mm_keys_name (preferences->keys, "whole-board");

  if (mm_round_get_setup (round)->aid == MM_AID_NONE || preferences->brief ||
      preferences->scanning != MM_SCANNING_OFF)
    return NULL;

  /* Translators: %s is a key, such as "A". */
  return g_strdup_printf (_ ("Press %s to hear the whole board"), key);
}

char *
mm_narrate_board (MmRound *round, const MmPreferences *preferences)
{
  gboolean brief = preferences->brief;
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
      mm_add_sentence (text, narrate_halves (round));
      mm_add_sentence (text, mm_answer_status (round, FALSE, brief));
      if (mm_game_is_paused (game) && !brief)
        mm_add_sentence (text, narrate_resuming (preferences));
      return g_string_free (text, FALSE);
    }

  if (n_pairs < mm_round_get_setup (round)->n_pairs)
    mm_add_sentence (text, mm_narrate_small_deck (round));
  else if (!brief)
    mm_add_sentence (text, mm_phrase_pairs (n_pairs));
  mm_add_sentence (text, narrate_halves (round));
  mm_add_sentence (text, narrate_short_row (shape, brief));
  mm_add_sentence (text, narrate_face_up (round, preferences));

  mm_add_sentence (text, narrate_next (round, preferences));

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
mm_narrate_first_steps (const MmPreferences *preferences)
{
  g_autofree char *turn = mm_keys_name (preferences->keys, "turn");
  g_autofree char *list = mm_keys_name (preferences->keys, "keys");
  GString *text;

  if (preferences->scanning != MM_SCANNING_OFF)
    return g_strdup (_ ("Your switch chooses what is highlighted"));

  text = g_string_new (NULL);
  mm_add_sentence (text, narrate_moving (preferences->keys));
  /* Translators: two keys, such as "Space" and "Question mark". */
  mm_add_sentence (text, g_strdup_printf (_ ("%s turns a card. %s lists the keys"), turn, list));

  return g_string_free (text, FALSE);
}

char *
mm_narrate_undo (const MmPreferences *preferences)
{
  g_autofree char *key = mm_keys_name (preferences->keys, "undo");

  if (preferences->brief || preferences->scanning != MM_SCANNING_OFF ||
      preferences->figures == MM_FIGURES_NONE)
    return NULL;

  /* Translators: %s is a key, such as "Control+Z". */
  return g_strdup_printf (_ ("%s brings back the last game"), key);
}

char *
mm_narrate_keys (MmRound *round, const MmPreferences *preferences)
{
  GString *text = g_string_new (NULL);

  mm_add_sentence (text, narrate_moving (preferences->keys));

  for (const MmKey *row = mm_keys; row->nick != NULL; row++)
    {
      g_autofree char *key = mm_keys_name (preferences->keys, row->nick);
      g_autofree char *accelerator = mm_keys_get (preferences->keys, row->nick);

      /* The player may have given its key to another row before this one existed. */
      if (row->hint == NULL || mm_keys_find (preferences->keys, accelerator) != row ||
          (row->verb == MM_VERB_OTHERS_MOVES && mm_round_get_setup (round)->n_players == 1))
        continue;

      /* Translators: a key and what it does, such as "R: row". */
      mm_add_sentence (text, g_strdup_printf (C_ ("key hint", "%s: %s"), key,
                                              g_dpgettext2 (NULL, "key hint", row->hint)));
    }

  return g_string_free (text, FALSE);
}

char *
mm_narrate_row (MmRound *round, guint index)
{
  MmShape shape = mm_game_get_shape (mm_round_get_game (round));
  guint row = mm_shape_cell (shape, index).row + 1;

  if (shape.halves != MM_HALVES_BESIDE)
    return g_strdup_printf (_ ("Row %u"), row);

  return g_strdup_printf (
      mm_shape_find_half (shape, index) == 0 ? _ ("Left row %u") : _ ("Right row %u"), row);
}

const char *
mm_narrate_rest (void)
{
  /* Translators: the highlight of a player with a switch has stopped. */
  return _ ("Resting. Press your switch to go on");
}

char *
mm_narrate_typing (const char *place, const MmPreferences *preferences)
{
  if (*place == '\0')
    return g_strdup (preferences->brief
                         ? _ ("Go to")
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

static const char *
narrate_same_half (const MmGame *game, gboolean brief)
{
  MmShape shape = mm_game_get_shape (game);
  gboolean first = mm_shape_find_half (shape, mm_game_get_open_card (game)) == 0;

  if (brief)
    return _ ("Same side");
  if (shape.halves == MM_HALVES_STACKED)
    return first ? _ ("Same side. The match is below") : _ ("Same side. The match is above");

  return first ? _ ("Same side. The match is on the right")
               : _ ("Same side. The match is on the left");
}

/* Orca 51 keeps silent about a new name that is 85 % like the old, as a long one is when it only
 * gains "chosen". */
static gboolean
is_barely_renamed (MmRound *round, guint index)
{
  g_autofree char *before = mm_phrase_seen_card (round, index);
  g_autofree char *after = mm_phrase_card (round, index);
  glong gained = g_utf8_strlen (after, -1) - g_utf8_strlen (before, -1);

  return gained > 0 && g_utf8_strlen (before, -1) > 2.7 * (double) gained;
}

static char *
narrate_choice (MmRound *round, const MmEvent *event, const MmPreferences *preferences)
{
  MmChoice choice = event->choice;
  g_autofree char *new_game = mm_keys_name (preferences->keys, "new-game");
  gboolean brief = preferences->brief;
  const MmSetup *setup = mm_round_get_setup (round);
  g_autoptr (GString) text = g_string_new (NULL);

  switch (choice)
    {
    case MM_CHOICE_OPENED:
      /* Translators: said of the first card of a move when all are face up. */
      return is_barely_renamed (round, event->index) ? g_strdup (_ ("Chosen")) : NULL;

    case MM_CHOICE_MATCHED:
    case MM_CHOICE_WON:
      g_string_assign (text, _ ("Match"));
      if (!brief)
        mm_add_sentence (text, setup->n_players > 1
                                   ? mm_phrase_scores (round)
                                   : mm_phrase_pairs_found (mm_round_get_game (round)));
      if (mm_round_is_waiting (round))
        mm_add_sentence (text, narrate_next (round, preferences));
      break;

    case MM_CHOICE_MISSED:
    case MM_CHOICE_TAKEN_BACK:
      g_string_assign (text, choice == MM_CHOICE_MISSED ? _ ("No match") : _ ("Taken back"));
      mm_add_sentence (text, narrate_next (round, preferences));
      break;

    case MM_CHOICE_REFUSED_SAME_HALF:
      return g_strdup (narrate_same_half (mm_round_get_game (round), brief));

    default:
      if (choice == MM_CHOICE_REFUSED_FINISHED && !brief)
        /* Translators: %s is a key, such as "Control+N". */
        return g_strdup_printf (_ ("The game is over. Press %s to play again"), new_game);
      return g_strdup (narrate_refusal (choice, brief));
    }

  return g_strdup (text->str);
}

char *
mm_narrate_event (MmRound *round, const MmEvent *event, const MmPreferences *preferences)
{
  GString *text;

  switch (event->kind)
    {
    case MM_EVENT_CHOICE:
      return narrate_choice (round, event, preferences);

    case MM_EVENT_PAUSED:
      return g_strdup (_ ("Paused"));

    case MM_EVENT_RESUMED:
    case MM_EVENT_PREVIEW_ENDED:
      text = g_string_new (event->kind == MM_EVENT_RESUMED ? _ ("Resumed") : _ ("Cards hidden"));
      mm_add_sentence (text, narrate_next (round, preferences));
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
