/* SPDX-License-Identifier: MIT */

#include "recorder.h"

#include <glib/gstdio.h>
#include <math.h>
#include <signal.h>
#include <sys/prctl.h>

#include "sound/mm-synth.h"

#define PATIENCE_SECONDS 60

struct _Recorder
{
  char *home;
  GSubprocess *server;
  GSubprocess *microphone;
  GInputStream *frames;
};

/* A failed assertion must not leave a server behind. */
static void
die_with_parent (gpointer user_data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static GSubprocess *
spawn (const char *command, GSubprocessFlags flags)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (flags);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

static void
stop (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_object_unref (process);
}

static void
wait_for_server (void)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;

  while (g_get_monotonic_time () < deadline)
    {
      g_autoptr (GSubprocess) query = spawn ("pactl info", G_SUBPROCESS_FLAGS_STDOUT_SILENCE |
                                                               G_SUBPROCESS_FLAGS_STDERR_SILENCE);

      if (g_subprocess_wait_check (query, NULL, NULL))
        return;
    }

  g_error ("PulseAudio did not start");
}

static Frame
read_frame (Recorder *self)
{
  Frame frame;
  gsize size;

  g_assert_true (g_input_stream_read_all (self->frames, &frame, sizeof frame, &size, NULL, NULL));
  g_assert_cmpuint (size, ==, sizeof frame);
  return frame;
}

static gboolean
is_silent (Frame frame)
{
  return fabsf (frame.left) + fabsf (frame.right) < 0.0005F;
}

Recorder *
recorder_new (void)
{
  Recorder *self = g_new0 (Recorder, 1);
  char *home = g_dir_make_tmp ("memory-match-sound-XXXXXX", NULL);
  g_autofree char *address = g_strdup_printf ("unix:%s/native", home);

  self->home = home;
  g_setenv ("PULSE_RUNTIME_PATH", home, TRUE);
  g_setenv ("PULSE_STATE_PATH", home, TRUE);
  g_setenv ("PULSE_SERVER", address, TRUE);

  /* Without norewinds, the start of each sound is mixed in after it has been recorded. */
  self->server = spawn ("pulseaudio -n --exit-idle-time=-1 --use-pid-file=no --disable-shm "
                        "-L 'module-null-sink format=float32ne rate=48000 norewinds=1' "
                        "-L 'module-native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0'",
                        G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  wait_for_server ();

  self->microphone = spawn ("parec --device=null.monitor --format=float32ne --rate=48000 "
                            "--channels=2 --latency-msec=20",
                            G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  self->frames = g_buffered_input_stream_new (g_subprocess_get_stdout_pipe (self->microphone));
  g_assert_true (is_silent (read_frame (self)));
  return self;
}

void
recorder_free (Recorder *self)
{
  g_autofree char *socket = g_build_filename (self->home, "native", NULL);

  g_object_unref (self->frames);
  stop (self->microphone);
  stop (self->server);
  g_assert_no_errno (g_remove (socket));
  g_rmdir (self->home);
  g_free (self->home);
  g_free (self);
}

void
recorder_wait_for_sound (Recorder *self)
{
  for (guint i = 0; is_silent (read_frame (self)); i++)
    g_assert_cmpuint (i / MM_SYNTH_RATE, <, PATIENCE_SECONDS);
}

GArray *
recorder_take (Recorder *self)
{
  GArray *take = g_array_new (FALSE, FALSE, sizeof (Frame));
  guint end = 0;

  recorder_wait_for_sound (self);
  while (take->len < end + MM_SYNTH_RATE / 2)
    {
      Frame frame = read_frame (self);

      g_array_append_val (take, frame);
      if (!is_silent (frame))
        end = take->len;
    }

  return g_array_set_size (take, end);
}

gboolean
recorder_hears_silence (Recorder *self)
{
  gboolean silent = TRUE;

  for (guint i = 0; i < MM_SYNTH_RATE; i++)
    silent &= is_silent (read_frame (self));

  return silent;
}
