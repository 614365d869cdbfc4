/* SPDX-License-Identifier: MIT */

#pragma once

void add_any_speed_tests (void);
void add_hands_tests (void);
void add_scanning_tests (void);
void add_speech_tests (void);
