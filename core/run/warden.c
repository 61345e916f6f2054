#include "core/run/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/files.h"
#include "core/run/descendants.h"
#include "core/run/sandbox.h"

enum { SAMPLE_MS = 20, KEPT_ERROR_BYTES = 32 << 10, N_LIMITS = 10, FIRST_COMMAND_WORD = N_LIMITS + 3 };

/* An initialised array is written out whole, in the object file and again in the program. */
enum { LARGEST_FILE_MIB = 512, LARGEST_CONFINED_FILE_MIB = 128, LARGEST_BUILT_FILE_MIB = 2048 };

/* Every thread reserves as much as the first, so where address space is limited, each gets only a part. */
enum { BUILD_STACK_MIB = 64, STACKS_IN_ADDRESS_SPACE = 32 };

/* A program that cannot get its time within so many times its limit, and a minute, is given up on. */
enum { PATIENCE = 50, EXTRA_PATIENCE_MS = 60000 };
enum { CONTROL, SIGNALS, OUTPUT, ERRORS, RECORDING, N_WATCHED };

typedef struct {
    GwLimits limits;
    GwSandbox sandbox;
    const char *folder;
    int unconfined[2]; /* a pipe, on which the child says why it could not be confined */
    GPid child;
    GwDescendants *family;
    struct pollfd watched[N_WATCHED];
    GString *output, *errors, *recording;
    int steps, cpu_ms_when_heard; /* of the recording */
    GwWardenReport report;
} Warden;

static void limit(int resource, rlim_t value)
{
    struct rlimit limits;
    getrlimit(resource, &limits);
    limits.rlim_cur = MIN(value, limits.rlim_max);
    setrlimit(resource, &limits);
}

static int largest_file_mib(const GwLimits *limits)
{
    return limits->is_build      ? LARGEST_BUILT_FILE_MIB
           : limits->is_confined ? LARGEST_CONFINED_FILE_MIB
                                 : LARGEST_FILE_MIB;
}

/* Half the memory: room for any honest recursion, while an endless one still ends as a crash. */
static rlim_t stack_bytes(const GwLimits *limits)
{
    struct rlimit space;
    struct rlimit stack;
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_STACK, &stack);
    const rlim_t wanted = (rlim_t)(limits->is_build ? BUILD_STACK_MIB : MAX(limits->memory_mib / 2, 8)) << 20;
    const rlim_t share = space.rlim_max / STACKS_IN_ADDRESS_SPACE >> 20 << 20;
    return MIN(wanted, MIN(share, stack.rlim_max));
}

/* The warden has one thread, so its child may do anything before it execs. It never runs half confined. */
static void confine(const Warden *self)
{
    const int resources[] = {RLIMIT_FSIZE, RLIMIT_CORE};

    for (gsize i = 0; i < G_N_ELEMENTS(resources); i++) {
        struct rlimit limits;
        getrlimit(resources[i], &limits);
        setrlimit(resources[i], &(struct rlimit){limits.rlim_cur, limits.rlim_cur});
    }
    if (gw_sandbox_enter(&self->sandbox, self->folder, gw_sandbox_level()))
        return;
    const int failure = errno;
    _exit(write(self->unconfined[1], &failure, sizeof failure) > 0 ? EXIT_FAILURE : failure);
}

static void prepare_child(gpointer data)
{
    const Warden *self = data;
    const GwLimits *limits = &self->limits;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    limit(RLIMIT_AS, RLIM_INFINITY);
    limit(RLIMIT_DATA, RLIM_INFINITY);
    limit(RLIMIT_STACK, stack_bytes(limits));
    limit(RLIMIT_FSIZE, (rlim_t)largest_file_mib(limits) << 20);
    /* With 0, the kernel still starts a handler that dumps are piped to. Only 1 stops that, and no dump is so
     * small. */
    limit(RLIMIT_CORE, 1);
    /* So a failure repeats, and older sanitizers start on newer kernels. */
    personality(ADDR_NO_RANDOMIZE);
    if (limits->is_confined)
        confine(self);
}

