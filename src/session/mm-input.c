/* SPDX-License-Identifier: MIT */

#include "session/mm-input.h"

#include "round/mm-keys.h"
#include "session/mm-session-private.h"

static MmCommand
from_switch (MmSession *session, gboolean may_step)
{
  if (session->scan.switches == MM_SCANNING_OFF)
    return (MmCommand){ MM_VERB_NONE };

  return (MmCommand){ may_step && session->scan.switches == MM_SCANNING_TWO ? MM_VERB_SCAN_STEP
                                                                            : MM_VERB_SCAN_CHOOSE };
}

MmCommand
mm_input_from_key (MmSession *session, const char *key, gunichar character)
{
  const MmKey *row = mm_keys_find (session->manner.keys, key);
  gboolean space = g_str_equal (key, "space") || g_str_equal (key, "KP_Space");
  gboolean enter = g_str_equal (key, "Return") || g_str_equal (key, "KP_Enter");

  if (session->going_to)
    {
      if (space || enter)
        return (MmCommand){ space ? MM_VERB_CHOOSE_THERE : MM_VERB_GO_THERE };
      if (g_str_equal (key, "BackSpace"))
        return (MmCommand){ MM_VERB_ERASE };
      if (g_str_equal (key, "Escape"))
        return (MmCommand){ MM_VERB_CANCEL };
      if (g_unichar_isgraph (character))
        return (MmCommand){ MM_VERB_TYPE, .character = character };
    }

  if ((space || enter) && session->manner.switches)
    return from_switch (session, space);

  return (MmCommand){ row != NULL ? row->verb : MM_VERB_NONE };
}

const char *
mm_input_find_action (MmSession *session, const char *key)
{
  const MmKey *row = mm_keys_find (session->manner.keys, key);

  return row != NULL ? row->action : NULL;
}

MmCommand
mm_input_from_button (MmSession *session, gboolean secondary)
{
  return from_switch (session, secondary);
}

gboolean
mm_input_acts_once (MmCommand command)
{
  return command.verb >= MM_VERB_CHOOSE && command.verb <= MM_VERB_SCAN_STEP;
}
