/* SPDX-License-Identifier: MIT */

#include "sound/mm-pipeline.h"

#include <glib/gi18n.h>

GstElement *
mm_pipeline_new (const char *description, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GstElement *pipeline = NULL;

  if (gst_init_check (NULL, NULL, &cause))
    pipeline = gst_parse_launch_full (description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &cause);

  if (pipeline != NULL)
    return gst_object_ref_sink (pipeline);

  g_debug ("No sound: %s", cause->message);
  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      _ ("The sound cannot be played without GStreamer’s base and good plug-ins."));
  return NULL;
}

GError *
mm_pipeline_explain (GstMessage *message)
{
  g_autoptr (GError) cause = NULL;

  gst_message_parse_error (message, &cause, NULL);
  g_debug ("No sound: %s", cause->message);

  if (g_error_matches (cause, GST_CORE_ERROR, GST_CORE_ERROR_MISSING_PLUGIN) ||
      g_error_matches (cause, GST_STREAM_ERROR, GST_STREAM_ERROR_CODEC_NOT_FOUND))
    return g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                _ ("This computer has no decoder for the sound. Install "
                                   "GStreamer’s libav plug-in, or use an Ogg, MP3 or WAV file."));

  if (GST_OBJECT_FLAG_IS_SET (message->src, GST_ELEMENT_FLAG_SINK))
    return g_error_new_literal (
        G_IO_ERROR, G_IO_ERROR_NOT_CONNECTED,
        _ ("The sound cannot be played, because there is no sound output."));

  if (cause->domain == GST_RESOURCE_ERROR)
    return g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                _ ("The sound cannot be played, because its file cannot be read."));

  return g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                              _ ("The sound cannot be played, because its file is damaged."));
}
