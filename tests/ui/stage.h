/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/mm-play-page.h"
#include "ui/shell/mm-window-private.h"

/* The real window, with settings in memory, on whatever display there is. */
typedef struct
{
  GSettings *settings;
  MmProfiles *profiles;
  MmPlayer *player;
  MmWindow *window;
} Stage;

/* In place of g_test_init(). Each test gets folders of its own. */
void stage_init (int *argc, char ***argv);

/* OPTIONS are those of the command line, as a GVariant dictionary in text. */
Stage *stage_new (const char *options);

/* As app.quit does. It returns when the window has nothing left to wait for. */
void stage_close (Stage *self);

/* Asserts that the window and the player are finalised. */
void stage_free (Stage *self);

MmRound *stage_round (Stage *self);
MmBoard *stage_board (Stage *self);
GtkWidget *stage_button (Stage *self, guint index);

/* These go through the session, as a player's acts do. */
void stage_run (Stage *self, MmVerb verb);
void stage_choose (Stage *self, guint index);
void stage_match (Stage *self, guint index);
void stage_win (Stage *self);

void wait_for_frame (gpointer widget);
void drain (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stage, stage_free)
