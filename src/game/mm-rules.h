/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-option.h"

G_BEGIN_DECLS

typedef enum
{
  MM_RULES_WAIT,
  MM_RULES_QUICK,
  MM_RULES_HOLD,
} MmRules;

/* The amount is how many seconds a miss stays up by default. */
extern const MmOption mm_rule_sets[];

typedef enum
{
  MM_AID_NONE,
  MM_AID_PREVIEW,
  MM_AID_PRACTICE,
} MmAid;

extern const MmOption mm_aids[];

G_END_DECLS
