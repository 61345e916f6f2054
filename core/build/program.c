#include "core/build/program.h"

#include <errno.h>
#include <link.h>
#include <signal.h>
#include <sys/resource.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/build/header-cache.h"
#include "core/build/toolchain.h"

static const GwLimits compiler_limits = {
    .cpu_ms = 120000, .wall_ms = 300000, .memory_mib = 4096, .output_mib = 16, .is_build = TRUE};

/* In a hurry, a twin gets so many hundredths of the time that its program took. */
enum { HURRIED_PERCENT = 150, POLL_MICROSECONDS = 4000 };

/* A compiler's own lines, and not those that quote the source, which have a bar. */
#define MACHINE_FAULT \
    "^([^|\\n]*(?:No space left on device|Disk quota exceeded|File (?:size limit exceeded|too large)|Read-only file system|Cannot allocate memory|Too many open files|Killed signal terminated|cannot execute|Resource temporarily unavailable|(?i:no space left)|virtual memory exhausted|out of memory allocating|insufficient memory for)[^|\\n]*)$"

#define CANNOT_LOAD "^(.*(?:error while loading shared libraries|version `[^']+' not found).*)$"
#define CANNOT_RESERVE \
    "^(.*(?:bad_alloc|MemoryError|[Cc]annot allocate memory|out of memory|insufficient memory|[Cc]ould not reserve|start new thread|create native thread|memory allocation of).*)$"

/* Leaks are no fault in a contest, and a failed assertion should give its place. */
#define SANITIZER_OPTIONS                                                     \
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1", \
        "UBSAN_OPTIONS=print_stacktrace=1"

struct GwBuild {
    GwProgram *program;
    GwTask *task;
    GError *error;
    gint64 hurried_deadline;
};

static char *snapshot_root(const GwProgram *program)
{
    return g_build_filename(program->folder, ".source", NULL);
}

char *gw_program_path_of(const GwProgram *program, const GwSource *source)
{
    g_autofree char *root = snapshot_root(program);
    return g_build_filename(root, source->path, NULL);
}

static gboolean name_original(const GMatchInfo *match, GString *out, gpointer users_names)
{
    g_autofree char *own = g_match_info_fetch(match, 0);
    const char *users = g_hash_table_lookup(users_names, own);
    g_string_append(out, users != NULL ? users : "");
    return FALSE;
}

