/* SPDX-License-Identifier: MIT */

#include "game/mm-rules.h"

#include <glib/gi18n.h>

const MmOption mm_rule_sets[] = {
  /* Translators: the name of a rule set. */
  [MM_RULES_WAIT] = { "wait", N_ ("Wait"), N_ ("A miss turns back before you go on"), 0.85 },
  /* Translators: the name of a rule set. */
  [MM_RULES_QUICK] = { "quick", N_ ("Quick"), N_ ("You can go on while a miss is still up"), 0.7 },
  /* Translators: the name of a rule set. */
  [MM_RULES_HOLD] = { "hold", N_ ("Hold"), N_ ("A miss stays up until your next choice"), 0 },
  { 0 },
};

const MmOption mm_aids[] = {
  /* Translators: no aid. */
  [MM_AID_NONE] = { "none", N_ ("None"), N_ ("Cards start face down") },
  [MM_AID_PREVIEW] = { "preview", N_ ("Preview"),
                       N_ ("Cards show until you are ready; sets no record") },
  [MM_AID_PRACTICE] = { "practice", N_ ("Practice"), N_ ("Cards stay face up; sets no record") },
  { 0 },
};
