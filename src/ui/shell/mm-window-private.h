/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"
#include "sound/mm-audio.h"
#include "ui/shell/mm-away-watch.h"
#include "ui/shell/mm-window.h"
#include "ui/widgets/mm-job-bar.h"
#include "ui/widgets/mm-message-bar.h"

G_BEGIN_DECLS

typedef struct _MmPageKind MmPageKind;

struct _MmWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *back;
  GtkWidget *pause;
  GtkWidget *new_game;
  GtkWidget *leave_full_screen;
  GtkMenuButton *menu;
  GMenu *people;
  GtkWidget *leave_simple;
  MmMessageBar *messages;
  MmJobBar *jobs;
  GtkWidget *overlay;
  GtkBox *pages;
  GtkLabel *resting;

  /* Only the page on show exists, so the others cost nothing and hide nothing. */
  GtkWidget *page;
  const MmPageKind *page_kind;
  GtkWidget *lit; /* by the scan; weak */

  MmProfiles *profiles;
  MmSession *session;
  MmAudio *audio;
  MmAwayWatch *away_watch;

  gboolean applying; /* an update */
  gboolean quitting; /* as soon as the jobs are done */
  gboolean show_fps;
  MmWindowFlags flags;
  gboolean painted;
  guint painted_id;
};

/* Asks the host again which screen reader listens, and tells the session. */
void mm_window_check_reader (MmWindow *self);

G_END_DECLS
