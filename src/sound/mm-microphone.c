/* SPDX-License-Identifier: MIT */

#include "sound/mm-microphone.h"

#include <glib/gi18n.h>

#include "sound/mm-pipeline.h"

#define PIPELINE                                                                                   \
  "pulsesrc name=source ! audioconvert ! audioresample ! audio/x-raw,channels=1 ! vorbisenc ! "    \
  "oggmux ! appsink name=sink sync=false"

#define POLL (30 * GST_MSECOND)
#define PATIENCE (5 * G_TIME_SPAN_SECOND)

/* With no microphone, the sound server offers what the speakers play. */
static gboolean
hears_speakers (GstElement *pipeline)
{
  g_autoptr (GstElement) source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  g_autofree char *device = NULL;

  g_object_get (source, "current-device", &device, NULL);

  return device != NULL && g_str_has_suffix (device, ".monitor");
}

/* What was heard before a microphone was unplugged is kept. */
static void
collect (GstElement *pipeline, GCancellable *stop, GByteArray *file)
{
  g_autoptr (GstElement) sink = gst_bin_get_by_name (GST_BIN (pipeline), "sink");
  gint64 end = g_get_monotonic_time () + MM_MAX_RECORDING_SECONDS * G_TIME_SPAN_SECOND;
  gint64 last_heard = g_get_monotonic_time ();
  gboolean ending = FALSE;
  gboolean ended = FALSE;

  while (!ended && g_get_monotonic_time () - last_heard < PATIENCE)
    {
      g_autoptr (GstSample) sample = NULL;
      GstMapInfo map;

      g_signal_emit_by_name (sink, "try-pull-sample", POLL, &sample);
      if (sample == NULL)
        g_object_get (sink, "eos", &ended, NULL);
      else if (file->len == 0 && hears_speakers (pipeline))
        return;
      else if (gst_buffer_map (gst_sample_get_buffer (sample), &map, GST_MAP_READ))
        {
          g_byte_array_append (file, map.data, map.size);
          gst_buffer_unmap (gst_sample_get_buffer (sample), &map);
          last_heard = g_get_monotonic_time ();
        }

      if (!ending && file->len > 0 &&
          (g_cancellable_is_cancelled (stop) || g_get_monotonic_time () > end))
        ending = gst_element_send_event (pipeline, gst_event_new_eos ());
    }
}

static void
record_thread (GTask *task, gpointer source, gpointer stop, GCancellable *cancellable)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  GError *error = NULL;
  g_autoptr (GstElement) pipeline = mm_pipeline_new (PIPELINE, &error);

  if (pipeline == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  if (gst_element_set_state (pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE)
    collect (pipeline, stop, file);
  gst_element_set_state (pipeline, GST_STATE_NULL);

  if (file->len > 0)
    g_task_return_pointer (task, g_byte_array_free_to_bytes (g_steal_pointer (&file)),
                           (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                             _ ("No microphone was found. Plug one in, or choose it in the "
                                "system’s sound settings."));
}

void
mm_microphone_record (GCancellable *stop, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);

  g_task_set_task_data (task, g_object_ref (stop), g_object_unref);
  g_task_run_in_thread (task, record_thread);
}

GBytes *
mm_microphone_record_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
