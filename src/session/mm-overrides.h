/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "deck/mm-deck.h"
#include "library/mm-library.h"
#include "round/mm-setup.h"

G_BEGIN_DECLS

/* The preferences for the next game, under what the command line set for this run.
 * An option holds until the player changes the preference that it covers.
 * The "changed" signal gives the key of a setting or an option that has changed. */
#define MM_TYPE_OVERRIDES (mm_overrides_get_type ())
G_DECLARE_FINAL_TYPE (MmOverrides, mm_overrides, MM, OVERRIDES, GObject)

MmOverrides *mm_overrides_new (GSettings *settings, MmLibrary *library);

/* OPTIONS holds checked values: a deck's id under "deck", and 32-bit numbers under "pairs", "deal",
 * "players", "rules" (an MmRules) and "computer" (an MmLevel). Says whether there was any. */
gboolean mm_overrides_take (MmOverrides *self, GVariantDict *options);

/* The player's choice for "difficulty", "deck", "rules" or "players". It lets go of the option
 * that covers it, even if it is the preference already. */
void mm_overrides_choose (MmOverrides *self, const char *key, const char *nick);

/* The value in force for such a key. */
char *mm_overrides_get_nick (MmOverrides *self, const char *key);

/* An action whose state is that value, and which chooses it. */
GAction *mm_overrides_create_action (MmOverrides *self, const char *key);

/* Each call draws a new deal number, unless one was given. */
MmSetup mm_overrides_make_setup (MmOverrides *self);

/* Never NULL: a deck that does not open gives the default one, and sets PROBLEM. */
MmDeck *mm_overrides_open_deck (MmOverrides *self, GError **problem);

G_END_DECLS
