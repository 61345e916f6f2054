#include "core/build/header-cache.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdint.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/base/install.h"
#include "core/run/process.h"
#include "core/run/temp-folder.h"

#define LOCK_NAME "lock"

enum { LOWEST_PRIORITY = 19 };

char *gw_header_cache_root(void)
{
    return g_build_filename(g_get_user_cache_dir(), "gridwalk", "headers", NULL);
}

static char *header_path(const char *folder, const char *header)
{
    return g_strconcat(folder, "/", header, ".gch", NULL);
}

char *gw_header_cache_folder(const char *const *compiler, const GwCancel *cancel)
{
    static const GwLimits limits = {10000, 30000, 512, 1};
    g_auto(GwRun) version = {0};
    GStatBuf file;
    if (g_stat(compiler[0], &file) != 0 ||
        !gw_process_run((const char *const[]){compiler[0], "--version", NULL}, g_get_tmp_dir(), NULL, limits,
                        NULL, cancel, &version, NULL) ||
        strstr(version.output, "Free Software Foundation") == NULL)
        return NULL;
    g_autofree char *words = g_strjoinv("\n", (char **)compiler);
    g_autofree char *all = g_strdup_printf("%s\n%s%jd %jd", words, version.output, (intmax_t)file.st_mtime,
                                           (intmax_t)file.st_size);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA1, all, -1);
    g_autofree char *root = gw_header_cache_root();
    return g_build_filename(root, name, NULL);
}

gboolean gw_header_cache_has(const char *folder, const char *header)
{
    g_autofree char *path = header_path(folder, header);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return FALSE;
    g_utime(folder, NULL);
    return TRUE;
}

void gw_header_cache_drop(const char *folder, const char *header)
{
    g_autofree char *path = header_path(folder, header);
    g_unlink(path);
}

void gw_header_cache_order(const char *folder, const char *header, const char *const *compiler)
{
    g_autofree char *program = gw_install_program(GW_WARDEN);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, program, GW_PRECOMPILE_COMMAND, folder, header, NULL);
    g_strv_builder_addv(words, (const char **)compiler);
    g_auto(GStrv) command = g_strv_builder_end(words);
    g_spawn_async("/", command, NULL, G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                  NULL, NULL);
}

typedef struct {
    char *folder;
    gint64 used, bytes;
} Entry;

static gint64 bytes_under(const char *path)
{
    GStatBuf file;
    gint64 bytes = g_lstat(path, &file) == 0 ? file.st_size : 0;
    g_autoptr(GDir) listing = bytes > 0 && S_ISDIR(file.st_mode) ? g_dir_open(path, 0, NULL) : NULL;
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        bytes += bytes_under(inner);
    }
    return bytes;
}

static int newer_first(gconstpointer a, gconstpointer b)
{
    return (((const Entry *)a)->used < ((const Entry *)b)->used) -
           (((const Entry *)a)->used > ((const Entry *)b)->used);
}

/* A compiler that is reading one keeps it open, so removing it does no harm. */
static void trim(const char *root)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GDir) listing = g_dir_open(root, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *folder = g_build_filename(root, name, NULL);
        GStatBuf file;
        if (g_lstat(folder, &file) != 0 || !S_ISDIR(file.st_mode))
            continue;
        const Entry entry = {g_strdup(folder), file.st_mtime, bytes_under(folder)};
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, newer_first);
    gint64 total = 0;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        total += entry->bytes;
        if (total > (gint64)GW_HEADER_CACHE_MIB << 20)
            gw_temp_folder_free(entry->folder);
        else
            g_free(entry->folder);
    }
}

static gboolean precompile(const char *folder, const char *header, char **compiler)
{
    g_autofree char *path = header_path(folder, header);
    g_autofree char *inner = g_path_get_dirname(path);
    g_autofree char *part = g_build_filename(folder, "part", NULL);
    g_autofree char *text = g_strdup_printf("#include <%s>\n", header);
    g_autofree char *source = g_mkdir_with_parents(inner, 0700) == 0
                                  ? gw_temp_folder_write(folder, "source.h", text, -1, NULL)
                                  : NULL;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_addv(words, (const char **)compiler);
    g_strv_builder_add_many(words, "-x", "c++-header", "-o", part, source, NULL);
    g_auto(GStrv) command = g_strv_builder_end(words);
    int status = -1;
    const gboolean made = source != NULL &&
                          g_spawn_sync(folder, command, NULL, 0, NULL, NULL, NULL, NULL, &status, NULL) &&
                          status == 0 && g_rename(part, path) == 0;
    g_unlink(part);
    return made;
}

int gw_precompile_main(char **arguments)
{
    if (g_strv_length(arguments) < 3)
        return EXIT_FAILURE;
    setpgid(0, 0);
    signal(SIGHUP, SIG_IGN);
    setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY);
    /* It outlives the check, and so may outlive the folder that the check was given. */
    g_setenv("TMPDIR", arguments[0], TRUE);

    /* One at a time in the whole cache. Whoever waited for the same header then finds it there. */
    g_autofree char *root = g_path_get_dirname(arguments[0]);
    g_autofree char *lock_path = g_build_filename(root, LOCK_NAME, NULL);
    const int lock =
        g_mkdir_with_parents(root, 0700) == 0 ? open(lock_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (lock < 0 || flock(lock, LOCK_EX) != 0 || !g_file_test(lock_path, G_FILE_TEST_EXISTS))
        return EXIT_FAILURE;
    const gboolean ready = gw_header_cache_has(arguments[0], arguments[1]) ||
                           precompile(arguments[0], arguments[1], arguments + 2);
    trim(root);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