/* Takes the text. Go names a file from the folder that it is run in. */
static char *name_originals(const GwProgram *program, char *text)
{
    if (*text == '\0')
        return text;
    g_autofree char *copied = text;
    g_autofree char *root = snapshot_root(program);
    g_autofree char *escaped = g_regex_escape_string(root, -1);
    g_autoptr(GString) pattern = g_string_new(escaped);
    g_string_append(pattern, "|(?<![^\\s])(\\./)?\\.source(?=/)");
    GHashTableIter names;
    g_hash_table_iter_init(&names, program->users_names);
    for (gpointer own = NULL; g_hash_table_iter_next(&names, &own, NULL);)
        g_string_append_printf(pattern, "|(?<![\\w$])\\Q%s\\E(?!\\d|\\.[a-z+]+\\b(?!\\())",
                               (const char *)own);
    g_autoptr(GRegex) regex = g_regex_new(pattern->str, G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(regex, copied, -1, 0, 0, name_original, program->users_names, NULL);
}

static void build(gpointer data, const GwCancel *cancel)
{
    GwBuild *building = data;
    g_autofree char *root = snapshot_root(building->program);
    if (gw_snapshot_unpack(building->program->snapshot, root, &building->error))
        building->program->builder(building->program, cancel, &building->error);
}

static GwBuild *start_build(GwProgram blank, GwBuilder builder, GwUrgency urgency, GError **error)
{
    blank.folder = gw_temp_folder_new(NULL, error);
    if (blank.folder == NULL)
        return NULL;
    gw_snapshot_ref(blank.snapshot);
    blank.users_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    blank.asked_mib = blank.limits.memory_mib;
    blank.log = g_ptr_array_new_with_free_func(g_free);
    blank.builder = builder;
    blank.copies = g_new0(char *, blank.snapshot->files->len + 1);
    for (guint i = 0; i < blank.snapshot->files->len; i++)
        blank.copies[i] = gw_program_path_of(&blank, gw_snapshot_file(blank.snapshot, i));
    GwBuild *self = g_new(GwBuild, 1);
    *self = (GwBuild){g_atomic_rc_box_dup(sizeof blank, &blank)};
    self->task = gw_pool_submit(urgency, build, self);
    return self;
}

static GwProgram *finish_build(GwBuild *build, const GwCancel *cancel, GError **error)
{
    g_autofree GwBuild *self = build;
    g_autoptr(GwProgram) program = self->program;
    if (!gw_task_finish(self->task, cancel) && self->error == NULL)
        gw_fail_cancelled(&self->error);
    if (self->error == NULL)
        return g_steal_pointer(&program);
    g_propagate_error(error, self->error);
    return NULL;
}

/* Takes NULL. */
static void call_off(GwBuild *build)
{
    GwProgram *program = build != NULL ? finish_build(build, &(GwCancel){TRUE}, NULL) : NULL;
    g_clear_pointer(&program, gw_program_unref);
}

GwProgram *gw_program_build(GwSnapshot *snapshot, GwBuilder builder, GwLimits limits, gboolean with_twin,
                            const GwCancel *cancel, GError **error)
{
    const gint64 started = g_get_monotonic_time();
    GwBuild *own = start_build((GwProgram){snapshot, .limits = limits}, builder, GW_URGENCY_BOARD, error);
    if (own == NULL)
        return NULL;
    GwBuild *twin = with_twin ? start_build((GwProgram){snapshot, .limits = limits, .is_sanitized = TRUE},
                                            builder, GW_URGENCY_CHECK, NULL)
                              : NULL;
    GwProgram *program = finish_build(own, cancel, error);
    if (program == NULL || program->complaint != NULL) {
        call_off(twin);
    } else if (twin != NULL) {
        twin->hurried_deadline = started + (g_get_monotonic_time() - started) * HURRIED_PERCENT / 100;
        program->twin = twin;
    }
    return program;
}

gboolean gw_program_await_twin(const GwProgram *program, gboolean in_a_hurry, const GwCancel *cancel,
                               GwProgram **twin)
{
    const GwBuild *build = program->twin;
    while (!gw_task_has_ended(build->task)) {
        if (gw_cancelled(cancel) || (in_a_hurry && g_get_monotonic_time() > build->hurried_deadline))
            return FALSE;
        g_usleep(POLL_MICROSECONDS);
    }
    *twin = build->error == NULL ? build->program : NULL;
    return TRUE;
}

static const GwBuild *start_recorded(GwProgram *program, GError **error)
{
    static GMutex lock;
    GwProgram blank = {program->snapshot, .limits = program->limits, .standard = program->standard,
                       .is_recorded = TRUE};
    blank.limits.memory_mib = program->asked_mib;
    g_mutex_lock(&lock);
    if (program->recorded == NULL)
        program->recorded = start_build(blank, program->builder, GW_URGENCY_CHECK, error);
    const GwBuild *build = program->recorded;
    g_mutex_unlock(&lock);
    return build;
}

const GwProgram *gw_program_await_recorded(const GwProgram *program, const GwCancel *cancel, GError **error)
{
    const GwBuild *build = start_recorded((GwProgram *)program, error);
    if (build == NULL)
        return NULL;
    while (!gw_task_has_ended(build->task)) {
        if (gw_cancelled(cancel)) {
            gw_fail_cancelled(error);
            return NULL;
        }
        g_usleep(POLL_MICROSECONDS);
    }
    if (build->error == NULL)
        return build->program;
    g_propagate_error(error, g_error_copy(build->error));
    return NULL;
}

gboolean gw_program_set_language(GwProgram *program, const GwLanguage *language)
{
    program->language = language;
    program->limits.memory_mib = language->memory_factor * program->limits.memory_mib + language->extra_mib;
    program->limits.runtime_mib = language->runtime_mib;
    return !program->is_sanitized || language->sanitize != NULL;
}

GwProgram *gw_program_ref(GwProgram *program)
{
    return g_atomic_rc_box_acquire(program);
}

static void program_clear(gpointer data)
{
    GwProgram *program = data;
    call_off(program->twin);
    call_off(program->recorded);
    g_strfreev(program->copies);
    gw_snapshot_unref(program->snapshot);
    g_clear_pointer(&program->folder, gw_temp_folder_free);
    for (int i = 0; i < GW_MOST_PARTS; i++)
        g_strfreev(program->commands[i]);
    g_free(program->remark);
    g_hash_table_unref(program->users_names);
    g_ptr_array_unref(program->log);
    g_free(program->complaint);
    g_free(program->compiler_output);
}

void gw_program_unref(GwProgram *program)
{
    g_atomic_rc_box_release_full(program, program_clear);
}

/* Only a compiler works in the program's own folder, so nothing that runs can change it. */
static GwSandbox sandbox_for(const GwProgram *program, const char *const *command, const char *folder)
{
    const gboolean is_compiler = folder == program->folder;
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autofree char *headers = is_compiler ? gw_header_cache_root() : NULL;
    g_autofree char *tool = g_find_program_in_path(command[0]);
    g_strv_builder_add_many(paths, program->folder, headers, NULL);
    if (tool != NULL)
        gw_toolchain_add_tool(paths, tool);
    if (program->language != NULL)
        gw_toolchain_add_language(paths, program->language);
    /* What the user's own command names is their submission. */
    for (; program->snapshot->submission.command != NULL && *command != NULL; command++)
        if (g_path_is_absolute(*command))
            g_strv_builder_add(paths, *command);
    char **variables = program->language != NULL ? program->language->environment : NULL;
    const gboolean is_debugger = program->is_recorded && !is_compiler && program->language != NULL &&
                                 program->language->debugger != NULL;
    return (GwSandbox){g_strv_builder_end(paths),
                       variables != NULL ? g_strdupv(variables) : g_new0(char *, 1), is_compiler,
                       is_debugger};
}

/* The kernel ends a program whose static arrays do not fit as if it had crashed. */
static guint64 static_bytes(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    const gsize size = file != NULL ? g_mapped_file_get_length(file) : 0;
    const ElfW(Ehdr) *head = size >= sizeof *head ? (gconstpointer)g_mapped_file_get_contents(file) : NULL;
    if (head == NULL || memcmp(head->e_ident, ELFMAG, SELFMAG) != 0 || head->e_phoff != sizeof *head ||
        sizeof *head + head->e_phnum * sizeof(ElfW(Phdr)) > size)
        return 0;
    const ElfW(Phdr) *segments = (gconstpointer)(head + 1);
    guint64 bytes = 0;
    for (int i = 0; i < head->e_phnum; i++)
        bytes += segments[i].p_type == PT_LOAD ? segments[i].p_memsz : 0;
    return bytes;
}

/* A trivial program may work where a real one lacks a library, or room that the limits promise it. */
static gboolean check_the_machines_part(const char *path, const GwRun *run, GwLimits limits, GError **error)
{
    struct rlimit space;
    const gboolean is_cramped = getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_max != RLIM_INFINITY;
    g_autofree char *fault = gw_text_find(run->errors, CANNOT_LOAD, NULL);
    g_autofree char *refusal = is_cramped ? gw_text_find(run->errors, CANNOT_RESERVE, NULL) : NULL;
    if (fault == NULL && refusal != NULL)
        fault = g_strconcat(refusal, " (ulimit -v)", NULL);
    if (fault == NULL && is_cramped && static_bytes(path) > space.rlim_max)
        fault = g_strconcat(g_strerror(ENOMEM), " (ulimit -v)", NULL);
    const GwWardenReport *report = &run->report;
    if (fault == NULL && report->ending == GW_ENDED_BY_SIGNAL && report->code == SIGSEGV &&
        report->stack_mib < limits.memory_mib / 2 && report->memory_mib >= report->stack_mib)
        fault =
            g_strdup_printf(_("the stack is limited to %d MiB here (ulimit -s or -v)"), report->stack_mib);
    g_autofree char *line = fault != NULL ? gw_one_line(fault) : NULL;
    return fault == NULL ||
           gw_fail(error, GW_ERROR_TOOL, _("This machine could not run it, so nothing was judged: %s"), line);
}

gboolean gw_program_run(const GwProgram *program, const char *const *command, const char *folder,
                        const char *input_path, GwLimits limits, const GwCancel *cancel, GwRun *run,
                        GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    if (program->is_sanitized)
        g_strv_builder_add_many(words, "env", SANITIZER_OPTIONS, NULL);
    g_strv_builder_addv(words, (const char **)command);
    g_auto(GStrv) whole = g_strv_builder_end(words);
    const gboolean is_confined = program->limits.is_confined;
    g_auto(GwSandbox) sandbox = is_confined ? sandbox_for(program, command, folder) : (GwSandbox){0};
    if (!gw_process_run((const char *const *)whole, folder, input_path, limits, is_confined ? &sandbox : NULL,
                        cancel, run, error))
        return FALSE;
    run->errors = name_originals(program, run->errors);
    return gw_run_succeeded(run) || limits.is_build || program->is_sanitized || program->is_recorded ||
           check_the_machines_part(command[0], run, limits, error);
}

void gw_program_log(GwProgram *program, const char *const *command)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (; *command != NULL; command++) {
        g_autofree char *word = name_originals(program, g_strdup(*command));
        gw_append_shell_word(line, word);
    }
    g_ptr_array_add(program->log, g_utf8_make_valid(line->str, -1));
}

