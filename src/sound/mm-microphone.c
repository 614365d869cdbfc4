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

GBytes *
mm_microphone_record (GCancellable *stop, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  g_autoptr (GstElement) pipeline = mm_pipeline_new (PIPELINE, error);

  if (pipeline == NULL)
    return NULL;

  if (gst_element_set_state (pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE)
    collect (pipeline, stop, file);
  gst_element_set_state (pipeline, GST_STATE_NULL);

  if (file->len > 0)
    return g_byte_array_free_to_bytes (g_steal_pointer (&file));

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("No microphone was found. Plug one in, or choose it in the "
                          "system’s sound settings."));
  return NULL;
}
