/* Items sorted by a small key, so that those with any one key are found at once. */
#pragma once

#include <glib.h>

typedef struct {
    int *members; /* the items' indices, by key and then in order */
    int *starts;  /* those with key k are members[starts[k]] up to, and without, members[starts[k + 1]] */
} GwGroups;

/* An item whose key is outside 0..last_key is in no group. */
GwGroups gw_groups(const int *keys, int count, int last_key);
void gw_groups_clear(GwGroups *groups);

static inline int gw_groups_count(const GwGroups *groups, int key)
{
    return groups->starts[key + 1] - groups->starts[key];
}

static inline const int *gw_groups_members(const GwGroups *groups, int key)
{
    return groups->members + groups->starts[key];
}
