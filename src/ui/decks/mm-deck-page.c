/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-deck-page.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "deck/mm-names.h"
#include "speech/mm-deck-phrases.h"
#include "store/mm-hard-pairs.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/decks/mm-languages-dialog.h"
#include "ui/decks/mm-pair-editor.h"
#include "ui/decks/mm-pair-list.h"
#include "ui/widgets/mm-message-bar.h"
#include "ui/widgets/mm-report.h"
#include "ui/widgets/mm-widget-utils.h"

struct _MmDeckPage
{
  GtkBox parent_instance;

  GtkWidget *title_button;
  AdwWindowTitle *title;
  GtkEditable *title_entry;
  GtkWidget *play;
  GtkWidget *play_label;
  GtkMenuButton *menu;
  AdwLeaflet *panes;
  GtkWidget *list_pane;
  GtkEditable *search;
  GtkWidget *add;
  GtkLabel *fit;
  GtkLabel *unnamed;
  GtkWidget *name;
  GtkLabel *notes;
  GtkWidget *details;
  MmPairList *pairs;
  GtkWidget *empty;
  GtkLabel *empty_title;
  GtkWidget *empty_hint;
  MmPairEditor *editor;

  MmDeckEdit *edit;
  MmPairForm *form;
  GPtrArray *import_notes;
  MmDeckStart start;
  guint n_shown;
  gboolean showing; /* the list is being filled, and its focus means nothing */
};

G_DEFINE_FINAL_TYPE (MmDeckPage, mm_deck_page, GTK_TYPE_BOX)

static MmDeck *
get_deck (MmDeckPage *self)
{
  return mm_deck_edit_get_deck (self->edit);
}

static void
show_pairs (MmDeckPage *self, gboolean keeps_chosen)
{
  gboolean has_pairs = mm_deck_get_n_pairs (get_deck (self)) > 0;
  gboolean had_focus = mm_has_focus_within (GTK_WIDGET (self->pairs));

  self->showing = TRUE;
  self->n_shown =
      mm_pair_list_show (self->pairs, get_deck (self), gtk_editable_get_text (self->search),
                         mm_pair_form_get_id (self->form), keeps_chosen);
  self->showing = FALSE;

  if (had_focus && self->n_shown == 0)
    gtk_widget_grab_focus (self->add);
  gtk_widget_set_visible (GTK_WIDGET (self->pairs), self->n_shown > 0);
  gtk_widget_set_visible (self->empty, self->n_shown == 0);
  gtk_label_set_text (self->empty_title, has_pairs ? _ ("No Pairs Found") : _ ("No Pairs Yet"));
  gtk_widget_set_visible (self->empty_hint, !has_pairs);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "deck.remove-pair",
      mm_deck_find_pair (get_deck (self), mm_pair_form_get_id (self->form), &(guint){ 0 }));
}

static void
form_changed_cb (MmDeckPage *self)
{
  show_pairs (self, TRUE);
}

/* TEXT may be NULL. */
static void
show_note (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (label)), text != NULL);
}

static void
show_deck (MmDeckPage *self)
{
  const MmDeck *deck = get_deck (self);
  g_autofree char *title = mm_isolate (mm_deck_get_title (deck));
  g_autofree char *summary = mm_describe_deck (deck);
  g_autofree char *fit = mm_deck_get_n_pairs (deck) > 0 ? mm_describe_fit (deck) : NULL;
  g_autofree char *unnamed = mm_describe_unnamed (deck);
  /* Translators: a button; %s is the title of a deck. */
  g_autofree char *rename = g_strdup_printf (_ ("Rename %s"), title);
  /* Translators: a button; %s is such as "3 pairs need a name". */
  g_autofree char *name = unnamed != NULL ? g_strdup_printf (_ ("Give Names: %s"), unnamed) : NULL;

  adw_window_title_set_title (self->title, mm_deck_get_title (deck));
  adw_window_title_set_subtitle (self->title, summary);
  mm_name_icon_button (self->title_button, rename);
  show_note (self->fit, fit);
  show_note (self->unnamed, unnamed);
  if (name != NULL)
    mm_set_spoken_name (self->name, name);
  show_pairs (self, TRUE);
}

