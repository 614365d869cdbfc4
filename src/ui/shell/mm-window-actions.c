/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-window-actions.h"

#include "game/mm-difficulty.h"
#include "ui/decks/mm-decks-dialog.h"
#include "ui/dialogs/mm-grown-up.h"
#include "ui/dialogs/mm-help.h"
#include "ui/dialogs/mm-players.h"
#include "ui/dialogs/mm-preferences-dialog.h"
#include "ui/dialogs/mm-profiles-dialog.h"
#include "ui/dialogs/mm-progress.h"
#include "ui/dialogs/mm-simple-dialog.h"
#include "ui/shell/mm-window-private.h"

static void
run (gpointer window, MmVerb verb, int step)
{
  mm_session_run (MM_WINDOW (window)->session, (MmCommand){ verb, .step = step });
}

static void
play_cb (GSimpleAction *action, GVariant *difficulty, gpointer data)
{
  const char *nick = g_variant_get_string (difficulty, NULL);
  int position = mm_option_find (mm_difficulties, nick);

  if (position >= 0)
    mm_dealer_deal_with (MM_WINDOW (data)->dealer, "difficulty", mm_difficulties[position].nick);
}

static void
play_deck_cb (GSimpleAction *action, GVariant *id, gpointer data)
{
  mm_dealer_deal_with (MM_WINDOW (data)->dealer, "deck", g_variant_get_string (id, NULL));
}

static void
continue_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  run (data, MM_VERB_CONTINUE, 0);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_dealer_deal (MM_WINDOW (data)->dealer);
}

static void
deal_again_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_dealer_deal_again (MM_WINDOW (data)->dealer);
}

static void
daily_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_dealer_deal_daily (MM_WINDOW (data)->dealer);
}

static void
practise_cb (GSimpleAction *action, GVariant *deck_id, gpointer data)
{
  mm_dealer_deal_hard_pairs (MM_WINDOW (data)->dealer, g_variant_get_string (deck_id, NULL));
}

static void
profile_cb (GSimpleAction *action, GVariant *name, gpointer data)
{
  MmProfiles *profiles = MM_WINDOW (data)->profiles;
  const MmProfile *profile = mm_profiles_find (profiles, g_variant_get_string (name, NULL));

  if (profile != NULL)
    mm_profiles_switch (profiles, profile->id);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  run (data, MM_VERB_UNDO, 0);
}

static void
fullscreen_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_object_set (data, "fullscreened", !gtk_window_is_fullscreen (data), NULL);
}

static void
start_page_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  run (data, MM_VERB_LEAVE, 0);
}

static void
pause_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  run (data, MM_VERB_PAUSE, 0);
}

static void
zoom_cb (GSimpleAction *action, GVariant *step, gpointer data)
{
  run (data, MM_VERB_ZOOM, g_variant_get_int32 (step));
}

static void
toggle_board_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmWindow *self = data;

  if (!mm_play_page_toggle_focus (self->play_page))
    gtk_widget_grab_focus (self->back);
}

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_dialog_present (mm_preferences_dialog_new (MM_WINDOW (data)->dealer), data, NULL);
}

static void
players_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_dialog_present (mm_players_new (MM_WINDOW (data)->profiles), data, NULL);
}

static void
profiles_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_profiles_dialog_present (data, MM_WINDOW (data)->profiles);
}

static void
simple_mode_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmWindow *self = data;

  if (g_settings_get_boolean (self->settings, "simple"))
    mm_grown_up_ask (data, self->profiles);
  else
    mm_dialog_present (mm_simple_dialog_new (self->dealer), data, NULL);
}

static void
progress_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_dialog_present (mm_progress_new (MM_WINDOW (data)->profiles), data, NULL);
}

static void
decks_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_decks_dialog_present (data, MM_WINDOW (data)->dealer);
}

static void
how_to_play_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_help_show_how_to_play (data, MM_WINDOW (data)->settings);
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_help_show_shortcuts (data, MM_WINDOW (data)->settings);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_help_show_about (data);
}

void
mm_window_add_actions (MmWindow *self)
{
  static const GActionEntry entries[] = {
    { "play", play_cb, "s" },
    { "play-deck", play_deck_cb, "s" },
    { "continue", continue_cb },
    { "new-game", new_game_cb },
    { "deal-again", deal_again_cb },
    { "daily", daily_cb },
    { "practise", practise_cb, "s" },
    { "profile", profile_cb, "s" },
    { "undo", undo_cb },
    { "start-page", start_page_cb },
    { "pause", pause_cb },
    { "zoom", zoom_cb, "i" },
    { "fullscreen", fullscreen_cb },
    { "toggle-board", toggle_board_cb },
    { "preferences", preferences_cb },
    { "players", players_cb },
    { "profiles", profiles_cb },
    { "simple-mode", simple_mode_cb },
    { "progress", progress_cb },
    { "decks", decks_cb },
    { "how-to-play", how_to_play_cb },
    { "shortcuts", shortcuts_cb },
    { "about", about_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

static void
enable (MmWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
mm_window_update_actions (MmWindow *self)
{
  static const char *const on_the_board[] = { "deal-again", "start-page", "pause", "toggle-board" };
  static const char *const not_simple[] = { "play",        "daily",       "practise",  "profile",
                                            "preferences", "players",     "profiles",  "progress",
                                            "decks",       "how-to-play", "shortcuts", "about" };
  gboolean simple = g_settings_get_boolean (self->settings, "simple");

  for (gsize i = 0; i < G_N_ELEMENTS (on_the_board); i++)
    enable (self, on_the_board[i], self->play_page != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (not_simple); i++)
    enable (self, not_simple[i], !simple);
  enable (self, "zoom", self->play_page != NULL && !simple);
}
