/* SPDX-License-Identifier: MIT */

#include "sound/mm-read-aloud.h"

#include <glib/gi18n.h>

#include "sound/mm-ssip.h"

typedef enum
{
  TASK_SAY,
  TASK_AWAIT_END,
  TASK_SILENCE,
} Task;

typedef struct
{
  Task task;
  char *text;
  char *language;
  gboolean with_signs;
  GCancellable *turn;
} Request;

struct _MmReadAloud
{
  GObject parent_instance;

  GThreadPool *worker; /* one thread, so requests keep their order */
  gboolean has_spoken;
  GCancellable *closing;
  GCancellable *turn; /* of all that was asked for since the last cancellation */
  GAsyncQueue *ended; /* the turns that have */

  GAsyncQueue *problems;
  GSource *messenger; /* made ready to take problems and ended turns to the main thread */

  /* The worker's own. */
  MmSsip *server;
  GHashTable *told;
};

static guint problem_signal;
static guint ended_signal;

G_DEFINE_FINAL_TYPE (MmReadAloud, mm_read_aloud, G_TYPE_OBJECT)

static void
request_free (Request *request)
{
  g_free (request->text);
  g_free (request->language);
  g_object_unref (request->turn);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

static gboolean
deliver (GSource *messenger, GSourceFunc unused, gpointer data)
{
  g_autoptr (MmReadAloud) self = g_object_ref (data);

  g_source_set_ready_time (messenger, -1);
  for (char *message; (message = g_async_queue_try_pop (self->problems)) != NULL; g_free (message))
    g_signal_emit (self, problem_signal, 0, message);
  for (GCancellable *turn; (turn = g_async_queue_try_pop (self->ended)) != NULL;
       g_object_unref (turn))
    if (turn == self->turn)
      g_signal_emit (self, ended_signal, 0);

  return G_SOURCE_CONTINUE;
}

static void
tell_once (MmReadAloud *self, const char *message)
{
  if (!g_hash_table_add (self->told, g_strdup (message)))
    return;

  g_async_queue_push (self->problems, g_strdup (message));
  g_source_set_ready_time (self->messenger, 0);
}

/* FALSE only if the server is lost. */
static gboolean
choose_voice (MmReadAloud *self, const char *language, gboolean *found)
{
  g_autofree char *message = NULL;

  if (!mm_ssip_set_language (self->server, language, found))
    return FALSE;

  if (!*found)
    {
      /* Translators: %s is a language's code, such as "de". */
      message = g_strdup_printf (_ ("Read Aloud has no voice for the language “%s”."), language);
      tell_once (self, message);
    }

  return TRUE;
}

static gboolean
speak (MmReadAloud *self, const Request *request)
{
  /* Translators: the code of the language that you translate into, such as "de" or "pt-BR". It
   * picks the voice that reads your sentences aloud. */
  const char *own_language = C_ ("language code", "en");
  gboolean found = FALSE;

  if (request->language != NULL && !choose_voice (self, request->language, &found))
    return FALSE;
  if (!found && !choose_voice (self, own_language, &found))
    return FALSE;

  /* Starting the server may have taken a while. */
  return g_cancellable_is_cancelled (request->turn) ||
         mm_ssip_speak (self->server, request->text, request->with_signs);
}

static void
serve (gpointer item, gpointer data)
{
  g_autoptr (Request) request = item;
  MmReadAloud *self = data;

  if (request->task == TASK_AWAIT_END)
    {
      if (self->server != NULL)
        mm_ssip_await_end (self->server, request->turn);
      g_async_queue_push (self->ended, g_object_ref (request->turn));
      g_source_set_ready_time (self->messenger, 0);
      return;
    }

  if (request->task == TASK_SILENCE)
    {
      if (self->server != NULL && !mm_ssip_cancel (self->server))
        g_clear_pointer (&self->server, mm_ssip_close);
      return;
    }

  if (g_cancellable_is_cancelled (request->turn) || (self->server != NULL && speak (self, request)))
    return;

  /* This is the first text, or the server has gone since the last. */
  g_clear_pointer (&self->server, mm_ssip_close);
  self->server = mm_ssip_open (self->closing);
  if (self->server != NULL && speak (self, request))
    return;

  g_clear_pointer (&self->server, mm_ssip_close);
  tell_once (self, _ ("Read Aloud is silent, because Speech Dispatcher is not running."));
}

static void
submit (MmReadAloud *self, Task task, const MmReading *reading)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ task, g_strdup (reading->text), g_strdup (reading->language),
                        reading->with_signs, g_object_ref (self->turn) };
  g_thread_pool_push (self->worker, request, NULL);
}

static void
mm_read_aloud_finalize (GObject *object)
{
  MmReadAloud *self = MM_READ_ALOUD (object);

  g_cancellable_cancel (self->turn);
  g_cancellable_cancel (self->closing);
  g_thread_pool_free (self->worker, FALSE, TRUE);

  g_clear_pointer (&self->server, mm_ssip_close);
  g_source_destroy (self->messenger);
  g_source_unref (self->messenger);
  g_async_queue_unref (self->problems);
  g_hash_table_unref (self->told);
  g_async_queue_unref (self->ended);
  g_object_unref (self->turn);
  g_object_unref (self->closing);

  G_OBJECT_CLASS (mm_read_aloud_parent_class)->finalize (object);
}

static void
mm_read_aloud_class_init (MmReadAloudClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_read_aloud_finalize;

  ended_signal = g_signal_new ("ended", MM_TYPE_READ_ALOUD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", MM_TYPE_READ_ALOUD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mm_read_aloud_init (MmReadAloud *self)
{
  static GSourceFuncs messenger_funcs = { .dispatch = deliver };

  self->worker = g_thread_pool_new (serve, self, 1, FALSE, NULL);
  self->closing = g_cancellable_new ();
  self->turn = g_cancellable_new ();
  self->ended = g_async_queue_new_full (g_object_unref);
  self->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->problems = g_async_queue_new_full (g_free);
  self->messenger = g_source_new (&messenger_funcs, sizeof (GSource));
  g_source_set_callback (self->messenger, NULL, self, NULL);
  g_source_attach (self->messenger, NULL);
}

MmReadAloud *
mm_read_aloud_new (void)
{
  return g_object_new (MM_TYPE_READ_ALOUD, NULL);
}

void
mm_read_aloud_say (MmReadAloud *self, const MmReading *reading)
{
  g_return_if_fail (MM_IS_READ_ALOUD (self));

  submit (self, TASK_SAY, reading);
  self->has_spoken = TRUE;
}

void
mm_read_aloud_await_end (MmReadAloud *self)
{
  submit (self, TASK_AWAIT_END, &(MmReading){ NULL });
}

void
mm_read_aloud_cancel (MmReadAloud *self)
{
  g_return_if_fail (MM_IS_READ_ALOUD (self));

  if (!self->has_spoken)
    return;

  g_cancellable_cancel (self->turn);
  g_object_unref (self->turn);
  self->turn = g_cancellable_new ();
  submit (self, TASK_SILENCE, &(MmReading){ NULL });
}
