/*
 * Reading judge text as one particular problem.
 *
 * A problem's format asks for the lines that its statement prints. Line ends are never required, but the
 * reader notes how well they agree, which is how problems are told apart. It keeps the first error and reads
 * on while it can, so a format has nothing to check but its counts.
 */
#pragma once

#include "core/formats/lexer.h"
#include "core/model/scenario.h"

typedef struct GwReader GwReader;

typedef struct GwJudgeFormat {
    void (*read)(GwReader *reader, GwScenario *scenario);
    /* The scenario's cases are finished and have no gaps. */
    void (*write)(const GwScenario *scenario, GString *out);

    gboolean prints_words; /* like those of the samples' answers, so that a posted output can be compared */
    /* Where an answer is more than words: it as words anyway, and back. Both give NULL if they cannot. */
    GStrv (*write_answer)(const GwAnswer *answer);
    GwAnswer *(*read_answer)(GwCase *test_case, char *const *words);
} GwJudgeFormat;

/* One attempt to read a text as one problem. */
typedef struct {
    const GwProblem *problem;
    GwScenario *scenario; /* owned; NULL if there is an error */
    GError *error;        /* owned */
    int lines_in_shape;   /* lines that were as the statement prints them, before the first that was not */
    int good_numbers;     /* numbers read before the first error */
    gboolean in_shape;    /* all that was read had the statement's lines */
    gboolean reached_end; /* no text was left unread */
    gboolean complete;    /* the format got all the numbers that it asked for */
    gboolean sound;       /* each of those was allowed */
    gboolean is_one_line; /* it took just one whole line */
    const char *rest;     /* the first word that it did not read */
} GwReading;

GwReading gw_read_as(const GwProblem *problem, GwLexer lexer);
/* Text may be left over. But if no line counts the cases, they go on to the end. */
GwReading gw_read_start_as(const GwProblem *problem, GwLexer lexer, gboolean has_no_count);
void gw_reading_clear(GwReading *reading);

/* Whether the format may go on. */
gboolean gw_reader_going(const GwReader *reader);
/* The same within a case, where the end of the text is no reason to stop. */
gboolean gw_reader_has_failed(const GwReader *reader);

/* Each of these reads one line of the statement. After an error they give 0, or an empty case. */
int gw_reader_case_count(GwReader *reader);
GwCase *gw_reader_case_header(GwReader *reader, int counted_role,
                              int *count); /* "N count", or "count" on a plane */

/* Reads so many lines of two coordinates. */
void gw_reader_pieces(GwReader *reader, GwCase *test_case, int role, int count);

/* For other lines: their words, and then each as a number. `what` is translated here. */
void gw_reader_line(GwReader *reader, GwToken *tokens, int count);
int gw_reader_number(GwReader *reader, const GwToken *token, const char *what, GwRange range);
/* These stop the reading. */
void gw_reader_complain(GwReader *reader, const GwToken *token, const char *message);
void gw_reader_expect(GwReader *reader, const GwToken *token, const char *expected);

/* NULL if it would pass a limit, which is then blamed on the token. */
GwCase *gw_reader_add_case(GwReader *reader, const GwToken *token, int rows, int columns);
void gw_reader_rows(GwReader *reader, GwCase *test_case);

/* For writers: the matching lines. */
void gw_write_case_count(const GwScenario *scenario, GString *out);
void gw_write_case_header(const GwCase *test_case, int counted_role, GString *out);
void gw_write_pieces(const GwCase *test_case, int role, GString *out);

/* The message for a piece outside the open part of its board. */
char *gw_describe_off_limits(const GwCase *test_case, GwPiece piece, gint64 first, gint64 second);
