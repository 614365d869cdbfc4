/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A connection to Speech Dispatcher, in its protocol SSIP. (Its own library is not in the GNOME
 * runtime.) Every call waits for the server's answer, and FALSE means that none came. */
typedef struct _MmSsip MmSsip;

/* Connects to SPEECHD_ADDRESS or the usual socket, and outside a sandbox starts the server if need
 * be. NULL if nothing listens. CANCELLABLE ends this wait and all later ones. */
MmSsip *mm_ssip_open (GCancellable *cancellable);

/* Also ends its speech. It does not wait. */
void mm_ssip_close (MmSsip *self);

/* For the texts that follow. FOUND says whether the synthesiser has a voice for it. */
gboolean mm_ssip_set_language (MmSsip *self, const char *language, gboolean *found);

/* Queues TEXT, of which nothing is taken for a command or for markup. */
gboolean mm_ssip_speak (MmSsip *self, const char *text, gboolean with_signs);
/* Waits until the last text has been spoken, the server has fallen silent for good, or TURN is
 * cancelled. */
void mm_ssip_await_end (MmSsip *self, GCancellable *turn);

gboolean mm_ssip_cancel (MmSsip *self);

G_END_DECLS
