/* SPDX-License-Identifier: MIT */

#include "round/mm-keys.h"
#include "stage.h"
#include "support.h"

/* The actions and the keys of the releases. Scripts, settings and fingers rely on them. */

static void
test_every_action_keeps_its_parameter (void)
{
  static const char *const actions[][2] = {
    { "play", "s" },   { "play-deck", "s" }, { "continue" },      { "new-game" },
    { "deal-again" },  { "daily" },          { "practise", "s" }, { "profile", "s" },
    { "undo" },        { "start-page" },     { "pause" },         { "zoom", "i" },
    { "fullscreen" },  { "toggle-board" },   { "preferences" },   { "players" },
    { "profiles" },    { "simple-mode" },    { "progress" },      { "decks" },
    { "how-to-play" }, { "shortcuts" },      { "about" },
  };
  g_autoptr (Stage) stage = stage_new ("{}");

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GAction *action = g_action_map_lookup_action (G_ACTION_MAP (stage->window), actions[i][0]);
      const GVariantType *type;

      g_test_message ("%s", actions[i][0]);
      g_assert_nonnull (action);
      type = g_action_get_parameter_type (action);
      assert_text (type != NULL ? g_variant_type_dup_string (type) : NULL, actions[i][1]);
    }
}

static void
test_every_key_keeps_its_command (void)
{
  /* The name in the setting "keys", the keys, and perhaps their action. */
  static const char *const commands[][3] = {
    { "turn", "space Return KP_Enter KP_Space" },
    { "left", "Left KP_Left" },
    { "right", "Right KP_Right" },
    { "up", "Up KP_Up" },
    { "down", "Down KP_Down" },
    { "next", "Tab ISO_Left_Tab" },
    { "row-start", "Home KP_Home" },
    { "row-end", "End KP_End" },
    { "first", "<Ctrl>Home <Ctrl>KP_Home" },
    { "last", "<Ctrl>End <Ctrl>KP_End" },
    { "go-to", "g" },
    { "toggle-board", "F6 <Shift>F6", "win.toggle-board" },
    { "status", "s" },
    { "row", "r" },
    { "column", "c" },
    { "cards-left", "b" },
    { "found", "f" },
    { "last-move", "period KP_Decimal" },
    { "others-moves", "comma" },
    { "listen", "l" },
    { "brief", "v" },
    { "keys", "question slash" },
    { "new-game", "<Ctrl>n", "win.new-game" },
    { "undo", "<Ctrl>z", "win.undo" },
    { "pause", "<Ctrl>p Pause", "win.pause" },
    { "start-page", "Escape <Alt>Left", "win.start-page" },
    { "zoom-in", "<Ctrl>plus <Ctrl>equal <Ctrl>KP_Add", "win.zoom(1)" },
    { "zoom-out", "<Ctrl>minus <Ctrl>KP_Subtract", "win.zoom(-1)" },
    { "zoom-fit", "<Ctrl>0 <Ctrl>KP_0", "win.zoom(0)" },
    { "fullscreen", "F11", "win.fullscreen" },
    { "help", "F1", "win.how-to-play" },
    { "menu", "F10" },
    { "preferences", "<Ctrl>comma", "win.preferences" },
    { "shortcuts", "<Ctrl>question", "win.shortcuts" },
    { "close", "<Ctrl>w", "window.close" },
    { "quit", "<Ctrl>q", "app.quit" },
  };
  g_autoptr (GVariant) unchanged = g_variant_ref_sink (g_variant_new_parsed ("@a{ss} {}"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (GStrv) keys = g_strsplit (commands[i][1], " ", -1);

      for (char **key = keys; *key != NULL; key++)
        {
          const MmKey *row = mm_keys_find (unchanged, *key);

          g_test_message ("%s", *key);
          g_assert_nonnull (row);
          g_assert_cmpstr (row->nick, ==, commands[i][0]);
          g_assert_cmpstr (row->action, ==, commands[i][2]);
        }
    }
}

int
main (int argc, char **argv)
{
  /* Before the folders are isolated, which would hide the icons, schemas and file types. */
  gtk_disable_setlocale ();
  adw_init ();
  g_settings_schema_source_get_default ();
  g_content_type_set_mime_dirs (NULL);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/released/every-action-keeps-its-parameter",
                   test_every_action_keeps_its_parameter);
  g_test_add_func ("/released/every-key-keeps-its-command", test_every_key_keeps_its_command);

  return g_test_run ();
}
