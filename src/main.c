/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "app/mm-paths.h"
#include "ui/shell/mm-application.h"

int
main (int argc, char **argv)
{
  g_autofree char *locale_dir = mm_paths_get_locale_dir ();
  g_autoptr (MmApplication) application = NULL;

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = mm_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
