/* SPDX-License-Identifier: MIT */

#include "speech/mm-phrases.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "game/mm-difficulty.h"

char *
mm_phrase_clock (gint64 time_ms)
{
  guint seconds = (guint) (time_ms / 1000);

  if (seconds >= 3600)
    return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);

  return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
}

char *
mm_phrase_duration (gint64 time_ms)
{
  guint hours = (guint) (time_ms / 3600000);
  guint minutes = (guint) (time_ms / 60000 % 60);
  guint seconds = (guint) (time_ms / 1000 % 60);
  GString *text = g_string_new (NULL);

  if (hours > 0)
    mm_add_item (text, " ", g_strdup_printf (ngettext ("%u hour", "%u hours", hours), hours));
  if (minutes > 0)
    mm_add_item (text, " ",
                 g_strdup_printf (ngettext ("%u minute", "%u minutes", minutes), minutes));
  if (seconds > 0 || text->len == 0)
    mm_add_item (text, " ",
                 g_strdup_printf (ngettext ("%u second", "%u seconds", seconds), seconds));

  return g_string_free (text, FALSE);
}

char *
mm_phrase_moves (guint moves)
{
  return g_strdup_printf (ngettext ("%u move", "%u moves", moves), moves);
}

char *
mm_phrase_pairs (guint n_pairs)
{
  return g_strdup_printf (ngettext ("%u pair", "%u pairs", n_pairs), n_pairs);
}

char *
mm_phrase_pairs_found (const MmGame *game)
{
  guint n_pairs = mm_game_get_n_pairs (game);

  return g_strdup_printf (ngettext ("%u of %u pair", "%u of %u pairs", n_pairs),
                          mm_game_get_pairs_found (game), n_pairs);
}

char *
mm_phrase_size (guint n_pairs)
{
  MmDifficulty difficulty = mm_difficulty_for_pairs (n_pairs);

  if (difficulty == MM_DIFFICULTY_CUSTOM)
    return mm_phrase_pairs (n_pairs);

  return g_strdup (_ (mm_difficulties[difficulty].title));
}

static const char *
seen_face (MmRound *round, guint index)
{
  const MmSide *side = mm_round_get_side (round, index);

  /* Its name would give away what the player is meant to hear. */
  if (mm_side_is_sound (side) &&
      mm_game_get_state (mm_round_get_game (round), index) != MM_CARD_MATCHED)
    /* Translators: what a card that plays a sound is called until it is matched. */
    return _ ("sound");

  return side->name;
}

const char *
mm_phrase_occasion (const MmSetup *setup)
{
  if (setup->hard_pairs)
    return _ ("Hard Pairs");

  return setup->date != 0 ? _ ("Today’s Deal") : NULL;
}

const char *
mm_phrase_face (MmRound *round, guint index)
{
  return mm_round_shows_face (round, index) ? seen_face (round, index) : _ ("face down");
}

static MmPlace
place_of (MmRound *round, guint index)
{
  return mm_shape_place (mm_game_get_shape (mm_round_get_game (round)), index);
}

static char *
place_with_face (MmRound *round, guint index, const char *face)
{
  g_autofree char *isolated = mm_isolate (face);

  /* Translators: a card's place and what it shows, such as "B3, star". */
  return g_strdup_printf (C_ ("card name", "%s, %s"), place_of (round, index).text, isolated);
}

char *
mm_phrase_card (MmRound *round, guint index)
{
  MmCardState state = mm_game_get_state (mm_round_get_game (round), index);
  g_autofree char *face = mm_isolate (mm_phrase_face (round, index));

  if (state == MM_CARD_MATCHED)
    /* Translators: a card's place and its face, such as "B3, star, matched". */
    return g_strdup_printf (_ ("%s, %s, matched"), place_of (round, index).text, face);

  if (state == MM_CARD_OPEN && mm_round_get_setup (round)->aid == MM_AID_PRACTICE)
    /* Translators: the first card of a move when all are face up, such as "B3, star, chosen". */
    return g_strdup_printf (_ ("%s, %s, chosen"), place_of (round, index).text, face);

  return place_with_face (round, index, mm_phrase_face (round, index));
}

char *
mm_phrase_card_name (MmRound *round, guint index, gboolean brief)
{
  if (brief && !mm_round_shows_face (round, index))
    return g_strdup (place_of (round, index).text);

  return mm_phrase_card (round, index);
}

char *
mm_phrase_seen_card (MmRound *round, guint index)
{
  return place_with_face (round, index, seen_face (round, index));
}

char *
mm_phrase_printed_card (MmRound *round, guint index, gboolean with_names)
{
  const MmSide *side = mm_round_get_side (round, index);
  MmLettering lettering = mm_deck_get_lettering (mm_round_get_deck (round));

  if (!mm_round_shows_face (round, index) || with_names || mm_side_is_sound (side))
    return place_with_face (round, index, mm_phrase_face (round, index));
  if (side->text == NULL || lettering == MM_LETTERING_EMOJI || lettering == MM_LETTERING_SYMBOLS)
    return g_strdup (place_of (round, index).text);

  return place_with_face (round, index, side->text);
}

char *
mm_phrase_open_card (MmRound *round)
{
  guint open = mm_game_get_open_card (mm_round_get_game (round));
  g_autofree char *card = open != MM_NO_CARD ? mm_phrase_seen_card (round, open) : NULL;

  /* Translators: %s is a card, such as "B3, star". */
  return card != NULL ? g_strdup_printf (_ ("Open: %s"), card) : NULL;
}

char *
mm_phrase_player (const MmSetup *setup, guint player)
{
  if (setup->computer != MM_LEVEL_NONE)
    return g_strdup (player == MM_COMPUTER_PLAYER ? _ ("Computer") : _ ("You"));
  if (setup->names[player][0] != '\0')
    return mm_isolate (setup->names[player]);

  return g_strdup_printf (_ ("Player %u"), player + 1);
}

char *
mm_phrase_turn (MmRound *round)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);
  g_autofree char *name = mm_phrase_player (setup, mm_game_get_turn (game));

  if (setup->n_players == 1 || mm_game_is_won (game))
    return NULL;
  if (setup->computer != MM_LEVEL_NONE)
    return g_strdup (mm_round_is_computers_turn (round) ? _ ("Computer’s turn") : _ ("Your turn"));

  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s’s turn"), name);
}

char *
mm_phrase_scores (MmRound *round)
{
  const MmSetup *setup = mm_round_get_setup (round);
  GString *text = g_string_new (NULL);

  for (guint player = 0; player < setup->n_players; player++)
    {
      g_autofree char *name = mm_phrase_player (setup, player);

      /* Translators: a player's name and score. */
      mm_add_item (text, ", ",
                   g_strdup_printf (C_ ("score", "%s: %u"), name,
                                    mm_game_get_score (mm_round_get_game (round), player)));
    }

  return g_string_free (text, FALSE);
}
