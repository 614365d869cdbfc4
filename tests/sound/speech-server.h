/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Gives this process a Speech Dispatcher of its own, with eSpeak NG, which is not yet started.
 * OUTPUT is "pulse", or "libao" for no sound. Call it before GLib is asked for any folder. */
void speech_server_set_up (const char *output);
void speech_server_tear_down (void);

/* Whether the next server drops or names signs, as a distribution's does. It does at first. */
void speech_server_use_symbols (gboolean used);

char *speech_server_get_socket (void);

/* Ends the server, if it runs, and forgets what it was given. */
void speech_server_stop (void);

/* Waits until the synthesiser has been given LAST. Returns all that it was given, a line for each
 * text, such as "de: Hund". */
char *speech_server_wait_for (const char *last);

G_END_DECLS
