/* SPDX-License-Identifier: MIT */

#include "sound/mm-speaker.h"

#include "sound/mm-pipeline.h"

/* PulseAudio, PipeWire and Flatpak all answer to pulsesink. With no server, autoaudiosink would
 * go on to try ALSA and JACK, which complain on standard error. */
#define OUTPUT "audioconvert ! audioresample ! pulsesink"

#define TUNE_PIPELINE                                                                              \
  "appsrc name=source format=time "                                                                \
  "caps=audio/x-raw,format=%s,layout=interleaved,channels=2,rate=%d ! " OUTPUT

#define FILE_PIPELINE                                                                              \
  "filesrc name=source ! decodebin ! audioconvert ! audio/x-raw%s ! volume name=volume ! " OUTPUT

/* With neither notes nor a path, it asks for silence. */
typedef struct
{
  MmTune tune;
  char *notes;
  char *path;
  double gain;
  gboolean mono;
  GTask *task;
} Request;

typedef struct
{
  Request *next;        /* atomic; only the newest waits, so sounds never pile up */
  GstElement *pipeline; /* the thread's own; it exists only while it sounds */
  GTask *task;          /* likewise */
} Voice;

struct _MmSpeaker
{
  GThread *thread;
  GMainContext *context;
  int quitting; /* atomic */
  Voice voices[MM_SPEAKER_N_VOICES];
};

/* Takes ERROR, which may be NULL. */
static void
finish (GTask **task, GError *error)
{
  if (*task == NULL)
    g_clear_error (&error);
  else if (error != NULL)
    g_task_return_error (*task, error);
  else
    g_task_return_boolean (*task, TRUE);

  g_clear_object (task);
}

