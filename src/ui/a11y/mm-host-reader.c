/* SPDX-License-Identifier: MIT */

#include "ui/a11y/mm-host-reader.h"

#include <gio/gio.h>

#define TIMEOUT_MS 500

/* Flatpak names the accessibility bus in the environment. Elsewhere it is not needed here,
 * since GTK and Orca come from one distribution. */
static gpointer
connect_to_bus (gpointer unused)
{
  const char *address = g_getenv ("AT_SPI_BUS_ADDRESS");

  if (address == NULL)
    return NULL;

  return g_dbus_connection_new_for_address_sync (address,
                                                 G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                     G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                 NULL, NULL, NULL);
}

/* Asks each time, because Orca can be started in the middle of a game. */
gboolean
mm_host_reader_misses_announcements (void)
{
  static GOnce once = G_ONCE_INIT;
  GDBusConnection *bus = g_once (&once, connect_to_bus, NULL);
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GVariantIter) listeners = NULL;
  const char *event;

  if (bus == NULL)
    return FALSE;

  reply = g_dbus_connection_call_sync (bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                                       "org.a11y.atspi.Registry", "GetRegisteredEvents", NULL,
                                       G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NONE,
                                       TIMEOUT_MS, NULL, NULL);
  if (reply == NULL)
    return FALSE;

  g_variant_get (reply, "(a(ss))", &listeners);
  while (g_variant_iter_next (listeners, "(&s&s)", NULL, &event))
    if (g_str_has_prefix (event, "Object:Announcement"))
      return FALSE;

  return TRUE;
}
