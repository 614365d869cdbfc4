/* SPDX-License-Identifier: MIT */

/* GLib leaks two things on purpose: its first table of quarks, and the paths that
 * G_TEST_OPTION_ISOLATE_DIRS gives each test. Version 2.74 does not tell LeakSanitizer so. A
 * suppression would need the slow unwinder, under which a test takes six times as long. */

#include <glib.h>
#include <stdio.h>

#if defined(__SANITIZE_ADDRESS__) && !GLIB_CHECK_VERSION(2, 76, 0)

#include <sanitizer/lsan_interface.h>

static void
keep_paths (void)
{
  const void *paths[] = { g_get_home_dir (),           g_get_user_cache_dir (),
                          g_get_user_config_dir (),    g_get_user_data_dir (),
                          g_get_user_state_dir (),     g_get_user_runtime_dir (),
                          g_get_system_config_dirs (), g_get_system_data_dirs () };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    __lsan_ignore_object (paths[i]);
}

/* GLib prints the seed before the first test, and each result while that test's paths hold. */
static void
print_cb (const char *text)
{
  if (g_str_has_prefix (text, "# random seed") || g_str_has_prefix (text, "ok "))
    keep_paths ();

  (void) fputs (text, stdout);
  (void) fflush (stdout);
}

/* This runs before any library starts up, and the constructor after all of them. */
__attribute__ ((used, section (".preinit_array"))) static void (*const before_libraries) (void) =
    __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
  g_set_print_handler (print_cb);
}

#endif
