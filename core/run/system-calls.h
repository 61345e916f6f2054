/* The sandbox's seccomp half: the calls that reach the network, other processes, or files without opening
 * them. */
#pragma once

#include <glib.h>

typedef struct {
    gboolean may_set_modes; /* and owners and times. A linker must */
    gboolean may_signal; /* since Landlock keeps signals within the sandbox. Else only itself and its group */
    gboolean may_trace;  /* Landlock keeps that within the sandbox, at every level */
} GwCallPolicy;

/* A refused call fails, and the process goes on. FALSE leaves errno set. */
gboolean gw_system_calls_restrict(GwCallPolicy policy);
