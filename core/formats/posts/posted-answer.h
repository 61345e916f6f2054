/* An answer that came with an input, as the words of a judge's output. */
#pragma once

#include "core/formats/lexer.h"
#include "core/model/scenario.h"

/* How many words the output has; 0 if the problem's cannot be compared. */
int gw_posted_answer_length(const GwScenario *scenario);

/* Puts the words in the notes. If they are wrong, the first difference goes on show, and it is FALSE. */
gboolean gw_posted_answer_keep(GwScenario *scenario, char *const *words, int count);

/* "Target 2: the post says 4, right is 2."; NULL unless a post's answer is wrong. */
char *gw_posted_answer_difference(const GwScenario *scenario);

/* The word as the problem prints it; NULL if it can be none of its output's. */
char *gw_posted_answer_word(const GwProblem *problem, const GwToken *token);
