/* Keeps track of the atoms on all ranks: their numbers in the daemon, and whether they changed. */
#include "client/lammps/census.h"

#include "client/lammps/specials.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

struct Entry {
    tagint tag;
    int type;
    double charge;
};

struct Exclusion {
    std::array<int32_t, 2> atoms;
    double uncut_coulomb;
};

void add_exclusion(Roster &roster, const Exclusion &exclusion)
{
    const auto [i, j] = exclusion.atoms;
    roster.exclusions.insert(roster.exclusions.end(), {i, j});
    const double product = exclusion.uncut_coulomb * roster.charges[i] * roster.charges[j];
    if (product == 0)
        return;
    roster.weakened.insert(roster.weakened.end(), {i, j});
    roster.weakened_parameters.insert(roster.weakened_parameters.end(), {product, 0, 0});
}

/* Sums of these do not depend on which rank has an atom. `key` is a type or a negated partner ID,
 * and the last steps are those of SplitMix64. */
uint64_t mix(uint64_t tag, uint64_t key, uint64_t value)
{
    uint64_t hash = (tag * 0x9e3779b97f4a7c15 + key * 0xd1342543de82ef95) ^ value;
    hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ (hash >> 27)) * 0x94d049bb133111eb;
    return hash ^ (hash >> 31);
}

template <class Item> std::vector<Item> gather_on_root(const std::vector<Item> &mine, MPI_Comm comm)
{
    int ranks;
    MPI_Comm_size(comm, &ranks);
    const int count = mine.size();
    std::vector<int> counts(ranks), starts(ranks + 1);
    MPI_Gather(&count, 1, MPI_INT, counts.data(), 1, MPI_INT, 0, comm);
    std::partial_sum(counts.begin(), counts.end(), starts.begin() + 1);

    std::vector<Item> all(starts.back());
    MPI_Datatype item;
    MPI_Type_contiguous(sizeof(Item), MPI_BYTE, &item);
    MPI_Type_commit(&item);
    MPI_Gatherv(mine.data(), count, item, all.data(), counts.data(), starts.data(), item, 0, comm);
    MPI_Type_free(&item);
    return all;
}

} // namespace

bool Census::has_changed(bool charged, bool reneighbored)
{
    /* The stock styles too learn of new bonds only when neighbours are listed. */
    if (reneighbored) {
        exclusions_fingerprint = 0;
        for_each_special(lmp, charged, [&](const Special &special) {
            if (atom->tag[special.atom] < special.partner)
                exclusions_fingerprint += mix(atom->tag[special.atom], -special.partner,
                                              std::bit_cast<uint64_t>(special.uncut_coulomb));
        });
    }
    uint64_t sum = exclusions_fingerprint;
    for (int i = 0; i < atom->nlocal; i++) {
        const uint64_t charge = charged ? std::bit_cast<uint64_t>(atom->q[i]) : 0;
        sum += mix(atom->tag[i], atom->type[i], charge);
    }
    const uint64_t before = fingerprint;
    MPI_Allreduce(&sum, &fingerprint, 1, MPI_UINT64_T, MPI_SUM, world);
    return fingerprint != before;
}

Roster Census::gather(bool charged)
{
    std::vector<Entry> entries(atom->nlocal);
    for (int i = 0; i < atom->nlocal; i++)
        entries[i] = {atom->tag[i], atom->type[i], charged ? atom->q[i] : 0};
    entries = gather_on_root(entries, world);
    std::sort(entries.begin(), entries.end(),
              [](const Entry &a, const Entry &b) { return a.tag < b.tag; });

    Roster roster;
    tags.clear();
    for (const Entry &entry : entries) {
        tags.push_back(entry.tag);
        roster.types.push_back(entry.type - 1);
        roster.charges.push_back(entry.charge);
    }
    const bool consecutive = tags.empty() || (tags[0] == 1 && size_t(tags.back()) == tags.size());
    int sizes[2] = {int(tags.size()), consecutive ? 0 : int(tags.size())};
    MPI_Bcast(sizes, 2, MPI_INT, 0, world);
    count = sizes[0];
    tags.resize(sizes[1]);
    MPI_Bcast(tags.data(), sizes[1], MPI_LMP_TAGINT, 0, world);

    std::vector<Exclusion> pairs;
    for_each_special(lmp, charged, [&](const Special &special) {
        /* A partner that was deleted has no number. */
        const int32_t own = number_of(atom->tag[special.atom]), other = number_of(special.partner);
        if (own < other)
            pairs.push_back({{own, other}, special.uncut_coulomb});
    });
    pairs = gather_on_root(pairs, world);
    /* So that the system is the same for any number of ranks. */
    std::sort(pairs.begin(), pairs.end(),
              [](const Exclusion &a, const Exclusion &b) { return a.atoms < b.atoms; });
    for (const Exclusion &pair : pairs)
        add_exclusion(roster, pair);
    return roster;
}

int32_t Census::number_of(tagint tag) const
{
    if (tags.empty())
        return size_t(tag) <= count ? tag - 1 : -1;
    const auto found = std::lower_bound(tags.begin(), tags.end(), tag);
    return found != tags.end() && *found == tag ? found - tags.begin() : -1;
}

const std::vector<int32_t> &Census::local_numbers()
{
    numbers.resize(atom->nlocal);
    for (int i = 0; i < atom->nlocal; i++)
        numbers[i] = number_of(atom->tag[i]);
    return numbers;
}

} // namespace forcemux
