/*
 * Linked with a C or C++ program that has many changes in it. Before the program has started, this forks once
 * for each change and input. core/judge/locating/mender.h has the plan and the reply.
 *
 * It keeps away from read(), open(), time() and the like, which are names that programs take for themselves.
 */
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define SPACES " \t\r\n\v\f"

enum { MILLION = 1000000, TICK_MICROS = 500, LONGEST_TEXT = 4 << 20 };

typedef struct {
    long micros;
    const char *text, *expected;
} Input;

int gridwalk_tweak;

static long deadline;
static char *plan;

static long own_micros(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * MILLION + now.tv_nsec / 1000;
}

/* The kernel's own timer of CPU time is too coarse. */
static void watch(int number)
{
    if (own_micros() > deadline)
        _exit(number);
}

static char *contents_of(int file, char *text)
{
    const ssize_t size = pread(file, text, LONGEST_TEXT - 1, 0);
    text[size > 0 ? size : 0] = '\0';
    return text;
}

static char *next_field(void)
{
    return strsep(&plan, "\x1e");
}

static void open_anew(const char *name, const char *text, int number)
{
    unlinkat(AT_FDCWD, name, 0);
    const int file = openat(AT_FDCWD, name, O_RDWR | O_CREAT, 0600);
    if (pwrite(file, text, strlen(text), 0) < 0 || dup2(file, number) < 0)
        _exit(EXIT_FAILURE);
    close(file);
}

static int have_same_words(const char *a, const char *b)
{
    for (;;) {
        a += strspn(a, SPACES);
        b += strspn(b, SPACES);
        const size_t length = strcspn(a, SPACES);
        if (length != strcspn(b, SPACES) || memcmp(a, b, length) != 0 || length == 0)
            return *a == '\0' && *b == '\0';
        a += length;
        b += length;
    }
}

static void start_timer(long micros)
{
    const struct itimerval timer = {{0, TICK_MICROS}, {micros / MILLION, micros % MILLION}};
    deadline = own_micros() + micros;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = watch, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_REAL, &timer, NULL);
}

/* Only a child returns from this, and goes on to be the program. */
__attribute__((constructor(101))) static void try_each(void)
{
    char *output = malloc(LONGEST_TEXT);
    plan = contents_of(STDIN_FILENO, malloc(LONGEST_TEXT));
    const char *input_name = next_field();
    const char *output_name = next_field();
    const long count = strtol(next_field(), NULL, 10);
    Input *inputs = calloc((size_t)count, sizeof *inputs);
    for (Input *input = inputs; input < inputs + count; input++) {
        input->micros = strtol(next_field(), NULL, 10);
        input->text = next_field();
        input->expected = next_field();
    }
    const int reply = fcntl(STDOUT_FILENO, F_DUPFD, 0);
    dup2(openat(AT_FDCWD, "/dev/null", O_WRONLY), STDERR_FILENO);

    for (; *plan != '\0'; next_field()) {
        gridwalk_tweak = (int)strtol(next_field(), NULL, 10);
        long passed = 0;
        long first = 0;
        for (; passed < count; passed++) {
            open_anew(input_name, inputs[passed].text, STDIN_FILENO);
            open_anew(output_name, "", STDOUT_FILENO);
            const pid_t child = fork();
            if (child == 0) {
                start_timer(inputs[passed].micros);
                return;
            }
            int status = EXIT_FAILURE;
            struct rusage use = {0};
            wait4(child, &status, 0, &use);
            if (passed == 0)
                first = (use.ru_utime.tv_sec + use.ru_stime.tv_sec) * MILLION + use.ru_utime.tv_usec +
                        use.ru_stime.tv_usec;
            if (status != 0 || !have_same_words(contents_of(STDOUT_FILENO, output), inputs[passed].expected))
                break;
        }
        dprintf(reply, "%ld %ld\n", passed, first);
    }
    _exit(EXIT_SUCCESS);
}
