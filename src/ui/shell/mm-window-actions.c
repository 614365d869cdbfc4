/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-window-private.h"

#include <glib/gi18n.h>

#include "game/mm-difficulty.h"
#include "ui/decks/mm-decks-dialog.h"
#include "ui/dialogs/mm-help.h"
#include "ui/dialogs/mm-players.h"
#include "ui/dialogs/mm-preferences.h"
#include "ui/dialogs/mm-profiles-dialog.h"
#include "ui/dialogs/mm-progress.h"
#include "ui/dialogs/mm-simple-dialog.h"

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
  if (mm_dealer_get_round (MM_WINDOW (data)->dealer) != NULL)
    mm_window_show_round (data);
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
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmWindow *self = data;

  if (mm_dealer_can_undo (self->dealer))
    mm_dealer_undo (self->dealer);
  else if (self->play_page != NULL)
    mm_play_page_refuse (self->play_page, _ ("No game to bring back"));
}

static void
start_page_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_window_show_start_page (data);
}

static void
pause_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_play_page_toggle_pause (MM_WINDOW (data)->play_page);
}

static void
zoom_cb (GSimpleAction *action, GVariant *step, gpointer data)
{
  mm_play_page_zoom (MM_WINDOW (data)->play_page, CLAMP (g_variant_get_int32 (step), -1, 1));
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
  mm_dialog_present (mm_preferences_new (MM_WINDOW (data)->dealer), data, NULL);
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
  mm_dialog_present (mm_simple_dialog_new (MM_WINDOW (data)->dealer), data, NULL);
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
  mm_dialog_present (mm_help_new_how_to_play (), data, NULL);
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_dialog_present (mm_help_new_shortcuts (), data, NULL);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_dialog_present (mm_help_new_about (), data, NULL);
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
    { "undo", undo_cb },
    { "start-page", start_page_cb },
    { "pause", pause_cb },
    { "zoom", zoom_cb, "i" },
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
  gboolean playing = self->play_page != NULL;

  enable (self, "deal-again", playing);
  enable (self, "start-page", playing);
  enable (self, "pause", playing);
  enable (self, "zoom", playing);
  enable (self, "toggle-board", playing);
}
