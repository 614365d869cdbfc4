/* SPDX-License-Identifier: MIT */

#include "sound/mm-ssip.h"

#define PATIENCE_SECONDS 30
#define USUAL_PORT 6560
#define EVENT '7'
#define CANCEL "CANCEL self"

struct _MmSsip
{
  GSocketConnection *connection;
  GDataInputStream *replies;
  GCancellable *cancellable;
  guint64 last_sent; /* the server's ids of texts, which rise */
  guint64 last_ended;
  GPtrArray *voices;   /* each a name, a language and a variant, with tabs between */
  GHashTable *matches; /* from a language to the server's name for it, or to NULL if it has none */
};

static GSocketConnection *
connect_to (GSocketConnectable *address, GCancellable *cancellable)
{
  g_autoptr (GSocketClient) client = g_socket_client_new ();

  g_socket_client_set_enable_proxy (client, FALSE);
  g_socket_client_set_timeout (client, PATIENCE_SECONDS);

  return g_socket_client_connect (client, address, cancellable, NULL);
}

/* The command returns once the server listens. Its own library reads SPEECHD_CMD too. */
static void
spawn_server (const char *path, GCancellable *cancellable)
{
  const char *command = g_getenv ("SPEECHD_CMD");
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        command != NULL ? command : "speech-dispatcher", "--spawn",
                        "--communication-method", "unix_socket", "--socket-path", path, NULL);

  if (process != NULL)
    g_subprocess_wait (process, cancellable, NULL);
}

/* The address is "unix_socket[:PATH]" or "inet_socket[:HOST[:PORT]]". */
static GSocketConnection *
connect_to_server (GCancellable *cancellable)
{
  const char *setting = g_getenv ("SPEECHD_ADDRESS");
  const char *colon = setting != NULL ? strchr (setting, ':') : NULL;
  g_autoptr (GSocketConnectable) address = NULL;
  g_autofree char *path = NULL;
  GSocketConnection *connection;

  if (setting != NULL && g_str_has_prefix (setting, "inet_socket"))
    {
      address = g_network_address_parse (colon != NULL ? colon + 1 : "127.0.0.1", USUAL_PORT, NULL);
      return address != NULL ? connect_to (address, cancellable) : NULL;
    }

  path = colon != NULL ? g_strdup (colon + 1)
                       : g_build_filename (g_get_user_runtime_dir (), "speech-dispatcher",
                                           "speechd.sock", NULL);
  address = G_SOCKET_CONNECTABLE (g_unix_socket_address_new (path));
  connection = connect_to (address, cancellable);
  if (connection != NULL || g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    return connection;

  spawn_server (path, cancellable);
  return connect_to (address, cancellable);
}

/* Reads an answer or an event. Returns the first digit of its code, or 0 if the server is lost.
 * LINES gains those that came before the last. */
static char
read_reply (MmSsip *self, GPtrArray *lines)
{
  for (;;)
    {
      gsize length;
      g_autofree char *reply =
          g_data_input_stream_read_line (self->replies, &length, self->cancellable, NULL);

      if (reply == NULL || length < strlen ("200 "))
        return 0;
      if (reply[3] != '-')
        return reply[0];
      g_ptr_array_add (lines, g_strdup (reply + strlen ("200-")));
    }
}

/* The only events that were asked for are those that end a text, and each begins with its id. */
static char
receive (MmSsip *self, GPtrArray *data)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  char code = read_reply (self, lines);

  if (code == EVENT && lines->len > 0)
    self->last_ended = MAX (self->last_ended, g_ascii_strtoull (lines->pdata[0], NULL, 10));
  else if (data != NULL)
    g_ptr_array_extend_and_steal (data, g_steal_pointer (&lines));

  return code;
}

/* Sends a line. Returns the first digit of the answer's code, where '2' is success, or 0 if the
 * server is lost. DATA, unless NULL, gains the lines that came before the last. */
static char
ask (MmSsip *self, const char *line, GPtrArray *data)
{
  GOutputStream *out = g_io_stream_get_output_stream (G_IO_STREAM (self->connection));
  char code = EVENT;

  if (!g_output_stream_printf (out, NULL, self->cancellable, NULL, "%s\r\n", line))
    return 0;

  while (code == EVENT)
    code = receive (self, data);

  return code;
}