static void
deck_changed_cb (MmDeckPage *self)
{
  show_deck (self);
  mm_withdraw_undo (GTK_WIDGET (self));
}

/* In a narrow window, the pane has to be on show first. */
static void
focus_in (MmDeckPage *self, gpointer pane, gpointer widget)
{
  adw_leaflet_set_visible_child (self->panes, pane);
  mm_focus (widget);
}

static void
focus_list (MmDeckPage *self)
{
  mm_pair_form_stop_recording (self->form);
  focus_in (self, self->list_pane, self->n_shown > 0 ? GTK_WIDGET (self->pairs) : self->add);
}

/* A search that hides the pair ends. */
static void
open_pair (MmDeckPage *self, MmPairId id)
{
  gtk_editable_set_text (self->search, "");
  mm_pair_form_open (self->form, id);
}

static void
edit_pair (MmDeckPage *self, MmPairId id)
{
  open_pair (self, id);
  focus_in (self, self->editor, self->editor);
}

static void
reached_cb (MmDeckPage *self, MmPairId id)
{
  if (!self->showing && id != mm_pair_form_get_id (self->form))
    mm_pair_form_open (self->form, id);
}

static void
activated_cb (MmDeckPage *self, MmPairId id)
{
  mm_pair_form_open (self->form, id);
  focus_in (self, self->editor, self->editor);
}

static void
search_cb (MmDeckPage *self)
{
  show_pairs (self, FALSE);
  if (self->n_shown > 0)
    reached_cb (self, mm_pair_list_get_current (self->pairs));
}

static void
found_cb (MmDeckPage *self)
{
  g_autofree char *found = mm_describe_found (get_deck (self), self->n_shown);

  if (self->n_shown > 0)
    focus_list (self);
  mm_announce (GTK_WIDGET (self), found);
}

static void
title_changed_cb (MmDeckPage *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->title_entry)))
    mm_deck_edit_type_title (self->edit, gtk_editable_get_text (self->title_entry));
}

/* A new deck goes on to its first pair. */
static void
title_entered_cb (MmDeckPage *self)
{
  if (mm_deck_get_n_pairs (get_deck (self)) == 0)
    edit_pair (self, 0);
  else
    focus_list (self);
}

static void
show_title_entry (MmDeckPage *self, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self->title_entry), shown);
  if (shown)
    mm_focus (GTK_WIDGET (self->title_entry));
  gtk_widget_set_visible (self->title_button, !shown);
  mm_deck_edit_end_typing (self->edit);
}

static void
rename_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckPage *self = MM_DECK_PAGE (widget);

  if (!gtk_widget_get_visible (GTK_WIDGET (self->title_entry)))
    gtk_editable_set_text (self->title_entry, mm_deck_get_title (get_deck (self)));
  show_title_entry (self, TRUE);
}

/* The pane with the focus is the one that a narrow window shows. */
static void
focus_changed_cb (MmDeckPage *self, GParamSpec *pspec, GtkRoot *root)
{
  if (gtk_root_get_focus (root) == NULL)
    return;

  if (mm_has_focus_within (GTK_WIDGET (self->panes)))
    adw_leaflet_set_visible_child (self->panes, mm_has_focus_within (GTK_WIDGET (self->editor))
                                                    ? GTK_WIDGET (self->editor)
                                                    : self->list_pane);
  if (gtk_widget_get_visible (GTK_WIDGET (self->title_entry)) &&
      !mm_has_focus_within (GTK_WIDGET (self->title_entry)))
    show_title_entry (self, FALSE);
}

