#include "core/run/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <glob.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/run/system-calls.h"

/* Debian 12's header stops at level 2. */
enum { LEVEL_OF_REFER = 2, LEVEL_OF_TRUNCATE = 3, LEVEL_OF_DEVICES = 5, LEVEL_OF_SCOPES = 6 };
enum { ACCESS_TRUNCATE = 1 << 14, ACCESS_IOCTL_DEV = 1 << 15, SCOPE_SOCKETS_AND_SIGNALS = 3 };

typedef struct {
    guint64 files, network, scopes;
} Ruleset;

/* Links and pipes are left out of writing, since Gridwalk itself reads from the folder afterwards. */
enum {
    READING = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    WRITING = READING | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
              LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
              LANDLOCK_ACCESS_FS_REFER | ACCESS_TRUNCATE,
    OF_A_FILE = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |
                ACCESS_TRUNCATE,
};

/* Of /etc, only what toolchains read: the rest has keys and passwords in it. */
static const char system_paths[] =
    "{/usr,/bin,/sbin,/lib,/lib32,/lib64,/nix/store,/gnu/store,/proc,/dev/{zero,random,urandom},"
    "/sys/{devices/system/cpu,fs/cgroup,kernel/mm},"
    "/etc/{ld.so.cache,localtime,timezone,passwd,group,nsswitch.conf,ssl/openssl.cnf,crypto-policies}}";
static const char *const starts_in_etc[] = {"java", "python3", "pypy3"};

static const char *const usual_variables[] = {"PATH", "HOME", "LD_LIBRARY_PATH", NULL};

void gw_sandbox_clear(GwSandbox *sandbox)
{
    g_clear_pointer(&sandbox->readable, g_strfreev);
    g_clear_pointer(&sandbox->variables, g_strfreev);
}

int gw_sandbox_level(void)
{
    const long level = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return level > 0 && prctl(PR_GET_SECCOMP) >= 0 ? (int)level : 0;
}

gboolean gw_sandbox_check(GError **error)
{
    return gw_sandbox_level() > 0 ||
           gw_fail(error, GW_ERROR_TOOL, "%s %s", _(GW_NO_SANDBOX),
                   _("With --no-sandbox, the programs run with all your own rights."));
}

/* A path that is not there needs no rule. */
static gboolean allow(int ruleset, const char *path, guint64 access)
{
    struct stat file;
    const int fd = open(path, O_PATH | O_CLOEXEC);
    if (fd < 0)
        return TRUE;
    const struct landlock_path_beneath_attr rule = {
        fstat(fd, &file) == 0 && S_ISDIR(file.st_mode) ? access : access & OF_A_FILE, fd};
    const gboolean added = syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(fd);
    return added;
}

static gboolean restrict_files(const GwSandbox *sandbox, const char *folder, int level)
{
    const guint64 known = level >= LEVEL_OF_DEVICES    ? 2 * ACCESS_IOCTL_DEV - 1
                          : level >= LEVEL_OF_TRUNCATE ? 2 * ACCESS_TRUNCATE - 1
                          : level >= LEVEL_OF_REFER    ? ACCESS_TRUNCATE - 1
                                                       : LANDLOCK_ACCESS_FS_REFER - 1;
    const Ruleset handled = {known, 0, level >= LEVEL_OF_SCOPES ? SCOPE_SOCKETS_AND_SIGNALS : 0};
    const int ruleset = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (ruleset < 0)
        return FALSE;
    gboolean done = allow(ruleset, folder, WRITING & known) && allow(ruleset, "/dev/null", OF_A_FILE & known);
    glob_t system = {0};
    glob(system_paths, GLOB_BRACE | GLOB_NOSORT, NULL, &system);
    for (gsize i = 0; done && i < system.gl_pathc; i++)
        done = allow(ruleset, system.gl_pathv[i], READING);
    globfree(&system);
    g_autoptr(GDir) etc = g_dir_open("/etc", 0, NULL);
    for (const char *name = NULL; done && etc != NULL && (name = g_dir_read_name(etc)) != NULL;)
        for (gsize i = 0; i < G_N_ELEMENTS(starts_in_etc); i++)
            if (g_str_has_prefix(name, starts_in_etc[i]))
                done = allow(ruleset, gw_phrase("/etc/%s", name).text, READING);
    /* A file system of the kernel's own takes no rule, and then stays out of reach. */
    for (char **path = sandbox->readable; *path != NULL; path++)
        allow(ruleset, *path, READING);
    done = done && syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
    close(ruleset);
    return done;
}

/* For a teacher who works as root. With no new privileges, no exec brings them back. */
static gboolean drop_capabilities(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    const struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
    return syscall(SYS_capset, &header, none) == 0;
}

gboolean gw_sandbox_enter(const GwSandbox *sandbox, const char *folder, int level)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && restrict_files(sandbox, folder, level) &&
           drop_capabilities() &&
           gw_system_calls_restrict((GwCallPolicy){.may_set_modes = sandbox->is_compiler,
                                                   .may_trace = sandbox->is_debugger,
                                                   .may_signal = level >= LEVEL_OF_SCOPES});
}

void gw_sandbox_scrub_environment(const GwSandbox *sandbox, const char *folder)
{
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name != NULL; name++)
        if (!g_strv_contains(usual_variables, *name) &&
            !g_strv_contains((const char *const *)sandbox->variables, *name))
            g_unsetenv(*name);
    /* A cache that compilers share is a way from one program into another. */
    g_setenv("XDG_CACHE_HOME", folder, TRUE);
    g_setenv("CCACHE_DISABLE", "1", TRUE);
}

gboolean gw_sandbox_is_overfull(const char *folder, int most_mib)
{
    enum { DEEPEST = 100, BLOCK_BYTES = 512 };
    FTS *walk = fts_open((char *const[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    gint64 bytes = 0;
    int files = 0;
    gboolean is_overfull = FALSE;
    for (const FTSENT *entry = NULL; walk != NULL && !is_overfull && (entry = fts_read(walk)) != NULL;) {
        files += entry->fts_info != FTS_DP;
        bytes += entry->fts_info == FTS_F ? entry->fts_statp->st_blocks * BLOCK_BYTES : 0;
        is_overfull = bytes > (gint64)most_mib << 20 || files > GW_SANDBOX_FILES ||
                      entry->fts_level > DEEPEST || entry->fts_errno == EACCES;
    }
    if (walk != NULL)
        fts_close(walk);
    return is_overfull;
}
