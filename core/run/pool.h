/* The one pool of threads in which users' programs are built and run, one for each core at a time. */
#pragma once

#include "core/base/cancel.h"

/* The more urgent goes first, and among equals the earlier. */
typedef enum {
    GW_URGENCY_CHECK, /* one of many */
    GW_URGENCY_BOARD, /* someone is looking at the board and waiting */
} GwUrgency;

typedef struct GwTask GwTask;
typedef void (*GwTaskFunc)(gpointer data, const GwCancel *cancel);

int gw_pool_size(void);

/* The data is the task's until gw_task_finish(), which every task needs. A task must not wait for another. */
GwTask *gw_pool_submit(GwUrgency urgency, GwTaskFunc work, gpointer data);

/* Asks a task to stop. One that has not started never will. */
void gw_task_cancel(GwTask *task);

gboolean gw_task_has_ended(GwTask *task);

/* Waits for the task and frees it. Raising `cancel` meanwhile cancels it. FALSE if it was cancelled. */
gboolean gw_task_finish(GwTask *task, const GwCancel *cancel);
