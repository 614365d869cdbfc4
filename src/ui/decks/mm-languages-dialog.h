/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "library/mm-deck-edit.h"

G_BEGIN_DECLS

/* Sets the language of each side. */
void mm_languages_dialog_present (GtkWindow *parent, MmDeckEdit *edit);

G_END_DECLS
