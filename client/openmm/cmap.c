/* Reads a CMAPTorsionForce: its maps, and the pairs of torsions that use them. */
#include "client/openmm/reader.h"

#include "proto/system_check.h"

#include <stdlib.h>
#include <string.h>

/* Adds the maps to those of any earlier force. */
static void read_maps(struct xml_file *file, const struct xml_element *maps, fmx_system *system)
{
    if (!xml_count(maps))
        return;
    if (!system->cmap_count)
        system->cmap_size = (size_t)xml_integer(file, maps->first_child, "size");
    size_t size = system->cmap_size, used = system->cmap_count * size * size;
    for (const struct xml_element *map = NULL; (map = xml_next(file, maps, map));) {
        if ((size_t)xml_integer(file, map, "size") != size || size > MAX_CMAP_SIZE)
            xml_fail(file, map, FMX_ERROR_UNSUPPORTED, "all maps must have one size, of at most %d",
                     MAX_CMAP_SIZE);
        if (xml_count(map) != size * size)
            xml_fail(file, map, FMX_ERROR_INPUT, "a map of size %zu holds %zu energies", size,
                     xml_count(map));
    }
    double *energies = xml_allocate(file, used + xml_count(maps) * size * size, sizeof *energies);
    if (!energies)
        return;
    if (used)
        memcpy(energies, system->cmap_energies, used * sizeof *energies);
    free((void *)system->cmap_energies);
    system->cmap_energies = energies;
    system->cmap_count += xml_count(maps);
    for (const struct xml_element *map = NULL; (map = xml_next(file, maps, map));)
        for (const struct xml_element *row = NULL; (row = xml_next(file, map, row));)
            energies[used++] = xml_number(file, row, "e");
}

void read_cmap(struct xml_file *file, const struct xml_element *force, struct model *model)
{
    static const char *const first[4] = {"a1", "a2", "a3", "a4"};
    static const char *const second[3] = {"b1", "b2", "b3"};
    double earlier_maps = (double)model->system.cmap_count;
    const struct xml_element *maps = xml_child(file, force, "Maps");
    read_maps(file, maps, &model->system);
    const struct xml_element *rows = xml_child(file, force, "Torsions");
    fmx_terms *list = term_list_of(file, force, model, FMX_CMAP, xml_count(rows));
    for (const struct xml_element *row = NULL; list && (row = xml_next(file, rows, row));) {
        int32_t atoms[5] = {[4] = xml_integer(file, row, "b4")},
                map = xml_integer(file, row, "map");
        for (int k = 0; k < 4; k++) {
            atoms[k] = xml_integer(file, row, first[k]);
            if (k && xml_integer(file, row, second[k - 1]) != atoms[k])
                xml_fail(file, row, FMX_ERROR_UNSUPPORTED,
                         "a CMAP term's second torsion must begin with the last three particles of "
                         "its first");
        }
        if (map < 0 || (size_t)map >= xml_count(maps))
            xml_fail(file, row, FMX_ERROR_INPUT, "a CMAP term names map %d, but there are %zu", map,
                     xml_count(maps));
        term_list_append(list, atoms, (const double[]){earlier_maps + map});
    }
}
