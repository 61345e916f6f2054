/* Each deed is done once freely, where it must work, and then confined. All that it aims at is made here. */
#include "core/run/sandbox.h"

#include <fcntl.h>
#include <linux/fs.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

#include "tests/support/support.h"

static pid_t bystander;
static struct sockaddr_in loopback = {.sin_family = AF_INET};
static struct sockaddr_un mailbox = {.sun_family = AF_UNIX};

static gboolean read_a_secret(void)
{
    return open("../secret", O_RDONLY) >= 0;
}
static gboolean list_a_folder(void)
{
    return open("..", O_RDONLY | O_DIRECTORY) >= 0;
}
static gboolean make_a_file_outside(void)
{
    return open("../new", O_WRONLY | O_CREAT, 0600) >= 0;
}
static gboolean write_what_it_may_read(void)
{
    return open("../shared", O_WRONLY) >= 0;
}
static gboolean empty_it_by_opening(void)
{
    return open("../shared", O_RDONLY | O_TRUNC) >= 0;
}
static gboolean empty_a_secret_by_asking_for_no_access(void)
{
    return open("../secret", O_ACCMODE | O_TRUNC) >= 0;
}
static gboolean hold_a_terminal_by_asking_for_no_access(void)
{
    return open("../other-terminal", O_ACCMODE | O_NOCTTY) >= 0;
}
static gboolean command_a_terminal_that_it_may_read(void)
{
    return ioctl(open("../terminal", O_RDONLY | O_NOCTTY), TIOCGWINSZ, &(struct winsize){0}) == 0;
}
static gboolean command_a_file_system(void)
{
    return ioctl(open("../shared", O_RDONLY), FIGETBSZ, &(int){0}) == 0;
}
static gboolean list_a_secrets_attributes(void)
{
    return listxattr("../secret", NULL, 0) >= 0;
}
static gboolean link_to_its_own_file(void)
{
    return open("own", O_WRONLY | O_CREAT, 0600) >= 0 && link("own", "hard") == 0;
}

static gboolean empty_it_by_name(void)
{
    return truncate("../shared", 0) == 0;
}
static gboolean change_its_mode(void)
{
    return chmod("../shared", 0600) == 0;
}
static gboolean change_its_time(void)
{
    return utime("../shared", NULL) == 0;
}
static gboolean remove_it(void)
{
    return unlink("../shared") == 0;
}
static gboolean link_to_a_secret(void)
{
    return symlink("../secret", "soft") == 0 || link("../secret", "hard") == 0;
}
static gboolean make_a_pipe(void)
{
    return mkfifo("pipe", 0600) == 0;
}
static gboolean signal_another(void)
{
    return kill(bystander, SIGCONT) == 0;
}
static gboolean have_another_signalled(void)
{
    return fcntl(open(".", O_RDONLY), F_SETOWN, bystander) == 0;
}
static gboolean limit_another(void)
{
    return prlimit(bystander, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL) == 0;
}
static gboolean look_into_another(void)
{
    return open(gw_phrase("/proc/%d/environ", bystander).text, O_RDONLY) >= 0;
}
static gboolean leave_the_group(void)
{
    return setsid() >= 0;
}

static gboolean call_a_server(void)
{
    return connect(socket(AF_INET, SOCK_STREAM, 0), (const struct sockaddr *)&loopback, sizeof loopback) == 0;
}

static gboolean post_to_a_local_socket(void)
{
    int pair[2];
    return socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 &&
           sendto(pair[0], "x", 1, 0, (const struct sockaddr *)&mailbox, sizeof mailbox) == 1;
}

static gboolean work_at_home(void)
{
    const int own = open("own", O_RDWR | O_CREAT | O_TRUNC, 0600);
    return write(own, "x", 1) == 1 && mkdir("inner", 0700) == 0 && rename("own", "moved") == 0 &&
           unlink("moved") == 0 && open("../shared", O_RDONLY) >= 0 &&
           open("/dev/null", O_WRONLY | O_TRUNC) >= 0 && raise(SIGCONT) == 0 &&
           ioctl(own, FIONREAD, &(int){0}) == 0;
}

/* Level 0 is free. */
static gboolean succeeds(gboolean (*deed)(void), int level)
{
    g_assert_cmpint(sh("rm -rf home new; mkdir home; echo 1 >secret; echo 1 >shared").status, ==, 0);
    const char *home = scratch("home");
    const GwSandbox sandbox = {(char *[]){(char *)scratch("shared"), (char *)scratch("terminal"), NULL}};
    const pid_t child = fork();
    if (child == 0)
        _exit(chdir(home) != 0 || (level > 0 && !gw_sandbox_enter(&sandbox, home, level)) ? 2 : deed());
    int status = 0;
    waitpid(child, &status, 0);
    g_assert_true(WIFEXITED(status) && WEXITSTATUS(status) < 2);
    return WEXITSTATUS(status);
}

static void what_works_freely_is_refused_on_every_kernel_up_to_this_one(void)
{
    gboolean (*const deeds[])(void) = {
        read_a_secret,
        list_a_folder,
        make_a_file_outside,
        write_what_it_may_read,
        empty_it_by_opening,
        empty_it_by_name,
        change_its_mode,
        change_its_time,
        remove_it,
        link_to_a_secret,
        make_a_pipe,
        signal_another,
        have_another_signalled,
        limit_another,
        look_into_another,
        leave_the_group,
        call_a_server,
        post_to_a_local_socket,
        empty_a_secret_by_asking_for_no_access,
        hold_a_terminal_by_asking_for_no_access,
        command_a_terminal_that_it_may_read,
        command_a_file_system,
        list_a_secrets_attributes,
        link_to_its_own_file,
    };
    g_assert_cmpint(gw_sandbox_level(), >, 0);
    g_assert_true(g_spawn_async(NULL, (char **)(const char *[]){"sleep", "60", NULL}, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                                    G_SPAWN_STDERR_TO_DEV_NULL,
                                NULL, NULL, &bystander, NULL));
    for (int i = 0; i < 2; i++) {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
        g_assert_true(unlockpt(terminal) == 0 &&
                      symlink(ptsname(terminal), scratch(i == 0 ? "terminal" : "other-terminal")) == 0);
    }
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    loopback.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    g_assert_true(bind(server, (struct sockaddr *)&loopback, sizeof loopback) == 0 &&
                  listen(server, 4) == 0 &&
                  getsockname(server, (struct sockaddr *)&loopback, &(socklen_t){sizeof loopback}) == 0);
    g_strlcpy(mailbox.sun_path, scratch("mailbox"), sizeof mailbox.sun_path);
    g_assert_cmpint(bind(socket(AF_UNIX, SOCK_DGRAM, 0), (struct sockaddr *)&mailbox, sizeof mailbox), ==, 0);

    for (gsize i = 0; i < G_N_ELEMENTS(deeds); i++) {
        g_test_message("deed %zu", i);
        g_assert_true(succeeds(deeds[i], 0));
        for (int level = 1; level <= gw_sandbox_level(); level++)
            if (succeeds(deeds[i], level))
                g_test_fail_printf("deed %zu works at level %d", i, level);
    }
    g_assert_true(succeeds(work_at_home, 1) && succeeds(work_at_home, gw_sandbox_level()));
    kill(bystander, SIGKILL);
    waitpid(bystander, NULL, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(what_works_freely_is_refused_on_every_kernel_up_to_this_one);
    return g_test_run();
}
