/* States quantities, and the daemon's messages, in the input's units and atom IDs. */
#include "client/lammps/messages.h"

#include <update.h>

#include <cmath>
#include <format>
#include <functional>
#include <regex>
#include <string_view>

namespace forcemux
{
namespace
{

std::string replace_matches(const std::string &text, const std::string &pattern,
                            const std::function<std::string(const std::smatch &)> &replace)
{
    const std::regex expression(pattern);
    std::string result;
    auto rest = text.begin();
    for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end;
         ++match) {
        result += match->prefix().str() + replace(*match);
        rest = (*match)[0].second;
    }
    return result.append(rest, text.end());
}

} // namespace

UnitNames get_unit_names(const LAMMPS_NS::LAMMPS *lmp)
{
    const std::string_view style = lmp->update->unit_style;
    if (style == "lj")
        return {.length = "sigma", .energy = "epsilon"};
    return {.length = "Angstrom", .energy = style == "real" ? "kcal/mol" : "eV"};
}

std::string translate_message(const std::string &message, const fmx_system &system,
                              const UnitNames &units, const Census &census)
{
    const std::string number = R"(-?(?:\d+(?:\.\d+)?(?:e[-+]?\d+)?|nan|inf))";
    /* One number, a range "A to B" or a vector "(X, Y, Z)", and then the unit. */
    const std::string quantity =
        std::format(R"(({0}(?:(?:, | to ){0})*\)?) (kJ/mol|nm)(\^3)?)", number);
    const std::string converted = replace_matches(message, quantity, [&](const std::smatch &match) {
        const bool is_length = match[2] == "nm";
        const double unit =
            std::pow(is_length ? system.length_unit : system.energy_unit, match[3].matched ? 3 : 1);
        const std::string values = replace_matches(match[1], number, [&](const std::smatch &value) {
            return std::format("{:.6g}", std::strtod(value.str().c_str(), nullptr) / unit);
        });
        return values + " " + (is_length ? units.length : units.energy) + match[3].str();
    });
    return replace_matches(converted, R"(\batom (\d{1,9})\b)", [&](const std::smatch &match) {
        const size_t index = std::stoul(match[1]);
        return index < census.atom_count() ? std::format("atom ID {}", census.get_tag(index))
                                           : match.str();
    });
}

} // namespace forcemux
