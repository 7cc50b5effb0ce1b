/* Matches the styles of fixes and computes against lists of patterns. */
#ifndef FORCEMUX_LAMMPS_PATTERNS_H
#define FORCEMUX_LAMMPS_PATTERNS_H

#include <utils.h>

#include <algorithm>
#include <iterator>

namespace forcemux
{

/* The style of the first fix or compute that is (or is not) listed; null if there is none. */
template <class Item, class Patterns>
const char *find_style(Item **items, int count, const Patterns &patterns, bool listed)
{
    for (int i = 0; i < count; i++) {
        const auto matches = [&](const char *pattern) {
            return LAMMPS_NS::utils::strmatch(items[i]->style, pattern);
        };
        if (std::any_of(std::begin(patterns), std::end(patterns), matches) == listed)
            return items[i]->style;
    }
    return nullptr;
}

} // namespace forcemux

#endif
