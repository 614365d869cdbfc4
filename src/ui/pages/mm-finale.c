/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-finale.h"

#include "session/mm-ending.h"

/* Time to see the last pair. */
#define COVER_DELAY_MS 350

struct _MmFinale
{
  GtkWidget parent_instance;

  GtkWidget *table;
  GtkWidget *board;
  GtkWidget *result;

  MmEnding ending;
  gboolean reviewing;
  guint cover_id;
  guint focus_id; /* set for as long as the focus waits on the last card */
};

G_DEFINE_FINAL_TYPE (MmFinale, mm_finale, GTK_TYPE_WIDGET)

static GParamSpec *reviewing_spec;

static void
set_covered (MmFinale *self, gboolean covered)
{
  g_clear_handle_id (&self->cover_id, g_source_remove);

  /* Not hidden, for it may have the focus. */
  gtk_widget_set_opacity (self->table, covered ? 0 : 1);
  gtk_widget_set_can_target (self->table, !covered);

  self->reviewing = !covered && self->result != NULL;
  g_object_notify_by_pspec (G_OBJECT (self), reviewing_spec);
}

static void
cover (gpointer data)
{
  MmFinale *self = data;

  set_covered (self, TRUE);
  gtk_widget_set_visible (self->result, TRUE);
}

static void
focus_result (MmFinale *self)
{
  g_clear_handle_id (&self->focus_id, g_source_remove);
  cover (self);
  gtk_widget_grab_focus (self->result);
}

static void
review (MmFinale *self)
{
  g_clear_handle_id (&self->focus_id, g_source_remove);
  set_covered (self, FALSE);
  gtk_widget_grab_focus (self->board);
  gtk_widget_set_visible (self->result, FALSE);
}

static void
spoken_cb (gpointer data)
{
  MmFinale *self = data;

  self->focus_id = 0;

  /* Unless the player has taken the focus somewhere already. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == self->table)
    focus_result (self);
}

static void
wait_for_speech (MmFinale *self)
{
  g_clear_handle_id (&self->focus_id, g_source_remove);
  self->focus_id = g_timeout_add_once (self->ending.speech_ms, spoken_cb, self);
}

/* Tab keeps to what is in sight. */
static gboolean
mm_finale_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MmFinale *self = MM_FINALE (widget);
  gboolean covered = self->result != NULL && gtk_widget_get_visible (self->result);

  return gtk_widget_child_focus (covered ? self->result : self->table, direction);
}

static void
toggle_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_finale_toggle (MM_FINALE (widget));
}

static void
mm_finale_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, MM_FINALE (object)->reviewing);
}

static void
mm_finale_dispose (GObject *object)
{
  MmFinale *self = MM_FINALE (object);

  g_clear_handle_id (&self->cover_id, g_source_remove);
  g_clear_handle_id (&self->focus_id, g_source_remove);
  g_clear_pointer (&self->result, gtk_widget_unparent);
  g_clear_pointer (&self->table, gtk_widget_unparent);

  G_OBJECT_CLASS (mm_finale_parent_class)->dispose (object);
}

static void
mm_finale_class_init (MmFinaleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mm_finale_get_property;
  object_class->dispose = mm_finale_dispose;
  widget_class->focus = mm_finale_focus;
  reviewing_spec = g_param_spec_boolean ("reviewing", NULL, NULL, FALSE,
                                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, reviewing_spec);

  gtk_widget_class_install_action (widget_class, "finale.toggle", NULL, toggle_cb);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_finale_init (MmFinale *self)
{
}

MmFinale *
mm_finale_new (GtkWidget *table, GtkWidget *board)
{
  MmFinale *self = g_object_new (MM_TYPE_FINALE, NULL);

  self->table = table;
  self->board = board;
  gtk_widget_set_parent (table, GTK_WIDGET (self));

  return self;
}

void
mm_finale_begin (MmFinale *self, MmResult *result, const char *spoken)
{
  self->result = GTK_WIDGET (result);
  gtk_widget_set_visible (self->result, FALSE);
  gtk_widget_set_parent (self->result, GTK_WIDGET (self));

  self->ending = mm_ending_begin (spoken, g_get_monotonic_time () / 1000);
  self->cover_id = g_timeout_add_once (COVER_DELAY_MS, cover, self);
  wait_for_speech (self);
}

gboolean
mm_finale_intercept (MmFinale *self, MmVerb verb)
{
  if (self->focus_id == 0)
    return FALSE;

  switch (mm_ending_press (&self->ending, verb, g_get_monotonic_time () / 1000))
    {
    case MM_ENDING_WAIT:
      wait_for_speech (self);
      return FALSE;
    case MM_ENDING_PLAY_AGAIN:
      mm_result_play_again (MM_RESULT (self->result));
      return TRUE;
    case MM_ENDING_TO_RESULT:
      focus_result (self);
      return TRUE;
    default:
      review (self);
      return FALSE;
    }
}

gboolean
mm_finale_toggle (MmFinale *self)
{
  if (self->reviewing)
    focus_result (self);
  else if (self->result != NULL)
    review (self);

  return self->result != NULL;
}

gboolean
mm_finale_end (MmFinale *self)
{
  GtkWidget *result = g_steal_pointer (&self->result);

  g_clear_handle_id (&self->focus_id, g_source_remove);
  set_covered (self, FALSE);
  if (result != NULL)
    gtk_widget_unparent (result);

  return result != NULL;
}
