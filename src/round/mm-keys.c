/* SPDX-License-Identifier: MIT */

#include "round/mm-keys.h"

#include <glib/gi18n.h>

const MmKey mm_keys[] = {
  { N_ ("On the Board"), "turn", N_ ("Turn a card"), "space Return KP_Enter KP_Space",
    MM_VERB_CHOOSE, NC_ ("key hint", "turn") },
  { NULL, "left", N_ ("Move left"), "Left KP_Left", MM_VERB_LEFT },
  { NULL, "right", N_ ("Move right"), "Right KP_Right", MM_VERB_RIGHT },
  { NULL, "up", N_ ("Move up"), "Up KP_Up", MM_VERB_UP },
  { NULL, "down", N_ ("Move down"), "Down KP_Down", MM_VERB_DOWN },
  { NULL, "skip-left", N_ ("Move left, past found cards"), "<Ctrl>Left <Ctrl>KP_Left",
    MM_VERB_SKIP_LEFT },
  { NULL, "skip-right", N_ ("Move right, past found cards"), "<Ctrl>Right <Ctrl>KP_Right",
    MM_VERB_SKIP_RIGHT },
  { NULL, "skip-up", N_ ("Move up, past found cards"), "<Ctrl>Up <Ctrl>KP_Up", MM_VERB_SKIP_UP },
  { NULL, "skip-down", N_ ("Move down, past found cards"), "<Ctrl>Down <Ctrl>KP_Down",
    MM_VERB_SKIP_DOWN },
  { NULL, "next", N_ ("Next unmatched card"), "Tab ISO_Left_Tab" },
  { NULL, "row-start", N_ ("Start of the row"), "Home KP_Home", MM_VERB_ROW_START },
  { NULL, "row-end", N_ ("End of the row"), "End KP_End", MM_VERB_ROW_END },
  { NULL, "first", N_ ("First card"), "<Ctrl>Home <Ctrl>KP_Home", MM_VERB_FIRST },
  { NULL, "last", N_ ("Last card"), "<Ctrl>End <Ctrl>KP_End", MM_VERB_LAST },
  { NULL, "go-to", N_ ("Go to a place, such as B3"), "g", MM_VERB_GO_TO,
    NC_ ("key hint", "go to") },
  { NULL, "toggle-board", N_ ("Leave the board, or return to it"), "F6 <Shift>F6",
    .action = "win.toggle-board" },

  { N_ ("Asking the Board"), "status", N_ ("Pairs, moves, time and the open card"), "s",
    MM_VERB_STATUS, NC_ ("key hint", "status") },
  { NULL, "row", N_ ("This row"), "r", MM_VERB_ROW, NC_ ("key hint", "row") },
  { NULL, "column", N_ ("This column"), "c", MM_VERB_COLUMN, NC_ ("key hint", "column") },
  { NULL, "whole-board", N_ ("The whole board"), "a", MM_VERB_WHOLE_BOARD,
    NC_ ("key hint", "all") },
  { NULL, "cards-left", N_ ("The cards that are left"), "b", MM_VERB_CARDS_LEFT,
    NC_ ("key hint", "cards left") },
  { NULL, "found", N_ ("The pairs found"), "f", MM_VERB_FOUND, NC_ ("key hint", "found") },
  { NULL, "last-move", N_ ("The last move"), "period KP_Decimal", MM_VERB_LAST_MOVE,
    NC_ ("key hint", "last move") },
  { NULL, "others-moves", N_ ("The moves since your own"), "comma", MM_VERB_OTHERS_MOVES,
    NC_ ("key hint", "their moves") },
  { NULL, "listen", N_ ("Listen to sound cards again"), "l", MM_VERB_LISTEN,
    NC_ ("key hint", "listen") },
  { NULL, "brief", N_ ("Brief speech on or off"), "v", MM_VERB_BRIEF, NC_ ("key hint", "brief") },
  { NULL, "keys", N_ ("List the board’s keys"), "question slash", MM_VERB_KEYS },

  { N_ ("Switches"), "step-switch", N_ ("The switch that steps"), "space KP_Space",
    MM_VERB_SWITCH_DOWN },
  { NULL, "choose-switch", N_ ("The switch that chooses"), "Return KP_Enter", MM_VERB_SWITCH_DOWN },

  { N_ ("Game"), "new-game", N_ ("New game"), "<Ctrl>n", .action = "win.new-game" },
  { NULL, "undo", N_ ("Bring back a replaced game"), "<Ctrl>z", .action = "win.undo" },
  { NULL, "pause", N_ ("Pause or resume"), "<Ctrl>p Pause", .action = "win.pause" },
  { NULL, "start-page", N_ ("Start page"), "Escape <Alt>Left", .action = "win.start-page" },
  { NULL, "zoom-in", N_ ("Zoom in"), "<Ctrl>plus <Ctrl>equal <Ctrl>KP_Add",
    .action = "win.zoom(1)" },
  { NULL, "zoom-out", N_ ("Zoom out"), "<Ctrl>minus <Ctrl>KP_Subtract", .action = "win.zoom(-1)" },
  { NULL, "zoom-fit", N_ ("Show the whole board"), "<Ctrl>0 <Ctrl>KP_0", .action = "win.zoom(0)" },
  { NULL, "fullscreen", N_ ("Full screen"), "F11", .action = "win.fullscreen" },

  { N_ ("General"), "help", N_ ("How to play"), "F1", .action = "win.how-to-play" },
  { NULL, "menu", N_ ("Main menu"), "F10" },
  { NULL, "decks", N_ ("Decks"), "<Ctrl>d", .action = "win.decks" },
  { NULL, "progress", N_ ("Progress"), "<Ctrl>h", .action = "win.progress" },
  { NULL, "preferences", N_ ("Preferences"), "<Ctrl>comma", .action = "win.preferences" },
  { NULL, "shortcuts", N_ ("Keyboard shortcuts"), "<Ctrl>question", .action = "win.shortcuts" },
  { NULL, "close", N_ ("Close the window"), "<Ctrl>w", .action = "window.close" },
  { NULL, "quit", N_ ("Quit"), "<Ctrl>q", .action = "app.quit" },
  { 0 },
};

