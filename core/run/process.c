#include "core/run/process.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/install.h"
#include "core/base/text.h"

enum { CANCEL_POLL_MS = 10 };

void gw_run_clear(GwRun *run)
{
    g_clear_pointer(&run->output, g_free);
    g_clear_pointer(&run->errors, g_free);
    g_clear_pointer(&run->recording, g_bytes_unref);
}

char *gw_run_describe_ending(const GwRun *run, GwLimits limits)
{
    const GwWardenReport *report = &run->report;
    if (report->ending == GW_ENDED_PAST_FILES ||
        (limits.is_confined && report->ending == GW_ENDED_PAST_OUTPUT && report->code == SIGXFSZ))
        return g_strdup(_("It wrote more to files than the sandbox allows."));
    switch (report->ending) {
    case GW_ENDED_PAST_CPU:
        return g_strdup_printf(_("It used more than %g s of CPU time."), limits.cpu_ms / 1000.0);
    case GW_ENDED_PAST_WALL:
        return g_strdup_printf(
            report->asleep_ms > report->cpu_ms
                ? _("It had not ended after %g s on the clock. Is it waiting for something?")
                : _("It was still running after %g s on the clock."),
            limits.wall_ms / 1000.0);
    case GW_ENDED_PAST_TASKS:
        return g_strdup(_("It started more processes and threads than the sandbox allows."));
    case GW_ENDED_PAST_OUTPUT:
        return g_strdup_printf(_("It wrote more than %d MiB."), limits.output_mib);
    case GW_ENDED_PAST_MEMORY:
        return g_strdup_printf(_("It needed more than %d MiB."), limits.memory_mib);
    case GW_ENDED_PAST_RECORDING:
        return g_strdup_printf(_("The recording was cut at %d MiB."), limits.recording.mib);
    case GW_ENDED_SILENT:
        return g_strdup_printf(_("It stayed in the same few lines for more than %g s of CPU time."),
                               limits.recording.silent_ms / 1000.0);
    case GW_ENDED_BY_SIGNAL:
        return g_strdup_printf(_("It was ended by signal %d: %s."), report->code, g_strsignal(report->code));
    default:
        return g_strdup_printf(_("It exited with status %d."), report->code);
    }
}

static GStrv warden_command(const char *const *command, const char *folder, const char *input_path,
                            GwLimits limits, const GwSandbox *sandbox)
{
    const GwSandbox none = {(char *[]){NULL}, (char *[]){NULL}};
    const GwSandbox *told = sandbox != NULL ? sandbox : &none;
    g_autoptr(GVariant) packed =
        g_variant_ref_sink(g_variant_new(GW_WARDEN_SANDBOX, sandbox != NULL, told->readable, told->variables,
                                         told->is_compiler, told->is_debugger));
    g_autofree char *confinement = g_variant_print(packed, FALSE);
    g_autofree char *program = gw_install_program(GW_WARDEN);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const int numbers[] = {limits.cpu_ms,          limits.wall_ms,
                           limits.memory_mib,      limits.output_mib,
                           limits.runtime_mib,     limits.errors_kib,
                           limits.is_build,        limits.recording.mib,
                           limits.recording.steps, limits.recording.silent_ms};
    g_strv_builder_add(words, program);
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        g_strv_builder_add(words, gw_phrase("%d", numbers[i]).text);
    g_strv_builder_add_many(words, folder, input_path != NULL ? input_path : "/dev/null", confinement, NULL);
    g_strv_builder_addv(words, (const char **)command);
    return g_strv_builder_end(words);
}

static void read_until_end(int fd, const GwCancel *cancel, GString *received)
{
    struct pollfd watched = {.fd = fd, .events = POLLIN};
    while (!gw_cancelled(cancel)) {
        if (poll(&watched, 1, CANCEL_POLL_MS) <= 0)
            continue;
        char chunk[1 << 16];
        const gssize got = read(fd, chunk, sizeof chunk);
        if (got == 0 || (got < 0 && errno != EINTR))
            return;
        g_string_append_len(received, chunk, MAX(got, 0));
    }
}

char *gw_output_as_text(const char *bytes, gsize size)
{
    g_autoptr(GString) text = g_string_sized_new(size);
    for (const char *nul = NULL; size > 0 && (nul = memchr(bytes, '\0', size)) != NULL; bytes = nul + 1) {
        g_string_append(g_string_append_len(text, bytes, nul - bytes), GW_SHOWN_NUL);
        size -= (gsize)(nul + 1 - bytes);
    }
    return g_utf8_make_valid(g_string_append_len(text, bytes, (gssize)size)->str, -1);
}

gboolean gw_process_run(const char *const *command, const char *folder, const char *input_path,
                        GwLimits limits, const GwSandbox *sandbox, const GwCancel *cancel, GwRun *run,
                        GError **error)
{
    g_auto(GStrv) words = warden_command(command, folder, input_path, limits, sandbox);
    GPid warden = 0;
    int control = -1;
    int reports = -1;
    /* These flags let GLib use posix_spawn, which does not copy a large window's memory map for every run. */
    if (!g_spawn_async_with_pipes(NULL, words, NULL,
                                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN |
                                      G_SPAWN_CLOEXEC_PIPES,
                                  NULL, NULL, &warden, &control, &reports, NULL, error))
        return FALSE;
    g_autoptr(GString) received = g_string_new(NULL);
    read_until_end(reports, cancel, received);
    close(control);
    close(reports);
    while (waitpid(warden, NULL, 0) < 0 && errno == EINTR)
        ;
    if (gw_cancelled(cancel))
        return gw_fail_cancelled(error);

    GwWardenReport *report = &run->report;
    if (received->len >= sizeof *report)
        memcpy(report, received->str, sizeof *report);
    if (received->len != sizeof *report + report->output_size + report->errors_size + report->recording_size)
        return gw_fail(error, GW_ERROR_TOOL, _("The process that watches “%s” was ended from outside."),
                       command[0]);
    run->output = gw_output_as_text(received->str + sizeof *report, report->output_size);
    run->errors =
        g_utf8_make_valid(received->str + sizeof *report + report->output_size, report->errors_size);
    if (limits.recording.mib > 0)
        run->recording =
            g_bytes_new(received->str + received->len - report->recording_size, report->recording_size);
    if (report->ending == GW_ENDED_STARVED)
        return gw_fail(error, GW_ERROR_TOOL,
                       _("This machine is too busy to give the program its time, so nothing was judged."));
    return report->ending != GW_ENDED_NOT_STARTED || gw_fail(error, GW_ERROR_TOOL, "%s", run->errors);
}
