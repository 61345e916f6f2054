/*
 * Confining a process and all that it starts, with no privilege. Landlock keeps it to some files, and seccomp
 * refuses what Landlock does not cover. docs/sandbox.md says what that protects.
 */
#pragma once

#include <glib.h>

enum { GW_SANDBOX_FILES = 10000, GW_SANDBOX_TASKS = 1024 };

/* What one run may reach beyond the system and its own folder. Both lists end with NULL. */
typedef struct {
    GStrv readable;       /* paths, which need not exist */
    GStrv variables;      /* the names of those that are passed on */
    gboolean is_compiler; /* so it may set the modes and times of files */
    gboolean is_debugger; /* so it may trace what is in the sandbox with it */
} GwSandbox;

void gw_sandbox_clear(GwSandbox *sandbox);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwSandbox, gw_sandbox_clear)

/* --sandbox and --no-sandbox, of which the later counts. They set a gboolean to TRUE for none. */
#define GW_SANDBOX_OPTIONS(is_declined)                                                                      \
    {"no-sandbox", 0, 0, G_OPTION_ARG_NONE, is_declined, N_("Run programs with all your own rights"), NULL}, \
    {                                                                                                        \
        "sandbox", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, is_declined,                                 \
            N_("Confine them, which is the default"), NULL                                                   \
    }

/* The version of Landlock that the kernel has; 0 if it cannot confine. */
int gw_sandbox_level(void);
/* Fails with the reason in that case, and the option that does without. */
gboolean gw_sandbox_check(GError **error);
#define GW_NO_SANDBOX \
    N_("This kernel cannot confine a program. That takes Linux 5.13 or later, with Landlock and seccomp turned on.")

/* For a process with one thread, and for good. It may write only in `folder`. FALSE leaves errno set. */
gboolean gw_sandbox_enter(const GwSandbox *sandbox, const char *folder, int level);

/* Leaves this process only the variables that a confined one may have. */
void gw_sandbox_scrub_environment(const GwSandbox *sandbox, const char *folder);

/* Whether the folder holds more than is allowed, or hides what it holds. */
gboolean gw_sandbox_is_overfull(const char *folder, int most_mib);
