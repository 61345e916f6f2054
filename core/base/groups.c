#include "core/base/groups.h"

GwGroups gw_groups(const int *keys, int count, int last_key)
{
    /* Each start is first the end of its group, and moves down as the group is filled from the back. */
    const GwGroups groups = {g_new(int, count), g_new0(int, last_key + 2)};
    for (int i = 0; i < count; i++)
        if (keys[i] >= 0 && keys[i] <= last_key)
            groups.starts[keys[i]]++;
    for (int key = 1; key <= last_key + 1; key++)
        groups.starts[key] += groups.starts[key - 1];
    for (int i = count - 1; i >= 0; i--)
        if (keys[i] >= 0 && keys[i] <= last_key)
            groups.members[--groups.starts[keys[i]]] = i;
    return groups;
}

void gw_groups_clear(GwGroups *groups)
{
    g_clear_pointer(&groups->members, g_free);
    g_clear_pointer(&groups->starts, g_free);
}
