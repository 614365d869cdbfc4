/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/shell/mm-window.h"

G_BEGIN_DECLS

void mm_window_add_actions (MmWindow *self);

/* Enables those that the page on show, and simple mode, allow. */
void mm_window_update_actions (MmWindow *self);

G_END_DECLS
