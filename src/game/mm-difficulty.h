/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-option.h"

G_BEGIN_DECLS

#define MM_MIN_PAIRS 2
#define MM_MAX_PAIRS 60
#define MM_MAX_CARDS (2 * MM_MAX_PAIRS)

typedef enum
{
  MM_DIFFICULTY_TINY,
  MM_DIFFICULTY_LITTLE,
  MM_DIFFICULTY_STARTER,
  MM_DIFFICULTY_GENTLE,
  MM_DIFFICULTY_EASY,
  MM_DIFFICULTY_MEDIUM,
  MM_DIFFICULTY_HARD,
  MM_DIFFICULTY_CUSTOM,
  MM_N_DIFFICULTIES,
} MmDifficulty;

/* The amount is the number of pairs. */
extern const MmOption mm_difficulties[];

guint mm_difficulty_get_pairs (MmDifficulty difficulty, guint custom_pairs);
MmDifficulty mm_difficulty_for_pairs (guint n_pairs);

G_END_DECLS
