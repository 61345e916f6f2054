/* What lies about a program and is no part of it: its author's own tests, and what editors and build tools
 * leave. */
#pragma once

#include "core/source/source.h"

/*
 * Removes those from an array of GwSource, and never all. If nobody chose these files one by one, a program
 * that reads no input, or is a copy, gives way too.
 */
void gw_leave_out_extras(GPtrArray *sources, gboolean were_gathered);
