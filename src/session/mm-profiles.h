/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-player.h"
#include "store/mm-profile.h"

G_BEGIN_DECLS

/* The people who share this computer, each with settings, a history and saved games of their own.
 * There is always one. Nothing of a profile but its name and face is read until it is asked for.
 *
 * Signals: "changed", when the list or a name or face has; and "switched", when another profile
 * has become the current one. */
#define MM_TYPE_PROFILES (mm_profiles_get_type ())
G_DECLARE_FINAL_TYPE (MmProfiles, mm_profiles, MM, PROFILES, GObject)

/* SETTINGS are the first profile's, and ROOT is the folder of all that the game stores. */
MmProfiles *mm_profiles_new (GSettings *settings, const char *root);

/* Of MmProfile. Each change makes a new one. */
GPtrArray *mm_profiles_get_list (MmProfiles *self);
guint mm_profiles_get_n (MmProfiles *self);
const MmProfile *mm_profiles_get (MmProfiles *self, guint position);
/* Each is NULL if there is none. */
const MmProfile *mm_profiles_lookup (MmProfiles *self, MmProfileId id);
const MmProfile *mm_profiles_find (MmProfiles *self, const char *name);
/* Where there is only one profile, every seat is a guest's. */
const MmProfile *mm_profiles_get_seated (MmProfiles *self, const MmSetup *setup, guint seat);

/* The one who plays, who is also the one who played last in the run before. */
const MmProfile *mm_profiles_get_current (MmProfiles *self);
/* The current profile's, and any profile's. Each lasts as long as its profile. */
MmPlayer *mm_profiles_get_player (MmProfiles *self);
MmPlayer *mm_profiles_get_player_of (MmProfiles *self, MmProfileId id);
/* The game of the profile that is left is paused and kept. */
void mm_profiles_switch (MmProfiles *self, MmProfileId id);

/* An ID of 0 adds a profile, and a FACE of NULL is the initial. Returns the id, or 0 if the name is
 * empty or taken or the disk fails. */
MmProfileId mm_profiles_save (MmProfiles *self,
                              MmProfileId id,
                              const char *name,
                              const char *face,
                              GError **error);

/* A deleted profile waits in the bin, which is an array of MmProfile, the latest first. */
gboolean mm_profiles_delete (MmProfiles *self, MmProfileId id, GError **error);
GPtrArray *mm_profiles_list_bin (MmProfiles *self);
gboolean mm_profiles_restore (MmProfiles *self, MmProfileId id, GError **error);

#define MM_ALL_PROFILES 0

/* That of one profile, or those of all. No file is read. */
MmHistories *mm_profiles_copy_histories (MmProfiles *self, MmProfileId id);

/* Waits for what is still to be written. */
void mm_profiles_flush (MmProfiles *self);

G_END_DECLS
