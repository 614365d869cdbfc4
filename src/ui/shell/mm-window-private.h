/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/mm-play-page.h"
#include "ui/pages/mm-start-page.h"
#include "ui/shell/mm-attention.h"
#include "ui/shell/mm-switches.h"
#include "ui/shell/mm-window.h"
#include "ui/widgets/mm-message-bar.h"

G_BEGIN_DECLS

struct _MmWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *back;
  GtkWidget *pause;
  GtkWidget *new_game;
  GtkMenuButton *menu;
  GMenu *people;
  GtkWidget *leave_simple;
  MmMessageBar *messages;
  GtkBox *pages;

  /* Only the page on show exists, so the other costs nothing and hides nothing. */
  MmStartPage *start_page;
  MmPlayPage *play_page;

  MmProfiles *profiles;

  /* These are the current profile's. */
  MmDealer *dealer;
  GSettings *settings;
  MmSession *session;
  MmAudio *audio;
  MmSwitches *switches;
  MmAttention *attention;

  GString *held_problems; /* NULL unless a page is about to open */
  gboolean show_fps;
};

G_END_DECLS
