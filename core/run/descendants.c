#include "core/run/descendants.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, counted from the one after the name. */
enum { PARENT = 1, USER_TICKS = 11, REAPED_SYSTEM_TICKS = 14, RESIDENT_PAGES = 21 };

typedef struct {
    pid_t id, parent;
    gint64 ticks, pages;
} Process;

static gboolean read_process(const char *number, Process *process)
{
    g_autofree char *path = g_strconcat("/proc/", number, "/stat", NULL);
    g_autofree char *text = NULL;
    if (!g_ascii_isdigit(*number) || !g_file_get_contents(path, &text, NULL, NULL) ||
        strrchr(text, ')') == NULL)
        return FALSE;
    *process = (Process){(pid_t)g_ascii_strtoll(number, NULL, 10)};
    const char *field = strrchr(text, ')');
    for (int i = 0; i <= RESIDENT_PAGES && (field = strchr(field + 1, ' ')) != NULL; i++) {
        const gint64 value = g_ascii_strtoll(field, NULL, 10);
        if (i == PARENT)
            process->parent = (pid_t)value;
        else if (i >= USER_TICKS && i <= REAPED_SYSTEM_TICKS)
            process->ticks += value;
        else if (i == RESIDENT_PAGES)
            process->pages = value;
    }
    return TRUE;
}

static GArray *list_descendants(void)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Process));
    g_autoptr(GDir) listing = g_dir_open("/proc", 0, NULL);
    Process process;
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
        if (read_process(name, &process))
            g_array_append_val(all, process);

    GArray *found = g_array_new(FALSE, FALSE, sizeof(Process));
    for (int i = -1; i < (int)found->len; i++) {
        const pid_t parent = i < 0 ? getpid() : g_array_index(found, Process, i).id;
        for (guint k = all->len; k-- > 0;) {
            if (g_array_index(all, Process, k).parent == parent) {
                g_array_append_val(found, g_array_index(all, Process, k));
                g_array_remove_index_fast(all, k);
            }
        }
    }
    return found;
}

GwResourceUse gw_descendants_use(void)
{
    g_autoptr(GArray) processes = list_descendants();
    gint64 ticks = 0;
    gint64 pages = 0;
    for (guint i = 0; i < processes->len; i++) {
        ticks += g_array_index(processes, Process, i).ticks;
        pages += g_array_index(processes, Process, i).pages;
    }
    return (GwResourceUse){(int)(ticks * 1000 / sysconf(_SC_CLK_TCK)),
                           (int)(pages * sysconf(_SC_PAGESIZE) >> 20)};
}

GwResourceUse gw_descendants_end(void)
{
    /* A process that dies hands its children to the warden, so this goes round until none is left. */
    for (pid_t reaped = 0; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        g_autoptr(GArray) processes = list_descendants();
        for (guint i = 0; i < processes->len; i++)
            kill(g_array_index(processes, Process, i).id, SIGKILL);
        g_usleep(1000);
    }
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    const gint64 microseconds = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * G_USEC_PER_SEC +
                                usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    return (GwResourceUse){(int)(microseconds / 1000), (int)(usage.ru_maxrss >> 10)};
}
