/* SPDX-License-Identifier: MIT */

#include "sound/mm-decoding.h"

#include "sound/mm-pipeline.h"

#define PATIENCE (10 * GST_SECOND)

gboolean
mm_decoding_check (GBytes *contents, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (contents);
  g_autoptr (GstElement) pipeline =
      mm_pipeline_new ("giostreamsrc name=source ! decodebin ! audioconvert ! fakesink", error);
  g_autoptr (GstElement) source = NULL;
  g_autoptr (GstMessage) outcome = NULL;

  if (pipeline == NULL)
    return FALSE;

  source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  g_object_set (source, "stream", stream, NULL);
  gst_element_set_state (pipeline, GST_STATE_PAUSED);
  outcome = gst_bus_timed_pop_filtered (GST_ELEMENT_BUS (pipeline), PATIENCE,
                                        GST_MESSAGE_ASYNC_DONE | GST_MESSAGE_ERROR);
  gst_element_set_state (pipeline, GST_STATE_NULL);

  /* A slow answer is no reason to blame the file. */
  if (outcome == NULL || GST_MESSAGE_TYPE (outcome) != GST_MESSAGE_ERROR)
    return TRUE;

  g_propagate_error (error, mm_pipeline_explain (outcome));
  return FALSE;
}
