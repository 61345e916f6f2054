/* Saving, with real faults: the kernel refuses the write, or kills the writer half way. */
#include "core/base/files.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/support.h"

enum { NOBODY = 65534, ROOM = 1000 };

static gboolean write_text(const char *path, const char *text, const GwCancel *cancel, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return gw_file_write(path, bytes, cancel, error);
}

static void saving_keeps_a_link_and_permissions(void)
{
    g_assert_cmpint(
        sh("mkdir a && echo old >a/real && chmod 640 a/real && ln -s real a/link && ln -s a/link far && ln -s a/unborn dangling")
            .status,
        ==, 0);
    g_assert_true(write_text(scratch("far"), "new", NULL, NULL));
    g_assert_true(write_text(scratch("dangling"), "born", NULL, NULL));
    g_assert_cmpstr(
        sh("stat -c '%%a' a/real; readlink far a/link dangling; cat a/real a/unborn; ls -A a").out, ==,
        "640\na/link\nreal\na/unborn\nnewbornlink\nreal\nunborn\n");
}

/* Returns the wait status of a child that tries to save, and exits with the GFileError that it got. */
static int save_in_child(const char *folder, void (*fault)(void))
{
    g_assert_cmpint(sh("mkdir %s && printf old >%s/file && chmod 666 %s/file", folder, folder, folder).status,
                    ==, 0);
    const char *path = scratch(folder);
    const pid_t child = fork();
    if (child == 0) {
        GError *error = NULL;
        g_assert_cmpint(chdir(path), ==, 0);
        fault();
        _exit(write_text("file", g_strnfill((gsize)100 * ROOM, 'x'), NULL, &error) ? 255 : error->code);
    }
    int status = 0;
    waitpid(child, &status, 0);
    g_assert_cmpstr(sh("cat %s/file", folder).out, ==, "old");
    return status;
}

static void die_in_mid_write(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ROOM, ROOM});
}

static void run_out_of_room(void)
{
    signal(SIGXFSZ, SIG_IGN);
    die_in_mid_write();
}

static void lock_the_folder(void)
{
    g_chmod(".", 0555);
    if (geteuid() == 0)
        g_assert_cmpint(setuid(NOBODY), ==, 0);
}

static void running_out_of_room_leaves_the_old_file_and_no_litter(void)
{
    const int status = save_in_child("full", run_out_of_room);
    g_assert_true(WIFEXITED(status) && WEXITSTATUS(status) != 255);
    g_assert_cmpstr(sh("ls -A full").out, ==, "file\n");
}

static void a_kill_in_mid_save_leaves_the_old_file(void)
{
    const int status = save_in_child("killed", die_in_mid_write);
    g_assert_true(WIFSIGNALED(status));
    g_assert_cmpstr(sh("cat killed/.gridwalk-* | wc -c").out, ==, "1000\n");
}

static void a_read_only_folder_leaves_the_old_file(void)
{
    const int status = save_in_child("locked", lock_the_folder);
    g_chmod(scratch("locked"), 0755);
    g_assert_cmpint(WEXITSTATUS(status), ==, G_FILE_ERROR_ACCES);
}

static void a_full_device_is_reported(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(write_text("/dev/full", "x", NULL, &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC);
}

static void a_cancelled_save_leaves_the_old_file(void)
{
    g_assert_false(write_text(scratch_file("kept", "old"), "new", &(GwCancel){TRUE}, NULL));
    g_assert_cmpstr(contents_of(scratch("kept")), ==, "old");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(saving_keeps_a_link_and_permissions);
    ADD_TEST(running_out_of_room_leaves_the_old_file_and_no_litter);
    ADD_TEST(a_kill_in_mid_save_leaves_the_old_file);
    ADD_TEST(a_read_only_folder_leaves_the_old_file);
    ADD_TEST(a_full_device_is_reported);
    ADD_TEST(a_cancelled_save_leaves_the_old_file);
    return g_test_run();
}
