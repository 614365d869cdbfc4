/* SPDX-License-Identifier: MIT */

/* Printing as in a sandbox, against a stand-in for the portal on a private bus. */

#include "windows.h"

#include "deck/mm-builtin-decks.h"
#include "ui/dialogs/mm-print.h"

static const char portal_xml[] =
    "<node><interface name='org.freedesktop.portal.Print'>"
    "<property name='version' type='u' access='read'/>"
    "<method name='PreparePrint'><arg type='s'/><arg type='s'/><arg type='a{sv}'/>"
    "<arg type='a{sv}'/><arg type='a{sv}'/><arg type='o' direction='out'/></method>"
    "</interface></node>";

static gboolean asked_for_duplex; /* atomic */

static void
refuse_cb (GDBusConnection *bus,
           const char *sender,
           const char *path,
           const char *interface,
           const char *method,
           GVariant *parameters,
           GDBusMethodInvocation *invocation,
           gpointer data)
{
  g_autoptr (GVariant) settings = g_variant_get_child_value (parameters, 2);

  g_atomic_int_set (&asked_for_duplex, g_variant_lookup (settings, "duplex", "&s", NULL));
  g_dbus_method_invocation_return_dbus_error (invocation, "org.freedesktop.portal.Error.NotAllowed",
                                              "Printing disabled");
}

static GVariant *
get_version_cb (GDBusConnection *bus,
                const char *sender,
                const char *path,
                const char *interface,
                const char *property,
                GError **error,
                gpointer data)
{
  return g_variant_new_uint32 (1);
}

static gpointer
serve (gpointer context)
{
  for (;;)
    g_main_context_iteration (context, TRUE);

  return NULL;
}

/* On a thread of its own, since GTK waits for some of its answers. */
static void
start_portal (const char *address)
{
  static const GDBusInterfaceVTable vtable = { refuse_cb, get_version_cb };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (portal_xml, NULL);
  GMainContext *context = g_main_context_new ();
  GDBusConnection *bus;

  g_main_context_push_thread_default (context);
  bus = g_dbus_connection_new_for_address_sync (address,
                                                G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                    G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                NULL, NULL, NULL);
  g_dbus_connection_register_object (bus, "/org/freedesktop/portal/desktop", node->interfaces[0],
                                     &vtable, NULL, NULL, NULL);
  g_variant_unref (g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", "org.freedesktop.portal.Desktop", 0), NULL, 0, -1, NULL, NULL));
  g_main_context_pop_thread_default (context);
  g_thread_unref (g_thread_new ("portal", serve, context));
}

static void
test_a_refusal_is_reported (void)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("letters");
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  GtkWidget *dialog;

  mm_print_deck (window, deck);
  dialog = wait_for_window ("Print Cards");
  click (dialog, "Print…");

  g_assert_nonnull (
      find_widget (dialog, GTK_TYPE_LABEL, "The cards could not be printed. Printing disabled"));
  g_assert_false (g_atomic_int_get (&asked_for_duplex));
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_autofree char *debug = g_strjoin (",", "portals", g_getenv ("GDK_DEBUG"), NULL);
  g_autoptr (GTestDBus) bus = g_test_dbus_new (G_TEST_DBUS_NONE);
  g_autofree char *display = g_strdup (g_getenv ("DISPLAY"));
  int status;

  /* GTestDBus takes the display away. */
  g_test_dbus_up (bus);
  g_setenv ("DISPLAY", display, TRUE);
  g_setenv ("GDK_DEBUG", debug, TRUE);
  start_portal (g_test_dbus_get_bus_address (bus));

  gtk_disable_setlocale ();
  adw_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/print-portal/a-refusal-is-reported", test_a_refusal_is_reported);
  status = g_test_run ();

  g_test_dbus_stop (bus);

  return status;
}
