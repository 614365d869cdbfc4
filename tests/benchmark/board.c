/* SPDX-License-Identifier: MIT */

/* The figures that are measured from inside the program. Each line is a name, a tab and a value. */

#include <malloc.h>

#include "stage.h"
#include "support.h"
#include "times.h"
#include "ui/shell/mm-renderer.h"

/* The whole call, which also saves and starts the flip; the card has its name when it returns. */
static void
measure_naming (void)
{
  g_autoptr (Stage) stage =
      stage_new ("{'pairs': <'60'>, 'deck': <'pictures'>, 'rules': <'hold'>}");
  g_autoptr (GArray) times = times_new ();

  for (guint i = 0; i < 500; i++)
    {
      guint index = i * 7 % 120;
      gint64 start;

      gtk_widget_grab_focus (stage_button (stage, index));
      wait_for_frame (stage->window);
      start = g_get_monotonic_time ();
      stage_choose (stage, index);
      add_time_since (times, start);
    }

  report ("naming", 120, times, 0.99);
}

static void
measure_growth (void)
{
  g_autoptr (Stage) stage = stage_new ("{'pairs': <'6'>}");

  for (guint game = 1; game <= 500; game++)
    {
      stage_run (stage, MM_VERB_NEW_GAME);
      wait_for_frame (stage->window);
      stage_win (stage);
      wait_for_frame (stage->window);
      mm_store_flush (mm_player_get_store (stage->player));
      drain ();

      if (game == 5 || game == 100 || game == 500)
        g_print ("heap %u\t%zu\n", game, mallinfo2 ().uordblks + mallinfo2 ().hblkhd);
    }
}

static void
start_cb (GApplication *application)
{
  adw_init ();
}

int
main (int argc, char **argv)
{
  mm_renderer_start (NULL, start_cb);

  measure_growth ();
  measure_naming ();

  return EXIT_SUCCESS;
}
