/* SPDX-License-Identifier: MIT */

#pragma once

void add_any_speed_tests (void);
void add_ending_tests (void);
void add_hands_tests (void);
void add_losses_tests (void);
void add_pointer_tests (void);
void add_scanning_tests (void);
void add_sides_apart_tests (void);
void add_speech_tests (void);
void add_start_tests (void);
void add_switches_tests (void);
void add_walk_tests (void);