static gboolean
fit_header_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MmDeckPage *self = MM_DECK_PAGE (widget);

  gtk_widget_set_visible (self->play_label, !adw_leaflet_get_folded (self->panes));

  return G_SOURCE_REMOVE;
}

/* The panes fold when the header has been laid out, so that changes in the next frame. */
static void
folded_cb (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, fit_header_cb, NULL, NULL);
}

static void
add_pair_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  edit_pair (MM_DECK_PAGE (widget), 0);
}

static void
name_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckPage *self = MM_DECK_PAGE (widget);

  edit_pair (self, mm_deck_find_unnamed (get_deck (self), 0));
}

static void
remove_pair_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckPage *self = MM_DECK_PAGE (widget);
  g_autofree char *description = NULL;
  g_autofree char *text = NULL;
  guint pair;

  if (!mm_deck_find_pair (get_deck (self), mm_pair_form_get_id (self->form), &pair))
    return;

  description = mm_describe_pair (get_deck (self), pair);
  /* Translators: %s is a pair, such as "dog and Hund". */
  text = g_strdup_printf (_ ("Removed %s."), description);
  focus_list (self);
  mm_pair_form_remove_pair (self->form);
  if (*gtk_editable_get_text (self->search) != '\0')
    search_cb (self);
  mm_offer_undo (widget, text, "deck.undo");
}

static gboolean
delete_key_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return mm_has_focus_within (GTK_WIDGET (MM_DECK_PAGE (widget)->pairs)) &&
         gtk_widget_activate_action (widget, "deck.remove-pair", NULL);
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckPage *self = MM_DECK_PAGE (widget);
  guint n_before = mm_deck_get_n_pairs (get_deck (self));
  MmPairId id;

  if (!mm_deck_edit_undo (self->edit, &id))
    {
      mm_announce (widget, _ ("There is nothing to undo."));
      return;
    }

  if (mm_deck_find_pair (get_deck (self), id, &(guint){ 0 }) &&
      id != mm_pair_form_get_id (self->form))
    open_pair (self, id);
  if (mm_has_focus_within (GTK_WIDGET (self->title_entry)))
    gtk_editable_set_text (self->title_entry, mm_deck_get_title (get_deck (self)));
  mm_announce (widget, id != 0 && mm_deck_get_n_pairs (get_deck (self)) > n_before
                           ? _ ("The pair is back.")
                           : _ ("Undone."));
}

static void
swap_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckPage *self = MM_DECK_PAGE (widget);
  g_autofree char *first = NULL;
  g_autofree char *text = NULL;

  mm_deck_edit_swap_sides (self->edit);
  first = mm_deck_get_n_pairs (get_deck (self)) > 0 ? mm_describe_pair (get_deck (self), 0) : NULL;
  /* Translators: %s is a pair, such as "dog and Hund". */
  text = first != NULL
             ? g_strdup_printf (_ ("The sides are swapped. The first pair is now %s."), first)
             : NULL;
  mm_announce (widget, text != NULL ? text : _ ("The sides are swapped."));
}

static void
languages_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_languages_dialog_present (GTK_WINDOW (gtk_widget_get_root (widget)),
                               MM_DECK_PAGE (widget)->edit);
}

static void
find_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmDeckPage *self = MM_DECK_PAGE (widget);

  focus_in (self, self->list_pane, self->search);
}

static void
notes_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_report_present (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Notes on the Import"),
                     MM_DECK_PAGE (widget)->import_notes);
}

static gboolean
mm_deck_page_grab_focus (GtkWidget *widget)
{
  MmDeckPage *self = MM_DECK_PAGE (widget);

  if (self->start == MM_DECK_AT_TITLE)
    rename_cb (widget, NULL, NULL);
  else if (self->start == MM_DECK_AT_PLAY)
    gtk_widget_grab_focus (self->play);
  else
    focus_list (self);
  self->start = MM_DECK_AT_PAIRS;

  return TRUE;
}

