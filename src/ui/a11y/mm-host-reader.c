/* SPDX-License-Identifier: MIT */

#include "ui/a11y/mm-host-reader.h"

#include <gio/gio.h>

#define REGISTRY "org.a11y.atspi.Registry"
#define REGISTRY_PATH "/org/a11y/atspi/registry"
#define RENAME "Object:PropertyChange:AccessibleName"
#define ANNOUNCEMENT "Object:Announcement"

/* There is one accessibility bus to a process. */
static struct
{
  GDBusConnection *bus;
  gint64 asked_at;
  MmReader reader;
  GObject *owner; /* weak */
  void (*told) (gpointer owner);
} host;

static void
listeners_cb (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_finish (host.bus, result, NULL);
  g_autoptr (GVariantIter) listeners = NULL;
  MmReader reader = MM_READER_NONE;
  const char *event;

  if (reply == NULL)
    return;

  g_variant_get (reply, "(a(ss))", &listeners);
  while (g_variant_iter_next (listeners, "(&s&s)", NULL, &event))
    if (g_str_has_prefix (event, ANNOUNCEMENT))
      reader = MM_READER_NEW;
    else if (g_str_has_prefix (event, RENAME) && reader == MM_READER_NONE)
      reader = MM_READER_OLD;

  if (reader == host.reader)
    return;

  host.reader = reader;
  if (host.owner != NULL)
    host.told (host.owner);
}

static void
ask_registry (void)
{
  if (host.bus != NULL)
    g_dbus_connection_call (host.bus, REGISTRY, REGISTRY_PATH, REGISTRY, "GetRegisteredEvents",
                            NULL, G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                            listeners_cb, NULL);
}

static void
connected_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  host.bus = g_dbus_connection_new_for_address_finish (result, NULL);
  ask_registry ();
}

static void
connect_to (const char *address)
{
  g_dbus_connection_new_for_address (address,
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, NULL, connected_cb, NULL);
}

static void
address_cb (GObject *session_bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (session_bus), result, NULL);
  const char *address;

  if (reply == NULL)
    return;

  g_variant_get (reply, "(&s)", &address);
  connect_to (address);
}

/* Flatpak names the bus in the environment. */
static void
find_bus (void)
{
  GApplication *application = g_application_get_default ();
  GDBusConnection *session_bus =
      application != NULL ? g_application_get_dbus_connection (application) : NULL;

  if (g_getenv ("AT_SPI_BUS_ADDRESS") != NULL)
    connect_to (g_getenv ("AT_SPI_BUS_ADDRESS"));
  else if (session_bus != NULL)
    g_dbus_connection_call (session_bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                            "GetAddress", NULL, G_VARIANT_TYPE ("(s)"), G_DBUS_CALL_FLAGS_NONE, -1,
                            NULL, address_cb, NULL);
}

void
mm_host_reader_ask (gpointer owner, void (*told) (gpointer owner))
{
  gint64 now = g_get_monotonic_time ();

  g_set_weak_pointer (&host.owner, owner);
  host.told = told;

  if (host.asked_at != 0 && now - host.asked_at < G_TIME_SPAN_SECOND)
    return;

  if (host.asked_at == 0)
    find_bus ();
  ask_registry ();
  host.asked_at = now;
}

MmReader
mm_host_reader_get (void)
{
  return host.reader;
}
