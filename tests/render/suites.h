/* SPDX-License-Identifier: MIT */

#pragma once

void add_card_tests (void);
void add_board_tests (void);
void add_motion_tests (void);
void add_picture_tests (void);
void add_paper_tests (void);