static void
mm_deck_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mm_deck_page_parent_class)->root (widget);

  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::focus-widget",
                            G_CALLBACK (focus_changed_cb), widget);
}

/* The edit may go on storing when the page has gone. */
static void
mm_deck_page_unroot (GtkWidget *widget)
{
  MmDeckPage *self = MM_DECK_PAGE (widget);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), self);
  g_signal_handlers_disconnect_by_data (self->edit, self);
  g_signal_handlers_disconnect_by_data (self->form, self);
  mm_deck_page_finish (self);

  GTK_WIDGET_CLASS (mm_deck_page_parent_class)->unroot (widget);
}

static void
mm_deck_page_finalize (GObject *object)
{
  MmDeckPage *self = MM_DECK_PAGE (object);

  g_clear_pointer (&self->import_notes, g_ptr_array_unref);
  g_object_unref (self->form);
  g_object_unref (self->edit);

  G_OBJECT_CLASS (mm_deck_page_parent_class)->finalize (object);
}

static void
mm_deck_page_class_init (MmDeckPageClass *klass)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key;
    GdkModifierType modifiers;
  } actions[] = {
    { "deck.add-pair", add_pair_cb, GDK_KEY_n, GDK_CONTROL_MASK },
    { "deck.undo", undo_cb, GDK_KEY_z, GDK_CONTROL_MASK },
    { "deck.find", find_cb, GDK_KEY_f, GDK_CONTROL_MASK },
    { "deck.rename", rename_cb, GDK_KEY_F2 },
    { "deck.remove-pair", remove_pair_cb },
    { "deck.name", name_cb },
    { "deck.notes", notes_cb },
    { "deck.languages", languages_cb },
    { "deck.swap", swap_cb },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_deck_page_finalize;
  widget_class->grab_focus = mm_deck_page_grab_focus;
  widget_class->root = mm_deck_page_root;
  widget_class->unroot = mm_deck_page_unroot;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers,
                                             actions[i].name, NULL);
    }
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_key_cb, NULL);

  g_type_ensure (MM_TYPE_PAIR_EDITOR);
  g_type_ensure (MM_TYPE_PAIR_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/decks/mm-deck-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, title_button);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, title);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, title_entry);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, play);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, play_label);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, menu);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, panes);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, list_pane);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, search);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, add);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, fit);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, unnamed);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, name);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, notes);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, details);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, pairs);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, empty);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, empty_title);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, empty_hint);
  gtk_widget_class_bind_template_child (widget_class, MmDeckPage, editor);
  gtk_widget_class_bind_template_callback (widget_class, title_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, title_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_cb);
  gtk_widget_class_bind_template_callback (widget_class, found_cb);
  gtk_widget_class_bind_template_callback (widget_class, folded_cb);
  gtk_widget_class_bind_template_callback (widget_class, reached_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, focus_list);
}

static void
mm_deck_page_init (MmDeckPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_set_spoken_name (GTK_WIDGET (self->title_entry), _ ("Title"));
  mm_set_spoken_name (GTK_WIDGET (self->search), _ ("Search"));
  /* Its icon, which GTK 4.8 would call "GtkImage". */
  mm_set_spoken_name (gtk_widget_get_first_child (GTK_WIDGET (self->search)), _ ("Search"));
  mm_name_icon_button (self->add, _ ("Add Pair"));
  mm_name_icon_button (self->play, _ ("Play"));
  mm_name_icon_button (GTK_WIDGET (self->menu), _ ("Deck Menu"));
  mm_compat_hush_menu_page (GTK_WIDGET (gtk_menu_button_get_popover (self->menu)));
}

