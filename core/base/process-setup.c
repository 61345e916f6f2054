#include "core/base/process-setup.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "core/base/install.h"

static int ending_signals[4];
static GwCancel interrupted;
static volatile sig_atomic_t caught_signal;

void gw_process_set_up(void)
{
    /* The next file to be opened would take a closed one's number. The stand-in faces the wrong way, so using
     * it fails. */
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);

    /* A write past the file size limit should fail, and be reported, like one to a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    const int all[] = {SIGINT, SIGTERM, SIGHUP};
    for (gsize i = 0, count = 0; i < G_N_ELEMENTS(all); i++) {
        struct sigaction inherited;
        if (sigaction(all[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            ending_signals[count++] = all[i];
    }
    gw_install_translations();
}

const int *gw_ending_signals(void)
{
    return ending_signals;
}

static void interrupt(int number)
{
    caught_signal = number;
    gw_cancel_raise(&interrupted);
}

static void handle_ending_signals(void (*handler)(int number))
{
    /* With no SA_RESTART, so that a write to a full pipe is interrupted too. */
    for (const int *number = ending_signals; *number != 0; number++)
        sigaction(*number, &(struct sigaction){.sa_handler = handler}, NULL);
}

/* A reader that leaves, as head does, ends the program too, unless it has chosen to ignore that. */
static void handle_broken_pipe(void (*from)(int number), void (*to)(int number))
{
    struct sigaction current;
    if (sigaction(SIGPIPE, NULL, &current) == 0 && current.sa_handler == from)
        sigaction(SIGPIPE, &(struct sigaction){.sa_handler = to}, NULL);
}

const GwCancel *gw_signals_hold(void)
{
    handle_broken_pipe(SIG_DFL, interrupt);
    handle_ending_signals(interrupt);
    return &interrupted;
}

void gw_signals_release(void)
{
    handle_broken_pipe(interrupt, SIG_DFL);
    handle_ending_signals(SIG_DFL);
    if (caught_signal != 0)
        raise(caught_signal);
}

char *gw_text_for_terminal(const char *text)
{
    const char *charset = NULL;
    if (g_get_charset(&charset) || g_str_is_ascii(text) || strstr(charset, "ASCII") != NULL ||
        g_str_has_prefix(charset, "ANSI_X3.4"))
        return g_strdup(text);
    g_autofree char *nearest = g_strconcat(charset, "//TRANSLIT", NULL);
    char *converted = g_convert_with_fallback(text, -1, nearest, "UTF-8", "?", NULL, NULL, NULL);
    return converted != NULL ? converted : g_strdup(text);
}
