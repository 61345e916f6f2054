/* Unsaved work from one real Gridwalk to the next. */
#include <signal.h>
#include <sys/wait.h>

#include "core/base/install.h"
#include "tests/support/driver.h"
#include "ui/window/recovery.h"

#define UNSAVED "$XDG_STATE_HOME/gridwalk/unsaved"
#define DRAFT "# ('Left behind', b'', 0, '')\\ngridwalk 1 problem knight case size 9 knight 4 4 end"

static GwRecovery *recovery;

static void start(void)
{
    open_window(NULL);
    recovery = gw_recovery_start(window);
}

static void end(void)
{
    close_window();
    gw_recovery_end(recovery);
}

static const char *count_drafts(void)
{
    return sh("cat " UNSAVED "/*/*.gridwalk | grep -c 'problem '").out;
}

static GPid start_another(const char *prelude, const char *title)
{
    close_window();
    g_autofree char *program = gw_install_program("gridwalk");
    g_autofree char *script = g_strdup_printf("%s; exec \"$0\"", prelude);
    const char *command[] = {"/bin/sh", "-c", script, program, NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "ASAN_OPTIONS", "detect_leaks=0", TRUE);
    GPid other = 0;
    g_assert_true(g_spawn_async(NULL, (char **)command, environment, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                &other, NULL));
    xdo("search --sync --onlyvisible --name '%s' windowfocus --sync", title);
    return other;
}

static void end_another(GPid other)
{
    int status = -1;
    kill(other, SIGTERM);
    WAIT_UNTIL(waitpid(other, &status, WNOHANG) == other);
    g_assert_cmpint(status, ==, 0);
}

static void leave_a_good_and_a_damaged_draft(void)
{
    sh("rm -rf " UNSAVED "; mkdir -p " UNSAVED "/old; cd " UNSAVED "/old; printf \"" DRAFT
       "\" >1.gridwalk; echo gridwalk 1 probl >2.gridwalk");
}

static void a_damaged_draft_is_named_and_kept_and_holds_up_no_other(void)
{
    leave_a_good_and_a_damaged_draft();
    start();
    g_assert_true(shows_text(wait_for_dialog("Left behind"), "cannot be read. It is kept as"));
    answer("Left behind", "Discard");
    end();
    start();
    settle();
    g_assert_null(find_dialog(""));
    end();
    g_assert_cmpstr(sh("cat " UNSAVED "/*/*").out, ==, "gridwalk 1 probl\n");
}

static void restored_work_is_drafted_once(void)
{
    leave_a_good_and_a_damaged_draft();
    const GPid other = start_another("true", "Gridwalk");
    WAIT_UNTIL(
        sh("xdotool windowfocus $(xdotool search --onlyvisible --pid %d | sort -n | tail -1) key alt+r sleep 0.1 search --onlyvisible --name 'Left behind'",
           other)
            .status == 0);
    end_another(other);
    g_assert_cmpstr(count_drafts(), ==, "1\n");
}

static void a_state_folder_that_is_removed_is_made_again(void)
{
    sh("rm -rf " UNSAVED);
    const GPid other = start_another("trap '' HUP", "Gridwalk");
    for (int round = 0; round < 2; round++) {
        keys("ctrl+r");
        WAIT_UNTIL(g_str_equal(count_drafts(), "1\n"));
        sh("rm -rf $XDG_STATE_HOME");
        /* It was told to ignore this, as by nohup. */
        kill(other, SIGHUP);
    }
    end_another(other);
    g_assert_cmpstr(count_drafts(), ==, "1\n");
}

static void text_that_is_no_input_yet_is_unsaved_work(void)
{
    sh("rm -rf " UNSAVED);
    start();
    keys("alt+2");
    click_on(window, "Judge Text");
    click_on(window, "Judge Text");
    keys("ctrl+a 9 space 2 Return 4 ctrl+q");
    answer("Save the changes", "Cancel");
    keys("ctrl+s");
    answer("is not an input yet", "Cancel");
    click_at((GwPoint){8, 2}, 1);
    g_assert_true(shows_text(window, "9 2\n4"));
    gw_recovery_interrupt(recovery);
    end();

    start();
    answer("Restore unsaved work?", "Restore");
    WAIT_UNTIL(shows_text(window, "9 2\n4") && shows_text(window, "found the end of the input"));
    click_on(window, "Revert to the Board");
    WAIT_UNTIL(!shows_text(window, "9 2\n4") && shows_text(window, "\n2 8\n"));
    end();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_damaged_draft_is_named_and_kept_and_holds_up_no_other);
    ADD_TEST(restored_work_is_drafted_once);
    ADD_TEST(a_state_folder_that_is_removed_is_made_again);
    ADD_TEST(text_that_is_no_input_yet_is_unsaved_work);
    return g_test_run();
}
