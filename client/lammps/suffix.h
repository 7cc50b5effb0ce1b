/* The suffix that asks for the styles. */
#ifndef FORCEMUX_LAMMPS_SUFFIX_H
#define FORCEMUX_LAMMPS_SUFFIX_H

#include <lammps.h>

#include <cstring>

namespace forcemux
{

inline bool suffix_is_on(const LAMMPS_NS::LAMMPS *lmp)
{
    return lmp->suffix_enable != 0 && lmp->suffix != nullptr &&
           std::strcmp(lmp->suffix, "forcemux") == 0;
}

/* Where the stock style's name ends: at the suffix, or else at the end. */
inline size_t stock_name_length(const char *style)
{
    const char *suffix = std::strstr(style, "/forcemux");
    return suffix != nullptr ? suffix - style : std::strlen(style);
}

} // namespace forcemux

#endif
