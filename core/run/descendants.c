/*
 * Not every kernel lists a process's children, and reading all of /proc takes a tenth of a core. But numbers
 * are handed out in order, so only those that are new since the last look can be new descendants.
 */
#include "core/run/descendants.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/text.h"

/* Fields of /proc/PID/stat, counted from the one after the name. */
enum {
    STATE,
    PARENT,
    USER_TICKS = 11,
    REAPED_SYSTEM_TICKS = 14,
    THREADS = 17,
    RESIDENT_PAGES = 21,
    EXIT_SIGNAL = 35
};

enum { MOST_NEW_NUMBERS = 2000 };

typedef struct {
    pid_t id, parent;
    char state;
    gboolean is_thread;
    gint64 ticks, threads, pages;
} Process;

struct GwDescendants {
    GArray *processes;
    /* The last number given out, at the last two looks. A process shows in /proc a moment after it has its
     * number. */
    pid_t newest[2];
};

/* NULL if it cannot be read. The text lasts until the next call. */
static const char *read_small_file(GwPhrase path)
{
    static char text[2048];
    const int fd = open(path.text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    const gssize got = read(fd, text, sizeof text - 1);
    close(fd);
    text[MAX(got, 0)] = '\0';
    return text;
}

static gboolean read_status(GwPhrase path, Process *process)
{
    const char *text = read_small_file(path);
    const char *field = text != NULL ? strrchr(text, ')') : NULL;
    if (field == NULL)
        return FALSE;
    *process = (Process){(pid_t)strtol(text, NULL, 10)};
    for (int i = 0; i <= EXIT_SIGNAL && (field = strchr(field + 1, ' ')) != NULL; i++) {
        const gint64 value = strtoll(field, NULL, 10);
        if (i == STATE)
            process->state = field[1];
        else if (i == PARENT)
            process->parent = (pid_t)value;
        else if (i >= USER_TICKS && i <= REAPED_SYSTEM_TICKS)
            process->ticks += value;
        else if (i == THREADS)
            process->threads = value;
        else if (i == RESIDENT_PAGES)
            process->pages = value;
        else if (i == EXIT_SIGNAL)
            process->is_thread = value == -1;
    }
    return TRUE;
}

static gboolean read_process(pid_t id, Process *process)
{
    return read_status(gw_phrase("/proc/%d/stat", id), process) && !process->is_thread;
}

static gboolean knows(const GwDescendants *self, pid_t id)
{
    for (guint i = 0; i < self->processes->len; i++)
        if (g_array_index(self->processes, Process, i).id == id)
            return TRUE;
    return id == getpid();
}

static void consider(GwDescendants *self, pid_t id)
{
    Process process;
    if (!knows(self, id) && read_process(id, &process) && knows(self, process.parent))
        g_array_append_val(self->processes, process);
}

/* Again and again, since a child may be listed before its parent. */
static void consider_all(GwDescendants *self)
{
    for (guint known = G_MAXUINT; known != self->processes->len;) {
        known = self->processes->len;
        g_autoptr(GDir) listing = g_dir_open("/proc", 0, NULL);
        for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
            if (g_ascii_isdigit(*name))
                consider(self, (pid_t)strtol(name, NULL, 10));
    }
}

static void look(GwDescendants *self)
{
    for (guint i = self->processes->len; i-- > 0;) {
        Process *process = &g_array_index(self->processes, Process, i);
        if (!read_process(process->id, process) || !knows(self, process->parent))
            g_array_remove_index(self->processes, i);
    }
    const char *load = read_small_file(gw_phrase("/proc/loadavg"));
    const pid_t newest =
        load != NULL && strrchr(load, ' ') != NULL ? (pid_t)strtol(strrchr(load, ' '), NULL, 10) : 0;
    if (newest == 0 || newest < self->newest[0] || newest - self->newest[0] > MOST_NEW_NUMBERS)
        consider_all(self);
    else
        for (pid_t id = self->newest[0] + 1; id <= newest; id++)
            consider(self, id);
    self->newest[0] = self->newest[1];
    self->newest[1] = newest;
}

GwDescendants *gw_descendants_new(GPid child)
{
    GwDescendants *self = g_new(GwDescendants, 1);
    *self = (GwDescendants){g_array_new(FALSE, FALSE, sizeof(Process)), {child - 1, child - 1}};
    return self;
}

static gboolean is_ready(const Process *thread)
{
    return thread->state == 'R' || thread->state == 'D';
}

static gboolean wants_to_run(const Process *process)
{
    g_autoptr(GDir) threads = !is_ready(process) && process->threads > 1
                                  ? g_dir_open(gw_phrase("/proc/%d/task", process->id).text, 0, NULL)
                                  : NULL;
    Process thread;
    for (const char *name = NULL; threads != NULL && (name = g_dir_read_name(threads)) != NULL;)
        if (read_status(gw_phrase("/proc/%d/task/%s/stat", process->id, name), &thread) && is_ready(&thread))
            return TRUE;
    return is_ready(process);
}

/* Each process's share of its pages, in KiB. */
static gint64 add_up_shares(const GwDescendants *self)
{
    gint64 total = 0;
    for (guint i = 0; i < self->processes->len; i++) {
        const Process *process = &g_array_index(self->processes, Process, i);
        const char *text = read_small_file(gw_phrase("/proc/%d/smaps_rollup", process->id));
        const char *share = text != NULL ? strstr(text, "\nPss:") : NULL;
        total += share != NULL ? strtoll(share + strlen("\nPss:"), NULL, 10) : 0;
    }
    return total;
}

GwResourceUse gw_descendants_use(GwDescendants *self, int known_peak_mib)
{
    look(self);
    gint64 ticks = 0;
    gint64 pages = 0;
    gint64 tasks = 0;
    gboolean any_ready = FALSE;
    for (guint i = 0; i < self->processes->len; i++) {
        const Process *process = &g_array_index(self->processes, Process, i);
        ticks += process->ticks;
        pages += process->pages;
        tasks += process->threads;
        any_ready = any_ready || wants_to_run(process);
    }
    gint64 memory_mib = pages * sysconf(_SC_PAGESIZE) >> 20;
    /* Shares are slow to find, and too high if a process ends while they are added up. So only a peak is
     * confirmed. */
    for (int round = 0; round < 2 && self->processes->len > 1 && memory_mib > known_peak_mib; round++) {
        const gint64 shared_once = add_up_shares(self) >> 10;
        memory_mib = MIN(memory_mib, shared_once);
    }
    return (GwResourceUse){(int)(ticks * 1000 / sysconf(_SC_CLK_TCK)), (int)memory_mib, any_ready,
                           (int)tasks};
}

GwResourceUse gw_descendants_end(GwDescendants *self)
{
    /* A process that dies hands its children to the warden, so this goes round until none is left. */
    int rounds = 0;
    for (pid_t reaped = 0; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        look(self);
        if (++rounds % 100 == 0)
            consider_all(self);
        for (guint i = 0; i < self->processes->len; i++)
            kill(g_array_index(self->processes, Process, i).id, SIGKILL);
        g_usleep(1000);
    }
    g_array_unref(self->processes);
    g_free(self);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    const gint64 microseconds = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * G_USEC_PER_SEC +
                                usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    return (GwResourceUse){(int)(microseconds / 1000), (int)(usage.ru_maxrss >> 10)};
}
