/* SPDX-License-Identifier: MIT */

#include "ui/a11y/mm-host-reader.h"

#include <gio/gio.h>

#define REGISTRY "org.a11y.atspi.Registry"
#define REGISTRY_PATH "/org/a11y/atspi/registry"
#define ANNOUNCEMENT "Object:Announcement"

static GDBusConnection *bus;
static gboolean answered;
static gboolean listens;

static void
note_listener (GVariant *listener)
{
  const char *event;

  g_variant_get_child (listener, 1, "&s", &event);
  listens |= g_str_has_prefix (event, ANNOUNCEMENT);
}

/* Orca can be started in the middle of a game. */
static void
listener_registered_cb (GDBusConnection *connection,
                        const char *sender,
                        const char *path,
                        const char *interface,
                        const char *signal,
                        GVariant *listener,
                        gpointer data)
{
  if (g_str_has_prefix (g_variant_get_type_string (listener), "(ss"))
    note_listener (listener);
}

static void
listeners_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_finish (bus, result, NULL);
  g_autoptr (GVariantIter) listeners = NULL;
  GVariant *listener;

  if (reply == NULL)
    return;

  answered = TRUE;
  g_variant_get (reply, "(a(ss))", &listeners);
  while (g_variant_iter_loop (listeners, "@(ss)", &listener))
    note_listener (listener);
}

static void
connected_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  bus = g_dbus_connection_new_for_address_finish (result, NULL);
  if (bus == NULL)
    return;

  g_dbus_connection_signal_subscribe (bus, NULL, REGISTRY, "EventListenerRegistered", REGISTRY_PATH,
                                      NULL, G_DBUS_SIGNAL_FLAGS_NONE, listener_registered_cb, NULL,
                                      NULL);
  g_dbus_connection_call (bus, REGISTRY, REGISTRY_PATH, REGISTRY, "GetRegisteredEvents", NULL,
                          G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                          listeners_cb, NULL);
}

void
mm_host_reader_ask (void)
{
  /* Flatpak names the accessibility bus in the environment. Elsewhere there is nothing to ask,
   * since GTK and Orca come from one distribution. */
  const char *address = g_getenv ("AT_SPI_BUS_ADDRESS");

  if (address != NULL)
    g_dbus_connection_new_for_address (address,
                                       G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                           G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                       NULL, NULL, connected_cb, NULL);
}

gboolean
mm_host_reader_misses_announcements (void)
{
  return answered && !listens;
}
