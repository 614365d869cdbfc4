/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Whether GStreamer can decode the sound file whose CONTENTS these are. It plays nothing, but waits
 * for the first samples, so call it off the main thread. The error is a sentence for the player:
 * G_IO_ERROR_NOT_SUPPORTED if this computer lacks the decoder, else G_IO_ERROR_INVALID_DATA. */
gboolean mm_decoding_check (GBytes *contents, GError **error);

G_END_DECLS
