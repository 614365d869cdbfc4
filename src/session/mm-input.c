/* SPDX-License-Identifier: MIT */

#include "session/mm-input.h"

#include "round/mm-keys.h"
#include "session/mm-session-private.h"

static MmCommand
from_place_key (const char *key, gunichar character)
{
  if (g_str_equal (key, "space") || g_str_equal (key, "KP_Space"))
    return (MmCommand){ MM_VERB_CHOOSE_THERE };
  if (g_str_equal (key, "Return") || g_str_equal (key, "KP_Enter"))
    return (MmCommand){ MM_VERB_GO_THERE };
  if (g_str_equal (key, "BackSpace"))
    return (MmCommand){ MM_VERB_ERASE };
  if (g_str_equal (key, "Escape"))
    return (MmCommand){ MM_VERB_CANCEL };

  return (MmCommand){ g_unichar_isgraph (character) ? MM_VERB_TYPE : MM_VERB_NONE, character };
}

MmCommand
mm_input_from_key (MmSession *session, const char *key, gunichar character)
{
  GVariant *keys = session->preferences->keys;
  const MmKey *row = mm_keys_find (keys, key);
  MmSwitch which;

  if (session->typing_place && from_place_key (key, character).verb != MM_VERB_NONE)
    return from_place_key (key, character);

  if (mm_session_scans (session) && mm_keys_find_switch (keys, key, &which) &&
      !(session->phase == MM_SCAN_YIELDING && mm_keys_switch_is_usual (keys, which)))
    return (MmCommand){ MM_VERB_SWITCH_DOWN, which };

  return (MmCommand){ row != NULL && session->on_board ? row->verb : MM_VERB_NONE };
}

const char *
mm_input_find_action (MmSession *session, const char *key)
{
  const MmKey *row = mm_keys_find (session->preferences->keys, key);

  return row != NULL ? row->action : NULL;
}

MmCommand
mm_input_from_button (MmSession *session, gboolean secondary)
{
  MmSwitch which = secondary ? MM_SWITCH_STEP : MM_SWITCH_CHOOSE;

  if (mm_session_scans (session) && mm_keys_switch_is_usual (session->preferences->keys, which))
    return (MmCommand){ MM_VERB_SWITCH_DOWN, which };

  return (MmCommand){ MM_VERB_POINTER_DOWN };
}

gboolean
mm_input_acts_once (MmCommand command)
{
  return command.verb == MM_VERB_CHOOSE || command.verb == MM_VERB_SWITCH_DOWN;
}
