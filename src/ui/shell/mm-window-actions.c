/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-window-actions.h"

#include "ui/dialogs/mm-help.h"
#include "ui/dialogs/mm-leave-simple-dialog.h"
#include "ui/dialogs/mm-preferences-dialog.h"
#include "ui/dialogs/mm-profiles-dialog.h"
#include "ui/dialogs/mm-seats-dialog.h"
#include "ui/dialogs/mm-simple-dialog.h"
#include "ui/pages/mm-play-page.h"
#include "ui/shell/mm-window-private.h"

static MmPlayer *
get_player (MmWindow *self)
{
  return mm_profiles_get_player (self->profiles);
}

static void
toggle_full_screen (MmWindow *self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
}

static void
go_back (MmWindow *self)
{
  if (self->page_kind->go_back == NULL || !self->page_kind->go_back (self->page))
    mm_session_run (self->session, (MmCommand){ MM_VERB_BACK });
}

/* Between the board and its result or, before the win, the header bar. */
static void
toggle_board (MmWindow *self)
{
  GtkWidget *grid =
      GTK_WIDGET (mm_board_get_grid (mm_play_page_get_board (MM_PLAY_PAGE (self->page))));

  if (!mm_session_run (self->session, (MmCommand){ MM_VERB_TOGGLE_RESULT }))
    gtk_widget_grab_focus (gtk_widget_get_focus_child (grid) != NULL ? self->back : grid);
}

static void
open_preferences (MmWindow *self)
{
  mm_preferences_dialog_present (GTK_WINDOW (self), self->session, self->profiles);
}

static void
open_seats (MmWindow *self)
{
  mm_seats_dialog_present (GTK_WINDOW (self), self->profiles);
}

static void
open_profiles (MmWindow *self)
{
  mm_profiles_dialog_present (GTK_WINDOW (self), self->profiles);
}

static void
open_simple_mode (MmWindow *self)
{
  if (mm_player_get_preferences (get_player (self))->simple)
    mm_leave_simple_dialog_present (GTK_WINDOW (self), self->profiles);
  else
    mm_simple_dialog_present (GTK_WINDOW (self), get_player (self));
}

static void
open_progress (MmWindow *self)
{
  mm_session_run (self->session, (MmCommand){ MM_VERB_OPEN, MM_SCREEN_PROGRESS });
}

static void
open_decks (MmWindow *self)
{
  mm_session_run (self->session, (MmCommand){ MM_VERB_OPEN, MM_SCREEN_DECKS });
}

static void
open_how_to_play (MmWindow *self)
{
  mm_help_show_how_to_play (GTK_WINDOW (self), mm_player_get_preferences (get_player (self))->keys);
}

static void
open_shortcuts (MmWindow *self)
{
  mm_help_show_shortcuts (GTK_WINDOW (self), mm_player_get_preferences (get_player (self))->keys);
}

static void
open_about (MmWindow *self)
{
  mm_help_show_about (GTK_WINDOW (self));
}

/* An action runs a command, and is allowed when that is; or else it has a function and needs. */
typedef struct
{
  const char *name;
  void (*function) (MmWindow *self);
  MmConditions needs;
  MmVerb verb;
  const char *parameter_type;
} Action;

/* Those that no button, menu or key has (play, play-deck, continue, daily and profile) serve
 * scripts, through D-Bus or AT-SPI. */
static const Action actions[] = {
  { "play", .verb = MM_VERB_PLAY_SIZE, "s" },
  { "play-deck", .verb = MM_VERB_PLAY_DECK, "s" },
  { "continue", .verb = MM_VERB_CONTINUE },
  { "new-game", .verb = MM_VERB_NEW_GAME },
  { "deal-again", .verb = MM_VERB_SAME_DEAL },
  { "daily", .verb = MM_VERB_DAILY },
  { "practise", .verb = MM_VERB_PRACTISE, "s" },
  { "profile", .verb = MM_VERB_CHANGE_PLAYER, "s" },
  { "undo", .verb = MM_VERB_UNDO },
  { "pause", .verb = MM_VERB_PAUSE },
  { "zoom", .verb = MM_VERB_ZOOM, "i" },
  { "start-page", go_back, MM_WHEN_CAN_GO_BACK },
  { "fullscreen", toggle_full_screen },
  { "toggle-board", toggle_board, MM_WHEN_BOARD },
  { "simple-mode", open_simple_mode },
  { "preferences", open_preferences, MM_WHEN_NOT_SIMPLE },
  { "players", open_seats, MM_WHEN_NOT_SIMPLE },
  { "profiles", open_profiles, MM_WHEN_NOT_SIMPLE },
  { "progress", open_progress, MM_WHEN_NOT_SIMPLE },
  { "decks", open_decks, MM_WHEN_NOT_SIMPLE },
  { "how-to-play", open_how_to_play, MM_WHEN_NOT_SIMPLE },
  { "shortcuts", open_shortcuts, MM_WHEN_NOT_SIMPLE },
  { "about", open_about, MM_WHEN_NOT_SIMPLE },
};

/* The verb is MM_VERB_NONE if the parameter names no size or no player. */
static MmCommand
make_command (MmWindow *self, MmVerb verb, GVariant *parameter)
{
  const char *text =
      parameter != NULL && verb != MM_VERB_ZOOM ? g_variant_get_string (parameter, NULL) : NULL;
  const MmProfile *profile =
      verb == MM_VERB_CHANGE_PLAYER ? mm_profiles_find (self->profiles, text) : NULL;
  int size = mm_option_find (mm_difficulties, text);

  if (verb == MM_VERB_ZOOM)
    return (MmCommand){ verb, g_variant_get_int32 (parameter) };
  if (verb == MM_VERB_PLAY_SIZE)
    return (MmCommand){ size >= 0 ? verb : MM_VERB_NONE, size };
  if (verb == MM_VERB_CHANGE_PLAYER)
    return profile != NULL ? (MmCommand){ verb, profile->id } : (MmCommand){ MM_VERB_NONE };

  return (MmCommand){ verb, .text = text };
}

static void
activate_cb (GSimpleAction *simple, GVariant *parameter, gpointer window)
{
  const Action *action = g_object_get_data (G_OBJECT (simple), "row");
  MmWindow *self = window;

  if (action->function != NULL)
    action->function (self);
  else
    mm_session_run (self->session, make_command (self, action->verb, parameter));
}

void
mm_window_add_actions (MmWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) simple =
          g_simple_action_new (actions[i].name, (const GVariantType *) actions[i].parameter_type);

      g_object_set_data (G_OBJECT (simple), "row", (gpointer) &actions[i]);
      g_signal_connect (simple, "activate", G_CALLBACK (activate_cb), self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (simple));
    }
}

void
mm_window_update_actions (MmWindow *self, MmConditions allowed)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), actions[i].name)),
        actions[i].function != NULL ? (actions[i].needs & allowed) == actions[i].needs
                                    : mm_verb_is_allowed (actions[i].verb, allowed));
}
