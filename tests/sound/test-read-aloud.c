/* SPDX-License-Identifier: MIT */

/* Reads to the real Speech Dispatcher, and looks at what that hands to eSpeak NG. */

#include "sound/mm-read-aloud.h"
#include "speech-server.h"
#include "speech/mm-signs.h"

typedef struct
{
  MmReadAloud *reader;
  GString *problems;
} Fixture;

static void
problem_cb (MmReadAloud *reader, const char *message, GString *problems)
{
  g_string_append_printf (problems, "%s\n", message);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->reader = mm_read_aloud_new ();
  fixture->problems = g_string_new (NULL);
  g_signal_connect (fixture->reader, "problem", G_CALLBACK (problem_cb), fixture->problems);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->reader);
  g_string_free (fixture->problems, TRUE);
  speech_server_stop ();
  speech_server_use_symbols (TRUE);
  g_unsetenv ("SPEECHD_ADDRESS");
}

/* All that was spoken, and all that went wrong, up to now. */
static void
assert_outcome (Fixture *fixture, const char *spoken, const char *problems)
{
  g_autofree char *expected = g_strconcat (spoken, "en: The end\n", NULL);
  g_autofree char *given = NULL;

  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "The end", NULL });
  given = speech_server_wait_for ("The end");
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_assert_cmpstr (given, ==, expected);
  g_assert_cmpstr (fixture->problems->str, ==, problems);
}

static void
test_each_text_is_read_in_its_language (Fixture *fixture, gconstpointer data)
{
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "Bär", "de-AT" });
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "urso", "pt_BR" });
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "熊", "zh-Hans" });
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "Match", NULL });

  assert_outcome (fixture, "de: Bär\npt-br: urso\nzh: 熊\nen: Match\n", "");
}

static void
test_a_missing_voice_is_told_once (Fixture *fixture, gconstpointer data)
{
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "one", "qaa" });
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "two", "qaa" });

  assert_outcome (fixture, "en: one\nen: two\n",
                  "Read Aloud has no voice for the language “qaa”.\n");
}

static void
test_text_is_never_a_command_or_markup (Fixture *fixture, gconstpointer data)
{
  speech_server_use_symbols (FALSE); /* so that every sign shows as the server took it */
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) ".", NULL });
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "a\r\n.\r\nQUIT", NULL });
  mm_read_aloud_say (fixture->reader,
                     &(MmReading){ (char *) "<break time='9s'/>&%s\00199S[[h]]\xff", NULL });
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "Hund", "de\r\nQUIT" });

  assert_outcome (fixture,
                  "en: .\nen: a  .  QUIT\n"
                  "en: &lt;break time='9s'/&gt;&amp;%s 99S  h]]�\nde: Hund\n",
                  "");
}

/* The first text has to start the server, so it is still waiting. */
static void
test_cancelling_drops_what_waits (Fixture *fixture, gconstpointer data)
{
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "one", NULL });
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "two", NULL });
  mm_read_aloud_cancel (fixture->reader);

  assert_outcome (fixture, "", "");
}

static void
test_a_lost_server_is_started_again (Fixture *fixture, gconstpointer data)
{
  g_autofree char *socket = speech_server_get_socket ();
  g_autofree char *address = g_strconcat ("unix_socket:", socket, NULL);

  g_setenv ("SPEECHD_ADDRESS", address, TRUE);
  assert_outcome (fixture, "", "");
  speech_server_stop ();

  assert_outcome (fixture, "", "");
}

static gboolean
hang_up_cb (GSocketService *service, GSocketConnection *connection, GObject *source, guint *calls)
{
  (*calls)++;

  return TRUE;
}

static void
test_a_useless_server_is_told_once (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GSocketService) service = g_socket_service_new ();
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autofree char *address = NULL;
  guint calls = 0;

  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (service), any_port,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                &bound, NULL));
  g_signal_connect (service, "incoming", G_CALLBACK (hang_up_cb), &calls);
  address = g_strdup_printf ("inet_socket:127.0.0.1:%u",
                             g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)));
  g_setenv ("SPEECHD_ADDRESS", address, TRUE);

  for (guint i = 0; i < 3; i++)
    mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "one", NULL });
  while (calls < 3)
    g_main_context_iteration (NULL, TRUE);
  g_socket_service_stop (service);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_assert_cmpstr (fixture->problems->str, ==,
                   "Read Aloud is silent, because Speech Dispatcher is not running.\n");
}

/* The server will not be started on a socket other than its own. */
static void
test_no_server_is_told (Fixture *fixture, gconstpointer data)
{
  g_autofree char *socket = speech_server_get_socket ();
  g_autofree char *address = g_strconcat ("unix_socket:", socket, ".absent", NULL);

  g_setenv ("SPEECHD_ADDRESS", address, TRUE);
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "one", NULL });
  while (fixture->problems->len == 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_nonnull (strstr (fixture->problems->str, "not running"));
}

static void
test_signs_reach_the_synthesiser (Fixture *fixture, gconstpointer data)
{
  g_autofree char *spelt = mm_spell_signs ("8 ÷ 4 + 2³ − 1 = 9 < $10");

  /* The first shows what Speech Dispatcher makes of them by itself. */
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "8 ÷ 4" });
  mm_read_aloud_say (fixture->reader, &(MmReading){ spelt });
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "8 + 4", "de", .with_signs = TRUE });
  assert_outcome (fixture,
                  "en: 8   4\nen: 8 divided by 4 plus 2 cubed minus 1 equals 9 less than 10 "
                  "dollars\nde: 8  plus  4\n",
                  "");
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
test_the_end_is_told_once_all_has_been_said (Fixture *fixture, gconstpointer data)
{
  guint n_ended = 0;
  g_autofree char *given = NULL;

  g_signal_connect_swapped (fixture->reader, "ended", G_CALLBACK (count_cb), &n_ended);
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "cancelled" });
  mm_read_aloud_await_end (fixture->reader);
  mm_read_aloud_cancel (fixture->reader);
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "one" });
  mm_read_aloud_say (fixture->reader, &(MmReading){ (char *) "two" });
  mm_read_aloud_await_end (fixture->reader);

  while (n_ended == 0)
    g_main_context_iteration (NULL, TRUE);
  given = speech_server_wait_for ("");
  g_assert_true (g_str_has_suffix (given, "en: one\nen: two\n"));
  g_assert_cmpuint (n_ended, ==, 1);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char *argv[])
{
  int status;

  speech_server_set_up ("libao");
  g_test_init (&argc, &argv, NULL);

  add ("/read-aloud/languages", test_each_text_is_read_in_its_language);
  add ("/read-aloud/no-voice", test_a_missing_voice_is_told_once);
  add ("/read-aloud/plain-text", test_text_is_never_a_command_or_markup);
  add ("/read-aloud/signs", test_signs_reach_the_synthesiser);
  add ("/read-aloud/end", test_the_end_is_told_once_all_has_been_said);
  add ("/read-aloud/cancel", test_cancelling_drops_what_waits);
  add ("/read-aloud/lost-server", test_a_lost_server_is_started_again);
  add ("/read-aloud/no-server", test_no_server_is_told);
  add ("/read-aloud/useless-server", test_a_useless_server_is_told_once);

  status = g_test_run ();
  speech_server_tear_down ();
  return status;
}