static gboolean start(Warden *self, const char *input_path, char **command)
{
    const char *folder = self->folder;
    g_autoptr(GError) error = NULL;
    if (self->limits.is_confined)
        gw_sandbox_scrub_environment(&self->sandbox, folder);
    g_setenv("TMPDIR", folder, TRUE);
    /* As on a judge, whatever the user's locale. Java needs it for a Hangul class, and messages are
     * recognised by it. */
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_unsetenv("LANGUAGE");
    /* Else each thread reserves 128 MiB of address space. */
    g_setenv("MALLOC_ARENA_MAX", "2", TRUE);
    const int input = open(input_path, O_RDONLY | O_CLOEXEC);
    int failure = pipe2(self->unconfined, O_CLOEXEC | O_NONBLOCK) == 0 ? 0 : errno;
    int recording[] = {-1, -1};
    const gboolean is_recorded = self->limits.recording.mib > 0;
    if (is_recorded && pipe2(recording, O_CLOEXEC) != 0)
        failure = errno;
    if (failure == 0 &&
        !g_spawn_async_with_pipes_and_fds(folder, (const char *const *)command, NULL,
                                          G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH |
                                              G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_CLOEXEC_PIPES,
                                          prepare_child, self, input, -1, -1, &recording[1],
                                          (const int[]){GW_RECORDING_DESCRIPTOR}, is_recorded, &self->child,
                                          NULL, &self->watched[OUTPUT].fd, &self->watched[ERRORS].fd, &error))
        g_string_assign(self->errors, error->message);
    else if (failure != 0 || read(self->unconfined[0], &failure, sizeof failure) > 0)
        g_string_printf(self->errors, "sandbox: %s", g_strerror(failure));
    self->watched[RECORDING].fd = recording[0];
    return self->errors->len == 0;
}

static gboolean is_flooded(const Warden *self)
{
    return self->output->len > (gsize)self->limits.output_mib << 20;
}

static gboolean has_recorded_enough(const Warden *self)
{
    return self->recording->len > (gsize)self->limits.recording.mib << 20 ||
           self->steps > self->limits.recording.steps;
}

/* A step counts when its line is whole, so that the reader too finds one too many. */
static void take_recording(Warden *self, const char *chunk, gssize size)
{
    const char *text = g_string_append_len(self->recording, chunk, size)->str;
    for (gsize at = self->recording->len - (gsize)size; at < self->recording->len; at++) {
        if (text[at] != '\n')
            continue;
        const char *before = memrchr(text, '\n', at);
        const char *line = before != NULL ? before + 1 : text;
        self->steps += *line == '@' || *line == '<';
    }
    self->cpu_ms_when_heard = self->report.cpu_ms;
}

/* Of standard error, the start and the end are kept: a compiler's first complaint, and a traceback's last
 * line. */
static void drain(Warden *self, int which)
{
    const gssize start = MAX((gssize)self->limits.errors_kib << 10, KEPT_ERROR_BYTES);
    char chunk[1 << 16];
    const gssize got = read(self->watched[which].fd, chunk, sizeof chunk);
    if (got <= 0) {
        self->watched[which].fd = -1;
    } else if (which == OUTPUT) {
        g_string_append_len(self->output, chunk, got);
    } else if (which == RECORDING) {
        take_recording(self, chunk, got);
    } else if (g_string_append_len(self->errors, chunk, got)->len > (gsize)start + KEPT_ERROR_BYTES) {
        g_string_erase(self->errors, start, (gssize)self->errors->len - start - KEPT_ERROR_BYTES);
        g_string_overwrite(self->errors, (gsize)start, "\n...\n");
    }
}

/* The child is left unreaped, so that its number cannot pass to a stranger before its group is killed. */
static gboolean child_has_ended(Warden *self)
{
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)self->child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0)
        return FALSE;
    self->report.ending = info.si_code == CLD_EXITED  ? GW_ENDED_EXITED
                          : info.si_status == SIGXFSZ ? GW_ENDED_PAST_OUTPUT
                                                      : GW_ENDED_BY_SIGNAL;
    self->report.code = info.si_status;
    return TRUE;
}

/* TRUE if a limit has been passed. */
static gboolean account(Warden *self, GwResourceUse use)
{
    self->report.cpu_ms = MAX(self->report.cpu_ms, use.cpu_ms);
    self->report.memory_mib = MAX(self->report.memory_mib, use.memory_mib);
    if (self->report.memory_mib > self->limits.memory_mib + self->limits.runtime_mib)
        self->report.ending = GW_ENDED_PAST_MEMORY;
    else if (is_flooded(self))
        self->report.ending = GW_ENDED_PAST_OUTPUT;
    else if (has_recorded_enough(self))
        self->report.ending = GW_ENDED_PAST_RECORDING;
    else if (self->report.cpu_ms > self->limits.cpu_ms)
        self->report.ending = GW_ENDED_PAST_CPU;
    else if (self->limits.is_confined && use.tasks > GW_SANDBOX_TASKS)
        self->report.ending = GW_ENDED_PAST_TASKS;
    else if (self->limits.is_confined &&
             gw_sandbox_is_overfull(self->folder, 2 * largest_file_mib(&self->limits)))
        self->report.ending = GW_ENDED_PAST_FILES;
    else
        return FALSE;
    return TRUE;
}

static gboolean is_out_of_time(Warden *self, gint64 elapsed_ms)
{
    if (MIN(elapsed_ms, self->report.cpu_ms + self->report.asleep_ms) > self->limits.wall_ms)
        self->report.ending = GW_ENDED_PAST_WALL;
    else if (elapsed_ms > (gint64)PATIENCE * self->limits.wall_ms + EXTRA_PATIENCE_MS)
        self->report.ending = GW_ENDED_STARVED;
    else if (self->steps > 0 &&
             self->report.cpu_ms - self->cpu_ms_when_heard > self->limits.recording.silent_ms)
        self->report.ending = GW_ENDED_SILENT;
    else
        return FALSE;
    return TRUE;
}