static void
request_free (Request *request)
{
  finish (&request->task, NULL);
  g_free (request->notes);
  g_free (request->path);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

static gboolean
make_pipeline (Voice *voice, const char *description)
{
  GError *error = NULL;

  voice->pipeline = mm_pipeline_new (description, &error);
  if (voice->pipeline == NULL)
    finish (&voice->task, error);

  return voice->pipeline != NULL;
}

static void
stop_voice (Voice *voice)
{
  g_autoptr (GstBus) bus = NULL;

  if (voice->pipeline == NULL)
    return;

  bus = gst_element_get_bus (voice->pipeline);
  gst_bus_remove_watch (bus);
  gst_element_set_state (voice->pipeline, GST_STATE_NULL);
  gst_clear_object (&voice->pipeline);
  finish (&voice->task, NULL);
}

static gboolean
bus_message_cb (GstBus *bus, GstMessage *message, gpointer user_data)
{
  Voice *voice = user_data;

  if (GST_MESSAGE_TYPE (message) == GST_MESSAGE_ERROR)
    finish (&voice->task, mm_pipeline_explain (message));

  if (GST_MESSAGE_TYPE (message) == GST_MESSAGE_ERROR ||
      GST_MESSAGE_TYPE (message) == GST_MESSAGE_EOS)
    stop_voice (voice);

  return G_SOURCE_CONTINUE;
}

/* A failure comes back on the bus, like the end of the sound. */
static void
start_voice (Voice *voice)
{
  g_autoptr (GstBus) bus = gst_element_get_bus (voice->pipeline);

  gst_bus_add_watch (bus, bus_message_cb, voice);
  gst_element_set_state (voice->pipeline, GST_STATE_PLAYING);
}

static void
play_tune (Voice *voice, const MmTune *tune)
{
  g_autofree char *description = g_strdup_printf (
      TUNE_PIPELINE, G_BYTE_ORDER == G_LITTLE_ENDIAN ? "F32LE" : "F32BE", MM_SYNTH_RATE);
  g_autoptr (GstElement) source = NULL;
  g_autoptr (GstBuffer) buffer = NULL;
  g_autoptr (GBytes) frames = NULL;
  GstFlowReturn flow;

  if (!make_pipeline (voice, description))
    return;

  frames = mm_synth_render (tune);
  buffer = gst_buffer_new_wrapped_bytes (frames);
  GST_BUFFER_PTS (buffer) = 0;
  GST_BUFFER_DURATION (buffer) = gst_util_uint64_scale (
      g_bytes_get_size (frames) / (2 * sizeof (float)), GST_SECOND, MM_SYNTH_RATE);

  start_voice (voice);
  source = gst_bin_get_by_name (GST_BIN (voice->pipeline), "source");
  g_signal_emit_by_name (source, "push-buffer", buffer, &flow);
  g_signal_emit_by_name (source, "end-of-stream", &flow);
}

static void
play_file (Voice *voice, const Request *request)
{
  g_autofree char *description =
      g_strdup_printf (FILE_PIPELINE, request->mono ? ",channels=1" : "");
  g_autoptr (GstElement) source = NULL;
  g_autoptr (GstElement) volume = NULL;

  if (!make_pipeline (voice, description))
    return;

  source = gst_bin_get_by_name (GST_BIN (voice->pipeline), "source");
  volume = gst_bin_get_by_name (GST_BIN (voice->pipeline), "volume");
  g_object_set (source, "location", request->path, NULL);
  g_object_set (volume, "volume", request->gain, NULL);
  start_voice (voice);
}

static void
serve_voice (Voice *voice)
{
  g_autoptr (Request) request = g_atomic_pointer_exchange (&voice->next, NULL);

  if (request == NULL)
    return;

  stop_voice (voice);
  voice->task = g_steal_pointer (&request->task);
  if (request->path != NULL)
    play_file (voice, request);
  else if (request->notes != NULL)
    play_tune (voice, &request->tune);
}

static gpointer
speaker_thread (gpointer user_data)
{
  MmSpeaker *self = user_data;

  g_main_context_push_thread_default (self->context);

  while (!g_atomic_int_get (&self->quitting))
    {
      for (guint i = 0; i < MM_SPEAKER_N_VOICES; i++)
        serve_voice (&self->voices[i]);

      g_main_context_iteration (self->context, TRUE);
    }

  for (guint i = 0; i < MM_SPEAKER_N_VOICES; i++)
    {
      stop_voice (&self->voices[i]);
      g_clear_pointer (&self->voices[i].next, request_free);
    }

  g_main_context_pop_thread_default (self->context);
  return NULL;
}

/* Takes the request. */
static void
submit (MmSpeaker *self, guint voice, Request *request)
{
  Request *overtaken = g_atomic_pointer_exchange (&self->voices[voice].next, request);

  g_clear_pointer (&overtaken, request_free);
  g_main_context_wakeup (self->context);
}

MmSpeaker *
mm_speaker_new (void)
{
  MmSpeaker *self = g_new0 (MmSpeaker, 1);

  self->context = g_main_context_new ();
  self->thread = g_thread_new ("speaker", speaker_thread, self);
  return self;
}

void
mm_speaker_free (MmSpeaker *self)
{
  g_atomic_int_set (&self->quitting, TRUE);
  g_main_context_wakeup (self->context);
  g_thread_join (self->thread);
  g_main_context_unref (self->context);
  g_free (self);
}

void
mm_speaker_play_tune (MmSpeaker *self, guint voice, const MmTune *tune, GTask *task)
{
  Request *request = g_new0 (Request, 1);

  request->notes = g_strdup (tune->notes);
  request->tune = *tune;
  request->tune.notes = request->notes;
  request->task = task;
  submit (self, voice, request);
}

void
mm_speaker_play_file (MmSpeaker *self,
                      guint voice,
                      const char *path,
                      double gain,
                      gboolean mono,
                      GTask *task)
{
  Request *request = g_new0 (Request, 1);

  request->path = g_strdup (path);
  request->gain = gain;
  request->mono = mono;
  request->task = task;
  submit (self, voice, request);
}

void
mm_speaker_silence (MmSpeaker *self, guint voice)
{
  submit (self, voice, g_new0 (Request, 1));
}