void gw_program_complain(GwProgram *program, const char *sentence)
{
    g_free(program->complaint);
    program->complaint = g_strdup(sentence);
}

gboolean gw_program_compile(GwProgram *program, const char *const *command, char **printed,
                            const GwCancel *cancel, GError **error)
{
    g_auto(GwRun) run = {0};
    GwLimits limits = compiler_limits;
    limits.errors_kib = program->limits.errors_kib;
    gw_program_log(program, command);
    if (!gw_program_run(program, command, program->folder, NULL, limits, cancel, &run, error))
        return FALSE;
    g_clear_pointer(&program->compiler_output, g_free);
    gw_program_complain(program, gw_run_succeeded(&run) ? NULL : _("It does not compile."));
    if (program->complaint == NULL) {
        program->compiler_output = g_steal_pointer(&run.errors);
        if (printed != NULL)
            *printed = g_strchomp(g_steal_pointer(&run.output));
        return TRUE;
    }
    program->compiler_output = g_strconcat(run.output, run.errors, NULL);
    g_autofree char *fault = run.report.ending == GW_ENDED_PAST_FILES ||
                                     (run.report.code == SIGXFSZ && run.report.ending == GW_ENDED_PAST_OUTPUT)
                                 ? g_strdup(g_strsignal(SIGXFSZ))
                                 : gw_text_find(program->compiler_output, MACHINE_FAULT, NULL);
    return fault == NULL || gw_fail(error, GW_ERROR_TOOL,
                                    _("This machine could not build it, so nothing was judged: %s"), fault);
}
