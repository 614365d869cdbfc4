/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"

G_BEGIN_DECLS

/* Keys and buttons as commands. The verb is MM_VERB_NONE for one that is left to the toolkit. */

/* KEY is written as in mm-keys.h, and CHARACTER is what it types, or 0. */
MmCommand mm_input_from_key (MmSession *session, const char *key, gunichar character);

/* The action of the window that KEY stands for, or NULL. */
const char *mm_input_find_action (MmSession *session, const char *key);

/* A switch, if that mouse button is one, and else MM_VERB_POINTER_DOWN. */
MmCommand mm_input_from_button (MmSession *session, gboolean secondary);

/* Whether a key that is held down gives this command only once. */
gboolean mm_input_acts_once (MmCommand command);

G_END_DECLS
