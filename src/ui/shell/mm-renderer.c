/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-renderer.h"

#include "ui/a11y/mm-compat.h"

void
mm_renderer_start (GApplication *application, void (*start) (GApplication *application))
{
  const char *named = g_getenv ("GSK_RENDERER");
  const char *flags;
  const char *variable = mm_compat_get_gpu_switch (&flags);
  g_autofree char *own = g_strdup (g_getenv (variable));
  g_autofree char *joined = g_strjoin (",", flags, own, NULL);

  if (named != NULL && *named != '\0' && g_ascii_strcasecmp (named, "cairo") != 0)
    {
      start (application);
      return;
    }

  /* GTK reads it once, and the programs that the game starts later must not inherit it. */
  g_setenv (variable, joined, TRUE);
  start (application);
  if (own != NULL)
    g_setenv (variable, own, TRUE);
  else
    g_unsetenv (variable);

  /* Or GTK would try the others for every window, and complain that they are missing. */
  g_object_set_data (G_OBJECT (gdk_display_get_default ()), "gsk-renderer", (gpointer) "cairo");
}