/* FALSE if it was told to stop. */
static gboolean watch(Warden *self)
{
    const gint64 started = g_get_monotonic_time() / 1000;
    for (gint64 sampled = started;
         !child_has_ended(self) && !is_flooded(self) && !has_recorded_enough(self);) {
        poll(self->watched, N_WATCHED, SAMPLE_MS);
        struct signalfd_siginfo caught = {.ssi_signo = SIGCHLD};
        if (self->watched[SIGNALS].revents != 0 &&
            read(self->watched[SIGNALS].fd, &caught, sizeof caught) < 0)
            return FALSE;
        if (self->watched[CONTROL].revents != 0 || caught.ssi_signo != SIGCHLD)
            return FALSE;
        for (int which = OUTPUT; which <= RECORDING; which++)
            if (self->watched[which].revents != 0)
                drain(self, which);

        const gint64 now = g_get_monotonic_time() / 1000;
        if (now - sampled < SAMPLE_MS)
            continue;
        const GwResourceUse use = gw_descendants_use(self->family, self->report.memory_mib);
        self->report.asleep_ms += use.wants_to_run ? 0 : (int)(now - sampled);
        sampled = now;
        if (account(self, use) || is_out_of_time(self, now - started))
            break;
    }
    return TRUE;
}

static gboolean supervise(Warden *self)
{
    self->family = gw_descendants_new(self->child);
    const gboolean finished = watch(self);
    kill(-self->child, SIGKILL);
    const GwResourceUse use = gw_descendants_end(self->family);
    for (int which = OUTPUT; which <= RECORDING; which++)
        while (self->watched[which].fd >= 0 && poll(&self->watched[which], 1, 0) > 0)
            drain(self, which);
    account(self, use);
    return finished;
}

int gw_warden_main(char **arguments)
{
    if (g_strv_length(arguments) <= FIRST_COMMAND_WORD)
        return EXIT_FAILURE;
    int limits[N_LIMITS];
    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++)
        limits[i] = (int)g_ascii_strtoll(arguments[i], NULL, 10);

    /* Another thread of Gridwalk may have had a pipe open just then, whose reader would wait for this run. */
    closefrom(STDERR_FILENO + 1);

    /* Out of the terminal's reach: at Ctrl+C it must live to clean up. */
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t signals;
    sigemptyset(&signals);
    const int handled[] = {SIGCHLD, SIGTERM, SIGINT, SIGHUP};
    for (gsize i = 0; i < G_N_ELEMENTS(handled); i++)
        sigaddset(&signals, handled[i]);
    sigprocmask(SIG_BLOCK, &signals, NULL);

    g_autoptr(GString) output = g_string_new(NULL);
    g_autoptr(GString) errors = g_string_new(NULL);
    g_autoptr(GString) recording = g_string_new(NULL);
    Warden self = {
        .limits = {limits[0], limits[1], limits[2], limits[3], limits[4], limits[5], limits[6],
                   .recording = {limits[7], limits[8], limits[9]}},
        .watched = {{STDIN_FILENO, POLLIN},
                    {signalfd(-1, &signals, SFD_CLOEXEC), POLLIN},
                    {-1, POLLIN},
                    {-1, POLLIN},
                    {-1, POLLIN}},
        .folder = arguments[N_LIMITS],
        .output = output,
        .errors = errors,
        .recording = recording,
    };
    g_autoptr(GVariant) sandbox =
        g_variant_parse(G_VARIANT_TYPE(GW_WARDEN_SANDBOX_TYPE), arguments[N_LIMITS + 2], NULL, NULL, NULL);
    if (sandbox == NULL)
        return EXIT_FAILURE;
    g_variant_get(sandbox, GW_WARDEN_SANDBOX, &self.limits.is_confined, &self.sandbox.readable,
                  &self.sandbox.variables, &self.sandbox.is_compiler, &self.sandbox.is_debugger);
    if (!start(&self, arguments[N_LIMITS + 1], arguments + FIRST_COMMAND_WORD))
        self.report.ending = GW_ENDED_NOT_STARTED;
    else if (!supervise(&self))
        return EXIT_FAILURE;

    self.report.stack_mib = (int)(stack_bytes(&self.limits) >> 20);
    self.report.output_size = (guint)output->len;
    self.report.errors_size = (guint)errors->len;
    self.report.recording_size = (guint)recording->len;
    g_string_append_len(g_string_prepend_len(output, (const char *)&self.report, sizeof self.report),
                        errors->str, (gssize)errors->len);
    g_string_append_len(output, recording->str, (gssize)recording->len);
    g_autoptr(GBytes) everything = g_bytes_new_static(output->str, output->len);
    return gw_file_write("-", everything, NULL, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
