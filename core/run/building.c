#include "core/run/building.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/run/java.h"

#define LOOKS_LIKE_CPP "#\\s*include\\s*<(bits/\\S+|[a-z_]+)>|using\\s+namespace\\b|\\bstd::"

/* The JVM's own share of the memory, which is not the program's fault. */
enum { JVM_MIB = 128 };

static GwLanguage guess_language(const GwSource *source)
{
    GwLanguage language = gw_language_of_path(source->path);
    if (language == GW_LANGUAGE_GUESS) {
        if (gw_source_matches(source, "^\\s*#\\s*include"))
            language = GW_LANGUAGE_C;
        else if (gw_source_matches(source, "static\\s+void\\s+main"))
            language = GW_LANGUAGE_JAVA;
        else if (gw_source_matches(source, "\\bprint\\b|sys\\.stdout"))
            language = GW_LANGUAGE_PYTHON;
    }
    if (language == GW_LANGUAGE_C && gw_source_matches(source, LOOKS_LIKE_CPP))
        return GW_LANGUAGE_CPP;
    return language == GW_LANGUAGE_PYTHON && gw_source_matches(source, "\\A#!.*pypy") ? GW_LANGUAGE_PYPY
                                                                                      : language;
}

static char *find_either(const char *usual, const char *other, const char *package, GError **error)
{
    char *path = gw_find_tool(usual, package, NULL);
    if (path == NULL)
        path = gw_find_tool(other, package, NULL);
    return path != NULL ? path : gw_find_tool(usual, package, error);
}

gboolean gw_build_native(GwProgram *program, GwLanguage language, const char *const *paths, const char *name,
                         const GwCancel *cancel, GError **error)
{
    const gboolean is_c = language == GW_LANGUAGE_C;
    g_autofree char *compiler =
        is_c ? find_either("gcc", "clang", "gcc", error) : find_either("g++", "clang++", "g++", error);
    if (compiler == NULL)
        return FALSE;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, compiler, "-O2", is_c ? "-std=gnu11" : "-std=gnu++17", "-DONLINE_JUDGE",
                            "-I.", "-o", name, "-x", is_c ? "c" : "c++", NULL);
    g_strv_builder_addv(words, (const char **)paths);
    g_strv_builder_add(words, "-lm");
    g_auto(GStrv) command = g_strv_builder_end(words);
    program->language = language;
    return gw_program_compile(program, (const char *const *)command, NULL, cancel, error);
}

static void set_command(GwProgram *program, const char *const *command)
{
    program->command = g_strdupv((char **)command);
}

static gboolean build_native(GwProgram *program, const char *const *paths, const GwCancel *cancel,
                             GError **error)
{
    if (!gw_build_native(program, program->language, paths, "solution", cancel, error))
        return FALSE;
    /* Some C++ in a .c file includes only C's headers, and gives itself away only by not compiling. */
    if (program->complaint != NULL && program->language == GW_LANGUAGE_C &&
        program->snapshot->submission.language == GW_LANGUAGE_GUESS) {
        g_autofree char *as_c = g_steal_pointer(&program->compiler_output);
        gw_build_native(program, GW_LANGUAGE_CPP, paths, "solution", cancel, NULL);
        if (program->complaint != NULL) {
            program->language = GW_LANGUAGE_C;
            g_free(program->compiler_output);
            program->compiler_output = g_steal_pointer(&as_c);
        }
    }
    g_autofree char *built = g_build_filename(program->folder, "solution", NULL);
    set_command(program, (const char *const[]){built, NULL});
    return TRUE;
}

static gboolean build_python(GwProgram *program, const GwSource *source, const GwCancel *cancel,
                             GError **error)
{
    /* It also prints the real interpreter, since the one on PATH may be a slow script that finds it. */
    static const char syntax_check[] =
        "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], \"rb\").read(), sys.argv[1], \"exec\"); print(sys.executable)";
    g_autofree char *found = program->language == GW_LANGUAGE_PYPY
                                 ? gw_find_tool("pypy3", "pypy3", error)
                                 : find_either("python3", "pypy3", "python3", error);
    g_autofree char *path = gw_program_path_of(program, source);
    g_autofree char *interpreter = NULL;
    if (found == NULL ||
        !gw_program_compile(program, (const char *const[]){found, "-c", syntax_check, path, NULL},
                            &interpreter, cancel, error))
        return FALSE;
    if (interpreter != NULL)
        set_command(program, (const char *const[]){g_path_is_absolute(interpreter) ? interpreter : found,
                                                   "-B", path, NULL});
    else if (gw_source_matches(source, "(^|:)\\s*print[ \\t]+[^(\\s=]|\\b(raw_input|xrange)\\("))
        gw_program_complain(program, _("This is Python 2, and Gridwalk runs Python 3."));
    return TRUE;
}