static const char *const switch_nicks[] = {
  [MM_SWITCH_STEP] = "step-switch",
  [MM_SWITCH_CHOOSE] = "choose-switch",
};

/* The player's own key for ROW, or NULL. */
static const char *
own_key (GVariant *changed, const MmKey *row)
{
  const char *key = NULL;

  if (row->verb != MM_VERB_NONE)
    g_variant_lookup (changed, row->nick, "&s", &key);

  return key;
}

/* A switch may have the key of another row, and comes first while scanning is on. */
static const MmKey *
find (GVariant *changed, const char *key, gboolean among_switches)
{
  const MmKey *found = NULL;

  for (const MmKey *row = mm_keys; row->nick != NULL; row++)
    {
      g_auto (GStrv) keys = g_strsplit (row->keys, " ", -1);
      const char *own = own_key (changed, row);

      if ((row->verb == MM_VERB_SWITCH_DOWN) != among_switches)
        continue;
      if (g_strcmp0 (own, key) == 0)
        return row;
      if (own == NULL && g_strv_contains ((const char *const *) keys, key))
        found = row;
    }

  return found;
}

const MmKey *
mm_keys_find (GVariant *changed, const char *key)
{
  return find (changed, key, FALSE);
}

gboolean
mm_keys_find_switch (GVariant *changed, const char *key, MmSwitch *which)
{
  const MmKey *row = find (changed, key, TRUE);

  if (row != NULL)
    *which =
        g_str_equal (row->nick, switch_nicks[MM_SWITCH_STEP]) ? MM_SWITCH_STEP : MM_SWITCH_CHOOSE;

  return row != NULL;
}

gboolean
mm_keys_switch_is_usual (GVariant *changed, MmSwitch which)
{
  return !g_variant_lookup (changed, switch_nicks[which], "&s", NULL);
}

char *
mm_keys_get (GVariant *changed, const char *nick)
{
  const MmKey *row = mm_keys;
  const char *own;

  while (!g_str_equal (row->nick, nick))
    row++;
  own = own_key (changed, row);

  return own != NULL ? g_strdup (own) : g_strndup (row->keys, strcspn (row->keys, " "));
}

char *
mm_key_name (const char *key)
{
  static const char *const names[][2] = {
    { "space", NC_ ("key", "Space") },      { "Return", NC_ ("key", "Enter") },
    { "Left", NC_ ("key", "Left arrow") },  { "Right", NC_ ("key", "Right arrow") },
    { "Up", NC_ ("key", "Up arrow") },      { "Down", NC_ ("key", "Down arrow") },
    { "Home", NC_ ("key", "Home") },        { "End", NC_ ("key", "End") },
    { "period", NC_ ("key", "Full stop") }, { "comma", NC_ ("key", "Comma") },
    { "plus", NC_ ("key", "Plus") },        { "minus", NC_ ("key", "Minus") },
    { "Escape", NC_ ("key", "Escape") },    { "question", NC_ ("key", "Question mark") },
  };
  static const char *const modifiers[][2] = {
    { "<Super>", NC_ ("key", "Super") },
    { "<Ctrl>", NC_ ("key", "Control") },
    { "<Alt>", NC_ ("key", "Alt") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (modifiers); i++)
    if (g_str_has_prefix (key, modifiers[i][0]))
      {
        g_autofree char *rest = mm_key_name (key + strlen (modifiers[i][0]));

        return g_strconcat (g_dpgettext2 (NULL, "key", modifiers[i][1]), "+", rest, NULL);
      }

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (key, names[i][0]))
      return g_strdup (g_dpgettext2 (NULL, "key", names[i][1]));

  if (g_utf8_strlen (key, -1) == 1)
    return g_utf8_strup (key, -1);

  return g_strdelimit (g_strdup (key), "_", ' ');
}

char *
mm_keys_name (GVariant *changed, const char *nick)
{
  g_autofree char *key = mm_keys_get (changed, nick);

  return mm_key_name (key);
}

GVariant *
mm_keys_change (GVariant *changed, const char *nick, const char *key, const MmKey **displaced)
{
  gboolean is_switch = g_str_equal (nick, switch_nicks[MM_SWITCH_STEP]) ||
                       g_str_equal (nick, switch_nicks[MM_SWITCH_CHOOSE]);
  const MmKey *owner = find (changed, key, is_switch);
  g_autofree char *owners_key = owner != NULL ? mm_keys_get (changed, owner->nick) : NULL;
  g_autofree char *old_key = mm_keys_get (changed, nick);
  GVariantBuilder builder;

  if (owner != NULL && owner->verb == MM_VERB_NONE)
    return NULL;

  *displaced = owner != NULL && g_str_equal (owners_key, key) && !g_str_equal (owner->nick, nick)
                   ? owner
                   : NULL;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  for (const MmKey *row = mm_keys; row->nick != NULL; row++)
    {
      g_autofree char *usual = g_strndup (row->keys, strcspn (row->keys, " "));
      const char *own = own_key (changed, row);

      if (g_str_equal (row->nick, nick))
        own = key;
      else if (row == *displaced)
        own = old_key;

      if (own != NULL && !g_str_equal (own, usual))
        g_variant_builder_add (&builder, "{ss}", row->nick, own);
    }

  return g_variant_builder_end (&builder);
}
