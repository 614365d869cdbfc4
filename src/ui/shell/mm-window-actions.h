/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-command.h"
#include "ui/shell/mm-window.h"

G_BEGIN_DECLS

void mm_window_add_actions (MmWindow *self);

void mm_window_update_actions (MmWindow *self, MmConditions allowed);

G_END_DECLS