MmSsip *
mm_ssip_open (GCancellable *cancellable)
{
  GSocketConnection *connection = connect_to_server (cancellable);
  MmSsip *self;

  if (connection == NULL)
    return NULL;

  self = g_new0 (MmSsip, 1);
  self->connection = connection;
  self->cancellable = g_object_ref (cancellable);
  self->voices = g_ptr_array_new_with_free_func (g_free);
  self->matches = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->replies = g_data_input_stream_new (g_io_stream_get_input_stream (G_IO_STREAM (connection)));
  g_data_input_stream_set_newline_type (self->replies, G_DATA_STREAM_NEWLINE_TYPE_CR_LF);

  /* At the usual priority, each text would cut off the one before. The voices are listed now,
   * because Speech Dispatcher 0.12 can fall silent for good if it is asked while it speaks. */
  if (!ask (self, "SET self CLIENT_NAME user:memory-match:read-aloud", NULL) ||
      !ask (self, "SET self PRIORITY message", NULL) ||
      !ask (self, "SET self SSML_MODE off", NULL) ||
      !ask (self, "SET self NOTIFICATION end on", NULL) ||
      !ask (self, "SET self NOTIFICATION cancel on", NULL) ||
      !ask (self, "LIST SYNTHESIS_VOICES", self->voices))
    g_clear_pointer (&self, mm_ssip_close);

  return self;
}

void
mm_ssip_close (MmSsip *self)
{
  g_socket_send_with_blocking (g_socket_connection_get_socket (self->connection), CANCEL "\r\n",
                               strlen (CANCEL "\r\n"), FALSE, NULL, NULL);
  g_object_unref (self->replies);
  g_object_unref (self->connection);
  g_object_unref (self->cancellable);
  g_ptr_array_unref (self->voices);
  g_hash_table_unref (self->matches);
  g_free (self);
}

/* TAG if one of VOICES speaks it, else its first part if one speaks that in some region, else NULL.
 */
static char *
match_voice (GPtrArray *voices, const char *tag)
{
  g_autofree char *base = g_strndup (tag, strcspn (tag, "-"));
  /* eSpeak NG answers to these two, but lists its voices for them under narrower codes. */
  const char *listed = g_str_equal (base, "zh") ? "cmn" : g_str_equal (base, "no") ? "nb" : base;
  gboolean has_base = FALSE;

  for (guint i = 0; i < voices->len; i++)
    {
      g_auto (GStrv) fields = g_strsplit (voices->pdata[i], "\t", 3);

      if (g_strv_length (fields) < 2)
        continue;
      if (g_ascii_strcasecmp (fields[1], tag) == 0)
        return g_strdup (tag);

      fields[1][strcspn (fields[1], "-_")] = '\0';
      has_base |= g_str_equal (fields[1], base) || g_str_equal (fields[1], listed);
    }

  return has_base ? g_steal_pointer (&base) : NULL;
}

gboolean
mm_ssip_set_language (MmSsip *self, const char *language, gboolean *found)
{
  /* A deck names its languages, so they are no more to be trusted than its cards. */
  g_autofree char *tag =
      g_strcanon (g_ascii_strdown (language, -1), G_CSET_a_2_z G_CSET_DIGITS, '-');
  g_autofree char *line = NULL;
  const char *voice;

  if (!g_hash_table_contains (self->matches, tag))
    g_hash_table_insert (self->matches, g_strdup (tag), match_voice (self->voices, tag));

  voice = g_hash_table_lookup (self->matches, tag);
  *found = voice != NULL;
  if (voice == NULL)
    return TRUE;

  line = g_strconcat ("SET self LANGUAGE ", voice, NULL);
  return ask (self, line, NULL) != 0;
}

gboolean
mm_ssip_speak (MmSsip *self, const char *text, gboolean with_signs)
{
  g_autofree char *words = g_utf8_make_valid (text, -1);
  g_autofree char *message = NULL;
  g_autoptr (GPtrArray) id = g_ptr_array_new_with_free_func (g_free);

  /* A line with only a dot ends the text, and eSpeak has commands after Control+A and in square
   * brackets. So the text is one line without those, and begins with a space. */
  for (char *c = words; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) || *c == '[')
      *c = ' ';
  message = g_strconcat (" ", words, "\r\n.", NULL);

  if (!ask (self, with_signs ? "SET self PUNCTUATION all" : "SET self PUNCTUATION none", NULL) ||
      ask (self, "SPEAK", NULL) != '2' || ask (self, message, id) == 0)
    return FALSE;

  if (id->len > 0)
    self->last_sent = g_ascii_strtoull (id->pdata[0], NULL, 10);

  return TRUE;
}

void
mm_ssip_await_end (MmSsip *self, GCancellable *turn)
{
  GSocket *socket = g_socket_connection_get_socket (self->connection);

  /* The socket's own timeout ends a wait for a server that hangs. */
  while (self->last_ended < self->last_sent &&
         (g_buffered_input_stream_get_available (G_BUFFERED_INPUT_STREAM (self->replies)) > 0 ||
          g_socket_condition_wait (socket, G_IO_IN, turn, NULL)))
    if (receive (self, NULL) == 0)
      return;
}

gboolean
mm_ssip_cancel (MmSsip *self)
{
  return ask (self, CANCEL, NULL) != 0;
}
