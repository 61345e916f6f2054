/* A problem, written out for another judge. */
#pragma once

#include "core/base/cancel.h"
#include "core/judge/trials.h"

/* Into a folder that is empty, or is made. After a failure it is as it was. */
gboolean gw_package_write(const GwProblem *problem, const char *folder, const GwCancel *cancel,
                          GError **error);

/* The rest is for a problem's `pack`. A package remembers its first failure, and then writes no more. */

void gw_package_add(GwPackage *package, const char *name, const char *text);
/* Lends a file of data/packages, or of data/stubs. */
const char *gw_package_source(const char *name);

/* The statement's samples go to the first folder, and every other fixed input of a check to the second. Once
 * the package is full, each kind gives only its first. */
void gw_package_add_inputs(GwPackage *package, const char *samples, const char *others,
                           gboolean with_answers);

/* A submission that must fail: the model solution in Python, with one piece of text replaced. */
typedef struct {
    const char *name; /* "wrong_answer/too-near" */
    const char *right, *wrong;
} GwFlaw;

/* The whole of the ICPC format. The flaws end with one that has no name. */
void gw_package_add_icpc(GwPackage *package, const GwFlaw *flaws);
