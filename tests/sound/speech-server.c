/* SPDX-License-Identifier: MIT */

#include "speech-server.h"

#include <glib/gstdio.h>
#include <signal.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL (50 * G_TIME_SPAN_MILLISECOND)

/* The server leaves by itself if a failed assertion ends the test. */
#define CONFIGURATION                                                                              \
  "LogLevel 5\nTimeout 5\nAudioOutputMethod \"%s\"\n"                                              \
  "AddModule \"espeak-ng\" \"sd_espeak-ng\" \"/etc/speech-dispatcher/modules/espeak-ng.conf\"\n%s"
#define SYMBOLS "SymbolsPreproc \"char\"\nSymbolsPreprocFile \"symbols.dic\"\n"

static char *home;
static const char *audio_output;

static char *
path_of (const char *name)
{
  return g_build_filename (home, "speech-dispatcher", name, NULL);
}

static void
write_file (const char *name, const char *contents)
{
  g_autofree char *path = path_of (name);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static char *
read_file (const char *name)
{
  g_autofree char *path = path_of (name);
  char *contents = NULL;

  return g_file_get_contents (path, &contents, NULL, NULL) ? contents : g_strdup ("");
}

void
speech_server_use_symbols (gboolean used)
{
  g_autofree char *configuration =
      g_strdup_printf (CONFIGURATION, audio_output, used ? SYMBOLS : "");

  write_file ("speechd.conf", configuration);
}

void
speech_server_set_up (const char *output)
{
  static const char *const folders[] = { "HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
                                         "XDG_RUNTIME_DIR" };
  g_autofree char *folder = NULL;

  home = g_dir_make_tmp ("mm-speech-XXXXXX", NULL);
  folder = path_of (NULL);
  g_assert_no_errno (g_mkdir (folder, 0700));
  audio_output = output;
  speech_server_use_symbols (TRUE);
  write_file ("../.libao", "default_driver=null\n");

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
  g_unsetenv ("SPEECHD_ADDRESS");
  g_unsetenv ("SPEECHD_CMD");
}

void
speech_server_tear_down (void)
{
  g_autoptr (GSubprocess) removal = NULL;

  speech_server_stop ();
  removal = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "rm", "-rf", home, NULL);
  g_assert_true (g_subprocess_wait (removal, NULL, NULL));
  g_clear_pointer (&home, g_free);
}

char *
speech_server_get_socket (void)
{
  return path_of ("speechd.sock");
}

static gboolean
is_running (int pid)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/stat", pid);
  g_autofree char *status = NULL;

  return g_file_get_contents (path, &status, NULL, NULL) && strstr (status, ") Z") == NULL;
}

void
speech_server_stop (void)
{
  g_autofree char *number = read_file ("pid/speech-dispatcher.pid");
  g_autofree char *socket = speech_server_get_socket ();
  int pid = (int) g_ascii_strtoll (number, NULL, 10);

  if (pid <= 0)
    return;

  kill (pid, SIGKILL);
  while (is_running (pid))
    g_usleep (POLL);

  /* Its last threads may hold the socket open a moment longer. */
  g_unlink (socket);
  write_file ("pid/speech-dispatcher.pid", "");
  write_file ("log/speech-dispatcher.log", "");
}

/* In place, since each list of voices adds megabytes to the log. */
static char *
read_texts (void)
{
  static const char opening[] = "sent to output module: |<speak>";
  g_autofree char *log = read_file ("log/speech-dispatcher.log");
  GString *texts = g_string_new (NULL);
  const char *language = "";

  for (char *line = log, *end; (end = strchr (line, '\n')) != NULL; line = end + 1)
    {
      const char *text;
      const char *closing;

      *end = '\0';
      text = strstr (line, opening);
      closing = text != NULL ? g_strrstr (text, "</speak>") : NULL;

      if (g_str_has_prefix (line, "language="))
        language = line + strlen ("language=");
      if (closing == NULL)
        continue;

      text += strlen (opening);
      text += *text == ' ';
      g_string_append_printf (texts, "%s: %.*s\n", language, (int) (closing - text), text);
    }

  /* The server's own mark after a first sentence. */
  g_string_replace (texts, "<mark name=\"__spd_0\"/>", "", 0);

  return g_string_free (texts, FALSE);
}

char *
speech_server_wait_for (const char *last)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  for (;; g_usleep (POLL))
    {
      g_autofree char *texts = read_texts ();

      if (strstr (texts, last) != NULL)
        return g_steal_pointer (&texts);
      if (g_get_monotonic_time () > deadline)
        g_error ("The synthesiser was not given “%s”, but: %s", last, texts);
    }
}