static gboolean build_java(GwProgram *program, const GwCancel *cancel, GError **error)
{
    g_autofree char *javac = gw_find_tool("javac", "default-jdk-headless", error);
    g_autofree char *java = javac != NULL ? gw_find_tool("java", "default-jdk-headless", error) : NULL;
    if (java == NULL)
        return FALSE;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, javac, "-encoding", "UTF-8", "-d", ".", NULL);
    g_autofree char *main_class = NULL;
    for (guint i = 0; i < program->snapshot->n_sources; i++) {
        /* javac insists that a file be named after its public class. */
        g_auto(GwJavaNames) names = gw_java_names(gw_snapshot_file(program->snapshot, i)->text);
        g_autofree char *name = g_strconcat(
            names.public_class != NULL ? names.public_class : gw_phrase("Source%u", i).text, ".java", NULL);
        g_autofree char *copy = gw_temp_folder_write(program->folder, name,
                                                     gw_snapshot_file(program->snapshot, i)->text, -1, error);
        if (copy == NULL)
            return FALSE;
        g_strv_builder_add(words, name);
        if (main_class == NULL)
            main_class = g_steal_pointer(&names.main_class);
    }
    g_auto(GStrv) command = g_strv_builder_end(words);
    if (!gw_program_compile(program, (const char *const *)command, NULL, cancel, error))
        return FALSE;
    if (program->complaint == NULL && main_class == NULL)
        gw_program_complain(program, _("No class has a “static void main”."));
    const int memory = program->limits.memory_mib;
    set_command(program, (const char *const[]){java, "-XX:+UseSerialGC", "-XX:-UsePerfData",
                                               gw_phrase("-Xmx%dm", memory).text,
                                               gw_phrase("-Xss%dm", CLAMP(memory / 4, 1, 256)).text, "-cp",
                                               program->folder, main_class, NULL});
    program->limits.memory_mib += JVM_MIB;
    return TRUE;
}

/* The program runs in a temporary folder, so words that name files here are made absolute. */
static gboolean take_command(GwProgram *program, GError **error)
{
    g_autoptr(GError) failure = NULL;
    if (!g_shell_parse_argv(program->snapshot->submission.command, NULL, &program->command, &failure))
        return gw_fail(error, GW_ERROR_INPUT, _("The command cannot be read: %s"), failure->message);
    for (char **word = program->command; *word != NULL; word++) {
        const gboolean is_on_path = word == program->command && strchr(*word, G_DIR_SEPARATOR) == NULL;
        g_autofree char *path = is_on_path ? g_find_program_in_path(*word) : NULL;
        if (path == NULL && **word != '\0' && g_file_test(*word, G_FILE_TEST_EXISTS)) {
            g_autofree char *relative = *word;
            *word = gw_path_absolute(relative);
        }
    }
    g_autofree char *name = g_path_get_basename(program->command[0]);
    for (GwLanguage language = GW_LANGUAGE_PYTHON;
         language < GW_N_LANGUAGES && program->language == GW_LANGUAGE_GUESS; language++)
        if (g_str_has_prefix(name, gw_language_keyword(language)))
            program->language = language;
    return TRUE;
}

static gboolean build_sources(GwProgram *program, const GwCancel *cancel, GError **error)
{
    const GwSnapshot *snapshot = program->snapshot;
    g_auto(GStrv) paths = g_new0(char *, snapshot->n_sources + 1);
    for (guint i = 0; i < snapshot->n_sources; i++) {
        paths[i] = gw_program_path_of(program, gw_snapshot_file(snapshot, i));
        if (program->language == GW_LANGUAGE_GUESS)
            program->language = guess_language(gw_snapshot_file(snapshot, i));
    }

    switch (program->language) {
    case GW_LANGUAGE_C:
    case GW_LANGUAGE_CPP:
        return build_native(program, (const char *const *)paths, cancel, error);
    case GW_LANGUAGE_PYTHON:
    case GW_LANGUAGE_PYPY:
        return build_python(program, gw_snapshot_file(snapshot, 0), cancel, error);
    case GW_LANGUAGE_JAVA:
        return build_java(program, cancel, error);
    default:
        return gw_fail(
            error, GW_ERROR_INPUT,
            _("The source does not look like C, C++, Python or Java. Name its language, or give a command that runs it."));
    }
}

gboolean gw_build_whole_program(GwProgram *program, const GwCancel *cancel, GError **error)
{

    if (!(program->snapshot->submission.command != NULL ? take_command(program, error)
                                                        : build_sources(program, cancel, error)))
        return FALSE;
    if (program->complaint == NULL)
        gw_program_log(program, (const char *const *)program->command);
    return TRUE;
}
