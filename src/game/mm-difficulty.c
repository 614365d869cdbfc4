/* SPDX-License-Identifier: MIT */

#include "game/mm-difficulty.h"

#include <glib/gi18n.h>

const MmOption mm_difficulties[] = {
  /* Translators: the name of a board of three pairs. */
  [MM_DIFFICULTY_TINY] = { "tiny", N_ ("Tiny"), NULL, 3 },
  /* Translators: the name of a board of four pairs. */
  [MM_DIFFICULTY_LITTLE] = { "little", N_ ("Little"), NULL, 4 },
  [MM_DIFFICULTY_STARTER] = { "starter", N_ ("Starter"), NULL, 6 },
  [MM_DIFFICULTY_GENTLE] = { "gentle", N_ ("Gentle"), NULL, 7 },
  [MM_DIFFICULTY_EASY] = { "easy", N_ ("Easy"), NULL, 8 },
  [MM_DIFFICULTY_MEDIUM] = { "medium", N_ ("Medium"), NULL, 18 },
  [MM_DIFFICULTY_HARD] = { "hard", N_ ("Hard"), NULL, 28 },
  [MM_DIFFICULTY_CUSTOM] = { "custom", N_ ("Custom"), NULL, 0 },
  { 0 },
};

guint
mm_difficulty_get_pairs (MmDifficulty difficulty, guint custom_pairs)
{
  if (difficulty == MM_DIFFICULTY_CUSTOM)
    return custom_pairs;

  return (guint) mm_difficulties[difficulty].amount;
}

MmDifficulty
mm_difficulty_for_pairs (guint n_pairs)
{
  MmDifficulty difficulty = 0;

  while (mm_difficulty_get_pairs (difficulty, n_pairs) != n_pairs)
    difficulty++;

  return difficulty;
}
