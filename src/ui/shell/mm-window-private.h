/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"
#include "sound/mm-audio.h"
#include "ui/shell/mm-away-watch.h"
#include "ui/shell/mm-window.h"
#include "ui/widgets/mm-job-bar.h"
#include "ui/widgets/mm-message-bar.h"

G_BEGIN_DECLS

/* What the window knows of a page. The table of them is in mm-window.c. */
typedef struct
{
  GtkWidget *(*make) (MmSession *session, MmProfiles *profiles);
  void (*apply) (GtkWidget *page, const MmUpdate *update);

  /* For Escape and the back button. FALSE leaves the page. May be NULL. */
  gboolean (*go_back) (GtkWidget *page);

  /* The page is about to go, or the window to close. Work that cannot be finished at once goes to
   * mm_job_bar_show(), which the window waits for. The page may stay after all. May be NULL. */
  void (*finish) (GtkWidget *page);

  /* Such a page has an MmPageHeader of its own. Its shortcuts, and those of its focus, come before
   * the application's. It takes the focus in its first apply, with mm_focus(). */
  gboolean fills_window;
} MmPageKind;

struct _MmWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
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
  GtkWidget *highlighted; /* by the scan; weak */

  MmProfiles *profiles;
  MmSession *session;
  MmAudio *audio;
  MmAwayWatch *away_watch;

  gboolean applying; /* whether an update is being applied */
  gboolean quitting; /* whether the window closes as soon as the jobs are done */
  gboolean show_fps;
  MmWindowFlags flags;
  gboolean painted;
  guint painted_id;
};

/* Asks the host again which screen reader listens, and tells the session. */
void mm_window_check_reader (MmWindow *self);

G_END_DECLS
