/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define MM_MAX_RECORDING_SECONDS 60
#define MM_RECORDING_EXTENSION "ogg"

/* Records from the microphone, on another thread, until STOP is cancelled or the time is up. */
void mm_microphone_record (GCancellable *stop, GAsyncReadyCallback callback, gpointer data);

/* The recording as the contents of a file. */
GBytes *mm_microphone_record_finish (GAsyncResult *result, GError **error);

G_END_DECLS
