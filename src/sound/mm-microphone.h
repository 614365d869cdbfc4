/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define MM_MAX_RECORDING_SECONDS 60
#define MM_RECORDING_EXTENSION "ogg"

/* Records until STOP is cancelled or the time is up, so it is for a job to call. Returns the
 * contents of a file. */
GBytes *mm_microphone_record (GCancellable *stop, GError **error);

G_END_DECLS
