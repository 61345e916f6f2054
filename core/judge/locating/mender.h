/*
 * The quick way to try tweaks: hundreds in one confined run of the language's mender, from data/menders.
 *
 * A mender reads a plan from standard input, each field of which ends with the character 0x1E:
 *
 *     the file to put an input in, and the file that the output is then in
 *     how many inputs there are, and for each its microseconds of CPU time, its text, and the right output
 *     for each tweak, a number and a text
 *
 * The number is that of the line which the text replaces; or where tweaks are woven, the value of the switch.
 * With 0 nothing is changed. The mender gives a tweak one input after another until it fails, and replies
 * with a line: how many it passed, and the microseconds that it took on the first.
 */
#pragma once

#include "core/judge/check.h"
#include "core/source/tweaking/tweaks.h"

typedef enum {
    GW_TRY_WAITING,
    GW_TRY_NEEDS_BUILD, /* the mender cannot try it */
    GW_TRY_FAILED,
    GW_TRY_OVERRAN, /* on the first input */
    GW_TRY_PASSED,
} GwTryState;

typedef struct {
    const GwTweak *tweak;
    GwTryState state;
} GwTry;

/* All that tries have in common. It is borrowed. */
typedef struct {
    const GwCheck *check;
    const GwProgram *program;
    const GwSource *source;
    const GwLexemes *tokens;
    const GPtrArray *inputs; /* of GwScenario; the program is wrong on the first */
    int patience;            /* how many times the usual a try may take */
    int budget_ms;           /* of CPU time for all that run together: a last resort */
} GwBench;

/* Sets the state of each GwTry, which all lie in one array, the likeliest first. One is left waiting if the
 * budget runs out. Not for a thread of the pool. */
void gw_mender_try(const GwBench *bench, const GPtrArray *tries);

/* Roughly how much work an input is: its bytes, and the cells of its boards. */
gint64 gw_input_weight(const GwScenario *input);
