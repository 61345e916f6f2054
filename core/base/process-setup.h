/* What both programs do about the process that they start as: its descriptors, signals and terminal. */
#pragma once

#include "core/base/cancel.h"

/* First of all. Stands in for closed standard descriptors, takes the user's locale, and finds the
 * translations. */
void gw_process_set_up(void);

/* The signals that ask a program to end, but for those it was told to ignore, as by nohup. Ends with 0. */
const int *gw_ending_signals(void);

/*
 * Between these two, such a signal only raises the flag that is returned, so that work can clean up after
 * itself. The second then ends the process the way that a shell expects.
 */
const GwCancel *gw_signals_hold(void);
void gw_signals_release(void);

/* UTF-8 text in the terminal's encoding. One that claims to be ASCII gets UTF-8, as scripts expect. */
char *gw_text_for_terminal(const char *text);