static GHashTable *
find_hard_pairs (MmPlayer *player, const MmDeck *deck)
{
  g_autoptr (GArray) ranked =
      mm_hard_pairs_rank (mm_store_get_history (mm_player_get_store (player)), deck);
  GHashTable *ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (guint i = 0; i < ranked->len; i++)
    {
      const MmPairScore *score = &g_array_index (ranked, MmPairScore, i);
      MmPairId id = mm_deck_get_pair_id (deck, score->pair);

      if (mm_pair_score_is_hard (score))
        g_hash_table_add (ids, g_memdup2 (&id, sizeof id));
    }

  return ids;
}

MmDeckPage *
mm_deck_page_new (MmDeckEdit *edit, MmPlayer *player, MmDeckStart start)
{
  MmDeckPage *self = g_object_new (MM_TYPE_DECK_PAGE, NULL);

  self->edit = g_object_ref (edit);
  self->form = mm_pair_form_new (edit);
  self->start = start;
  mm_pair_list_set_hard (self->pairs, find_hard_pairs (player, get_deck (self)));
  mm_pair_editor_set_up (self->editor, edit, self->form, mm_player_get_preferences (player));
  show_deck (self);

  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (form_changed_cb), self);
  g_signal_connect_swapped (edit, "changed", G_CALLBACK (deck_changed_cb), self);
  g_signal_connect_swapped (edit, "told", G_CALLBACK (mm_show_problem), self);

  return self;
}

MmDeckEdit *
mm_deck_page_get_edit (MmDeckPage *self)
{
  return self->edit;
}

static void
announce_note (MmDeckPage *self, GtkLabel *note)
{
  if (*gtk_label_get_text (note) != '\0')
    mm_announce (GTK_WIDGET (self), gtk_label_get_text (note));
}

void
mm_deck_page_introduce (MmDeckPage *self)
{
  g_autoptr (GString) text = g_string_new (adw_window_title_get_title (self->title));

  if (mm_deck_get_n_pairs (get_deck (self)) == 0)
    return;

  mm_add_item (text, ", ", g_strdup (adw_window_title_get_subtitle (self->title)));
  mm_announce (GTK_WIDGET (self), text->str);
  announce_note (self, self->fit);
  announce_note (self, self->unnamed);
}

void
mm_deck_page_show_import (MmDeckPage *self, const MmImported *imported)
{
  guint n_notes = imported->notes->len;
  g_autofree char *notes = g_strdup_printf (
      ngettext ("%u note on the import", "%u notes on the import", n_notes), n_notes);
  g_autofree char *added = g_strdup_printf (
      ngettext ("Added %u pair.", "Added %u pairs.", imported->n_pairs), imported->n_pairs);

  if (imported->first_pair != 0)
    {
      open_pair (self, imported->first_pair);
      focus_list (self);
      mm_announce (GTK_WIDGET (self), added);
    }

  g_clear_pointer (&self->import_notes, g_ptr_array_unref);
  self->import_notes = g_ptr_array_ref (imported->notes);
  show_note (self->notes, n_notes > 0 ? notes : NULL);
  mm_set_spoken_name (self->details, notes);
  announce_note (self, self->notes);
}

void
mm_deck_page_add_file (MmDeckPage *self, const char *path)
{
  if (!mm_has_focus_within (GTK_WIDGET (self->editor)))
    edit_pair (self, 0);
  mm_pair_editor_add_file (self->editor, path);
}

void
mm_deck_page_add_png (MmDeckPage *self, GBytes *png)
{
  if (!mm_has_focus_within (GTK_WIDGET (self->editor)))
    edit_pair (self, 0);
  mm_pair_editor_add_png (self->editor, png);
}

gboolean
mm_deck_page_go_back (MmDeckPage *self)
{
  if (mm_pair_editor_stop_cropping (self->editor))
    return TRUE;
  if (!adw_leaflet_get_folded (self->panes) ||
      adw_leaflet_get_visible_child (self->panes) == self->list_pane)
    return FALSE;

  focus_list (self);

  return TRUE;
}

void
mm_deck_page_finish (MmDeckPage *self)
{
  mm_pair_form_stop_recording (self->form);
}
