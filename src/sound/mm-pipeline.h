/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <gst/gst.h>

G_BEGIN_DECLS

/* GStreamer's pipelines, with failures that a player can be told. They are G_IO_ERRORs:
 * NOT_SUPPORTED for a missing plug-in, NOT_CONNECTED for a missing sound server, NOT_FOUND for a
 * file that cannot be read, and INVALID_DATA for one that is no sound. */

/* Starts GStreamer if need be, which can take seconds. */
GstElement *mm_pipeline_new (const char *description, GError **error);

/* MESSAGE is an error from a pipeline's bus. */
GError *mm_pipeline_explain (GstMessage *message);

G_END_DECLS
