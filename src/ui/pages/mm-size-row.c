/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-rows.h"

#include <glib/gi18n.h>

#include "speech/mm-control-words.h"
#include "speech/mm-phrases.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"
#include "ui/widgets/mm-control.h"

typedef struct
{
  GtkWidget *board;
  GtkWidget *pairs;
  GtkWidget *stars;
  GtkWidget *time;
  MmStartSize shown;
} Slot;

/* Owned by the row. */
typedef struct
{
  MmSession *session;
  Slot slots[MM_N_DIFFICULTIES];
} Sizes;

static gboolean
step_cb (GtkWidget *widget, GVariant *step, gpointer session)
{
  return mm_session_run (session, (MmCommand){ MM_VERB_STEP_CUSTOM, g_variant_get_int32 (step) });
}

static void
add_stepper (Sizes *self, MmTile *tile, int step, const char *keys)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name",
                                    step > 0 ? "list-add-symbolic" : "list-remove-symbolic",
                                    "halign", step > 0 ? GTK_ALIGN_END : GTK_ALIGN_START, "valign",
                                    GTK_ALIGN_START, "focus-on-click", FALSE, NULL);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  mm_name_icon_button (button, step > 0 ? _ ("More Pairs") : _ ("Fewer Pairs"));
  gtk_widget_add_css_class (button, "mm-stepper");
  mm_control_bind (button, self->session, (MmCommand){ MM_VERB_STEP_CUSTOM, step });
  gtk_widget_set_parent (button, GTK_WIDGET (tile));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys),
                                       gtk_callback_action_new (step_cb, self->session, NULL), "i",
                                       step));
  gtk_widget_add_controller (GTK_WIDGET (tile), shortcuts);
}

static MmTile *
make_tile (guint difficulty, gpointer data)
{
  Sizes *self = data;
  Slot *slot = &self->slots[difficulty];
  GtkWidget *record = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  MmTile *tile;

  *slot = (Slot){ mm_art_new (0, 44),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                  mm_art_new (44, 15), gtk_label_new (NULL) };
  tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, slot->board);
  mm_control_bind (mm_tile_get_button (tile), self->session,
                   (MmCommand){ MM_VERB_PICK_SIZE, difficulty });

  gtk_widget_add_css_class (slot->pairs, "mm-detail");
  gtk_widget_add_css_class (record, "mm-record");
  gtk_widget_set_halign (record, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (record), slot->stars);
  gtk_box_append (GTK_BOX (record), slot->time);
  mm_tile_append (tile, slot->pairs);
  mm_tile_append (tile, record);

  if (difficulty == MM_DIFFICULTY_CUSTOM)
    {
      gtk_widget_add_css_class (GTK_WIDGET (tile), "mm-custom");
      add_stepper (self, tile, -1, "minus|KP_Subtract|Page_Down");
      add_stepper (self, tile, 1, "plus|equal|KP_Add|Page_Up");
    }

  return tile;
}

static void
reached_cb (MmSession *session, guint difficulty)
{
  mm_session_run (session, (MmCommand){ MM_VERB_PICK_SIZE, difficulty });
}

MmTileRow *
mm_size_row_new (MmSession *session)
{
  Sizes *self = g_new0 (Sizes, 1);
  MmTileRow *row = mm_tile_row_new (mm_describe_row (MM_VERB_PICK_SIZE), MM_N_DIFFICULTIES,
                                    MM_N_DIFFICULTIES, make_tile, self);

  self->session = session;
  g_object_set_data_full (G_OBJECT (row), "sizes", self, g_free);
  g_signal_connect_object (row, "reached", G_CALLBACK (reached_cb), session, G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (GTK_WIDGET (row), "mm-sizes");
  mm_tile_row_fill (row, MM_N_DIFFICULTIES, 0);

  return row;
}

static void
show_size (Slot *slot, const MmStartSize *size)
{
  g_autofree char *pairs = mm_phrase_pairs (size->n_pairs);
  g_autofree char *time = mm_phrase_clock (size->best.time_ms);

  if (slot->shown.n_pairs != size->n_pairs)
    mm_art_show_board (MM_ART (slot->board), mm_shape_for_pairs (size->n_pairs));
  if (slot->shown.n_pairs == 0 || slot->shown.best.stars != size->best.stars)
    mm_art_show_stars (MM_ART (slot->stars), size->best.stars);
  slot->shown = *size;

  gtk_label_set_text (GTK_LABEL (slot->pairs), pairs);
  gtk_label_set_text (GTK_LABEL (slot->time), time);
  gtk_widget_set_visible (slot->time, size->best.time_ms > 0);
}

/* A size that the deck cannot fill keeps its place, so that the others keep theirs. */
void
mm_size_row_apply (MmTileRow *row, const MmUpdate *update)
{
  Sizes *self = g_object_get_data (G_OBJECT (row), "sizes");

  for (MmDifficulty difficulty = 0; difficulty < MM_N_DIFFICULTIES; difficulty++)
    {
      MmTile *tile = mm_tile_row_get_tile (row, difficulty);
      g_autofree char *spoken =
          mm_describe_control (update, (MmCommand){ MM_VERB_PICK_SIZE, difficulty });

      mm_tile_set_text (tile, _ (mm_difficulties[difficulty].title), spoken);
      show_size (&self->slots[difficulty], &update->start->sizes[difficulty]);
      gtk_widget_set_sensitive (GTK_WIDGET (tile), update->start->sizes[difficulty].fits);
    }

  mm_tile_row_choose (row, update->start->chosen_size);
}
