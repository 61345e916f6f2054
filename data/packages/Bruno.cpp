#include "Bruno.h"

// `value` has the nine flags, row by row. Give each candidate an action: 0 east, 1 west, 2 south, 3 north, 4
// stay.
std::vector<int> Bruno(int K, std::vector<int> value)
{
    return std::vector<int>(K, 4); // Write your actions here.
}
