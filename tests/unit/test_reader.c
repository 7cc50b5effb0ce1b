/* The OpenMM reader gives the same model however a file was saved, or names line and cause. */
#include "client/openmm/model.h"
#include "tests/support/answer.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char SYSTEM[] =
    "<?xml version='1.0' ?>\n"
    "<System openmmVersion='8.6.1' type='System' version='1'>\n"
    "<Particles><Particle mass='16'/><Particle mass='1'/><Particle mass='2'/></Particles>\n"
    "<Constraints><Constraint d='.1' p1='0' p2='2'/></Constraints>\n"
    "<Forces>\n"
    "<Force type='HarmonicBondForce' usesPeriodic='1' version='2'>\n"
    "<Bonds><Bond d='.11' k='4e5' p1='0' p2='1'/></Bonds></Force>\n"
    "<Force alpha='3' cutoff='.9' dispersionCorrection='1' ewaldTolerance='.0001'"
    " exceptionsUsePeriodic='1' includeDirectSpace='1' method='4' nx='20' ny='24' nz='25'"
    " rfDielectric='78.3' switchingDistance='.7' type='NonbondedForce' useSwitchingFunction='1'"
    " version='4'>\n"
    "<GlobalParameters/><ParticleOffsets/><ExceptionOffsets/>\n"
    "<Particles><Particle eps='.6' q='-.8' sig='.3'/><Particle eps='0' q='.4' sig='1'/>"
    "<Particle eps='0' q='.3' sig='1'/></Particles>\n"
    "<Exceptions><Exception eps='0' p1='0' p2='1' q='0' sig='1'/>\n"
    "<Exception eps='.2' p1='2' p2='1' q='.06' sig='.25'/></Exceptions></Force>\n"
    "<Force frequency='1' type='CMMotionRemover' version='1'/>\n"
    "</Forces>\n"
    "</System>\n";

static const char STATE[] =
    "<?xml version='1.0' ?>\n"
    "<State openmmVersion='8.6.1' time='0' type='State' version='1'>\n"
    "<PeriodicBoxVectors><A x='2' y='0' z='0'/><B x='.5' y='2.2' z='0'/><C x='0' y='1' z='2.4'/>"
    "</PeriodicBoxVectors>\n"
    "<Positions><Position x='0' y='0' z='0'/><Position x='.1' y='0' z='0'/>\n"
    "<Position x='0' y='.1' z='-1e-2'/></Positions>\n"
    "</State>\n";

static char folder[] = "/tmp/forcemux-reader-XXXXXX";
static char system_path[64], state_path[64];
static struct model model;

static void save_bytes(const char *path, const void *bytes, size_t count)
{
    FILE *stream = fopen(path, "wb");
    cr_assert(stream && fwrite(bytes, 1, count, stream) == count && fclose(stream) == 0);
}

/* Saves the text with every `old` in it replaced. */
static void save_edited(const char *path, const char *text, const char *old, const char *new)
{
    cr_assert_not_null(strstr(text, old), "nothing to replace: %s", old);
    char edited[4096];
    size_t used = 0;
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        used +=
            snprintf(edited + used, sizeof edited - used, "%.*s%s", (int)(found - text), text, new);
    used += snprintf(edited + used, sizeof edited - used, "%s", text);
    save_bytes(path, edited, used);
}

static void save_originals(void)
{
    save_bytes(system_path, SYSTEM, strlen(SYSTEM));
    save_bytes(state_path, STATE, strlen(STATE));
}

static void set_up(void)
{
    cr_assert_not_null(mkdtemp(folder));
    snprintf(system_path, sizeof system_path, "%s/system.xml", folder);
    snprintf(state_path, sizeof state_path, "%s/state.xml", folder);
    save_originals();
}

static void tear_down(void)
{
    model_free(&model);
    unlink(system_path);
    unlink(state_path);
    rmdir(folder);
}

TestSuite(reader, .init = set_up, .fini = tear_down);

static void read_model(void)
{
    model_free(&model);
    fmx_error error;
    cr_assert_eq(model_read(system_path, state_path, &model, &error), FMX_OK, "%s", error.message);
}

static void expect_original_nonbonded(const fmx_system *system)
{
    cr_expect(system->electrostatics == FMX_PME && system->cutoff == 0.9);
    cr_expect(system->ewald_alpha == 3 && system->pme_order == 5);
    cr_expect(system->pme_grid[0] == 20 && system->pme_grid[1] == 24 && system->pme_grid[2] == 25);
    cr_expect(system->switch_distance == 0.7 && system->dispersion_correction);
    cr_expect(system->charges[0] == -0.8 && system->charges[2] == 0.3);
    cr_expect(system->type_count == 2 && system->types[1] == system->types[2]);
    cr_expect(system->sigma[system->types[0]] == 0.3 && system->epsilon[system->types[0]] == 0.6);
    cr_assert(system->exclusion_count == 2 && system->periodic_exclusions);
    cr_expect_arr_eq(system->exclusions, ((int32_t[]){0, 1, 2, 1}), 4 * sizeof(int32_t));
}

static void expect_original(void)
{
    read_model();
    const fmx_system *system = &model.system;
    cr_assert_eq(system->atom_count, 3);
    expect_original_nonbonded(system);
    cr_assert_eq(system->term_list_count, 2);
    const fmx_terms *pairs = &system->term_lists[0], *bonds = &system->term_lists[1];
    cr_expect(pairs->kind == FMX_PAIR && pairs->count == 1 && pairs->periodic);
    cr_expect(pairs->atoms[0] == 2 && pairs->parameters[0] == 0.06 && pairs->parameters[2] == 0.2);
    cr_expect(bonds->kind == FMX_BOND && bonds->count == 1 && bonds->periodic);
    cr_expect(bonds->parameters[0] == 0.11 && bonds->parameters[1] == 4e5);
    cr_expect(model.masses[2] == 2 && model.constraint_count == 1);
    cr_expect(model.constraints[0].atoms[1] == 2 && model.constraints[0].length == 0.1);
    cr_expect(system->box.vectors[1][0] == 0.5 && system->box.vectors[2][2] == 2.4);
    cr_expect(model.positions[3] == 0.1 && model.positions[8] == -0.01);
}

Test(reader, reads_every_field)
{
    expect_original();
    cr_expect(!model.velocities && !model.has_barostat);
}

Test(reader, ignores_how_the_file_was_saved)
{
    static const char *const edits[][2] = {
        {"\n", "\r\n"},
        {"\n", ""},
        {"'", "\""},
        {"<?xml", "\xef\xbb\xbf<?xml"},
        {"<?xml version='1.0' ?>", ""},
        {"d='.11' k='4e5' p1='0' p2='1'/>", "p2 = '1' k='400000.0 ' p1='0' d='&#48;.11'></Bond>"},
        {"<Bonds>", "<Bonds><!-- <Bond d='1' k='1' p1='0' p2='2'/> \xc3\x85 -->"},
        {" type='System'", ""},
    };
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        save_edited(system_path, SYSTEM, edits[i][0], edits[i][1]);
        expect_original();
    }
}

Test(reader, reads_utf16_of_either_byte_order)
{
    for (size_t big_endian = 0; big_endian < 2; big_endian++) {
        unsigned char bytes[2 * sizeof SYSTEM] = {0xff - big_endian, 0xfe + big_endian};
        for (size_t i = 0; SYSTEM[i]; i++)
            bytes[2 + 2 * i + big_endian] = SYSTEM[i];
        save_bytes(system_path, bytes, sizeof bytes);
        expect_original();
    }
}

Test(reader, reads_the_state_of_a_whole_context)
{
    save_edited(state_path, STATE, "</State>",
                "<Parameters MonteCarloPressure='1'/><Energies PotentialEnergy='1'/>"
                "<Velocities><Velocity x='1' y='2' z='3'/><Velocity x='4' y='5' z='6'/>"
                "<Velocity x='7' y='8' z='9'/></Velocities>"
                "<Forces><Force x='1' y='1' z='1'/></Forces>"
                "<IntegratorParameters version='1'><Chain x='1'/></IntegratorParameters></State>");
    expect_original();
    cr_expect(model.velocities && model.velocities[0] == 1 && model.velocities[8] == 9);
}

Test(reader, reads_the_first_format_version)
{
    static const char old[] =
        "<System type='System' version='1'><Particles><Particle mass='1'/><Particle mass='1'/>"
        "<Particle mass='1'/></Particles><Constraints/><Forces>"
        "<Force type='HarmonicAngleForce' version='1'><Angles>"
        "<Angle a='2' k='3' p1='1' p2='0' p3='2'/></Angles></Force>"
        "<Force cutoff='1' dispersionCorrection='0' ewaldTolerance='1e-4' method='4'"
        " rfDielectric='78' type='NonbondedForce' version='1'><Particles>"
        "<Particle eps='1' q='0' sig='1'/><Particle eps='1' q='0' sig='1'/>"
        "<Particle eps='1' q='0' sig='1'/></Particles><Exceptions/></Force></Forces></System>";
    save_bytes(system_path, old, strlen(old));
    read_model();
    const fmx_system *system = &model.system;
    cr_expect(system->ewald_alpha == 0 && system->ewald_tolerance == 1e-4);
    cr_expect(!system->switch_distance && !system->dispersion_correction);
    cr_expect(system->term_list_count == 1 && !system->term_lists[0].periodic);
}

Test(reader, follows_openmm_on_settings_that_do_not_apply)
{
    save_edited(system_path, SYSTEM, "alpha='3'", "alpha='0'");
    read_model();
    cr_expect(!model.system.pme_grid[0] && model.system.ewald_tolerance == 1e-4);
    save_edited(system_path, SYSTEM, "method='4'", "method='2'");
    read_model();
    cr_expect(model.system.electrostatics == FMX_REACTION_FIELD && model.system.dielectric == 78.3);
    save_edited(system_path, SYSTEM, "switchingDistance='.7'", "switchingDistance='0'");
    read_model();
    cr_expect(model.system.switch_distance > 0 && model.system.switch_distance < 1e-30);
}

Test(reader, gathers_energies_by_class_and_notes_a_barostat)
{
    save_edited(system_path, SYSTEM, "CMMotionRemover", "MonteCarloMembraneBarostat");
    expect_original();
    cr_expect(model.has_barostat);
    const fmx_totals totals = {.parts = {1, 2, 4, 8, 16, 32}};
    struct class_energy energies[FMX_ENERGY_SLOTS];
    cr_assert_eq(model_energies(&model, &totals, energies), 2);
    cr_expect(strcmp(energies[0].name, "NonbondedForce") == 0 && energies[0].energy == 31);
    cr_expect(strcmp(energies[1].name, "HarmonicBondForce") == 0 && energies[1].energy == 32);
}

static void expect_refused(const char *first, const char *second, fmx_status status,
                           const char *words)
{
    fmx_error error;
    expect_failure(model_read(first, second, &model, &error), &error, status, words);
    cr_expect_null(model.masses);
}

struct fault {
    const char *old, *new, *words;
};

static void expect_each_refused(const char *path, const char *text, fmx_status status,
                                const struct fault *faults)
{
    for (; faults->old; faults++) {
        save_edited(path, text, faults->old, faults->new);
        expect_refused(system_path, state_path, status, faults->words);
    }
}

Test(reader, refuses_by_name_whatever_would_change_the_forces)
{
    static const struct fault faults[] = {
        {"CMMotionRemover", "GBSAOBCForce",
         "system.xml:13: forcemux does not support GBSAOBCForce"},
        {"</Forces>",
         "<Force type='CustomGBForce'/><Force type='GayBerneForce'/>"
         "<Force type='CustomGBForce'/><Force type='DrudeForce'/></Forces>",
         "support CustomGBForce, GayBerneForce, DrudeForce"},
        {"type='CMMotionRemover'", "type='CustomBondForce' energy='k * r^4'",
         ":13: forcemux does not support a CustomBondForce with the energy \"k * r^4\""},
        {"type='CMMotionRemover'", "type='CustomTorsionForce' energy='k*(theta-theta0)^2+1'",
         "^2+1\""},
        {"type='CMMotionRemover'", "type='CustomNonbondedForce' energy='1/r'", "energy \"1/r\""},
        {"type='CMMotionRemover'",
         "type='CustomNonbondedForce' energy='acoef(type1,type2)/r^12-bcoef(type1,type2)/r^6'",
         "have no epsilon"},
        {"type='CMMotionRemover'", "type='NonbondedForce'",
         ":13: forcemux does not support a second"},
        {"method='4'", "method='0'", ":6: a periodic HarmonicBondForce"},
        {"includeDirectSpace='1'", "includeDirectSpace='0'", "includeDirectSpace"},
        {"mass='2'/>", "mass='0'><SymmetrySite/></Particle>", "the virtual site SymmetrySite"},
        {"version='4'", "version='5'", "NonbondedForce has format version 5"},
        {"<System ", "<!DOCTYPE System [<!ENTITY more 'x'>]><System ", ":2: a DOCTYPE"},
        {0},
    };
    expect_each_refused(system_path, SYSTEM, FMX_ERROR_UNSUPPORTED, faults);
}

Test(reader, recognises_a_custom_force_however_it_is_spaced_and_takes_the_states_parameters)
{
    save_edited(
        system_path, SYSTEM, "</Forces>",
        "<Force type='CustomExternalForce' version='1' energy=' .5 *k*\tperiodicdistance( x,y,z, "
        "x0, y0,z0 ) ^ 2 ; '>"
        "<PerParticleParameters><Parameter name='z0'/><Parameter "
        "name='x0'/></PerParticleParameters>"
        "<GlobalParameters><Parameter name='k' default='1'/><Parameter name='y0' "
        "default='7'/></GlobalParameters>"
        "<Particles><Particle index='2' param1='3' param2='4'/></Particles></Force></Forces>");
    save_edited(state_path, STATE, "</State>", "<Parameters k='50' other='2'/></State>");
    fmx_error error;
    cr_assert_eq(model_read(system_path, state_path, &model, &error), FMX_OK, "%s", error.message);
    const fmx_terms *list = &model.system.term_lists[model.system.term_list_count - 1];
    cr_assert(list->kind == FMX_RESTRAINT && list->count == 1 && list->atoms[0] == 2);
    cr_expect(list->periodic);
    const double *values = list->parameters;
    cr_expect(values[0] == 4 && values[1] == 7 && values[2] == 3 && values[3] == 50);
}

Test(reader, names_line_and_cause_in_a_bad_system)
{
    static const struct fault faults[] = {
        {"d='.11'", "d='0,11'", "system.xml:7: <Bond> has d=\"0,11\", but it must be a finite"},
        {"d='.11'", "d=''", ":7: <Bond> has d=\"\""},
        {"d='.11'", "d='1&#10;2'", "d=\"1 2\""},
        {"d='.11'", "", ":7: <Bond> lacks the attribute d"},
        {"k='4e5' p1='0'", "k='4e5' p1='3'", ":7: <Bond> names particle 3, but the System has 3"},
        {"k='4e5' p1='0'", "k='4e5' p1='0.5'", "whole number"},
        {"k='4e5' p1='0'", "k='4e5' p1='4294967296'", "whole number"},
        {"k='4e5' p1='0'", "k='4e5' p1='1'", ":7: <Bond> names particle 1 twice"},
        {"</Bonds>", "</Bonds><Bonds/>", ":7: a second <Bonds>"},
        {"Bonds>", "Rods>", ":6: <Force> has no <Bonds>"},
        {"</Bonds>", "</Bond>", ":7: bad XML: mismatched tag"},
        {"usesPeriodic='1'", "usesPeriodic='yes'", "must be 0 or 1"},
        {"type='CMMotionRemover'", "", ":13: <Force> lacks the attribute type"},
        {"mass='16'", "mass='-16'", ":3: <Particle> has mass=\"-16\", but it must be zero or more"},
        {"eps='.6'", "eps='-.6'", ":10: <Particle> has eps=\"-.6\""},
        {"<Particle eps='0' q='.3' sig='1'/>", "", "has 2 particles, but the System has 3"},
        {"p1='2' p2='1'", "p1='1' p2='0'", ":12: a second exception for particles 0 and 1"},
        {"<ParticleOffsets/>",
         "<ParticleOffsets><Offset parameter='x' particle='3'/></ParticleOffsets>",
         "one of the 3 particles"},
        {"<ParticleOffsets/>",
         "<ParticleOffsets><Offset parameter='x' particle='0'/></ParticleOffsets>",
         "does not define its parameter x"},
        {"mass='2'/>", "mass='2'><TwoParticleAverageSite p1='0' p2='1' w1='1' w2='0'/></Particle>",
         "must have no mass"},
        {"method='4'", "method='9'", "unknown method 9"},
        {"cutoff='.9'", "cutoff='0'", "must be more than zero"},
        {"ny='24'", "ny='2'", "system.xml: the PME grid is 20 x 2 x 25"},
        {0},
    };
    expect_each_refused(system_path, SYSTEM, FMX_ERROR_INPUT, faults);
}

Test(reader, names_line_and_cause_in_a_bad_state)
{
    static const struct fault faults[] = {
        {"z='-1e-2'", "z='nan'", "state.xml:5: <Position> has z=\"nan\""},
        {"z='-1e-2'", "z='1e12'", ":5: <Position> has z = 1e+12"},
        {"<Position x='0' y='0' z='0'/>", "", ":4: <Positions> holds 2 particles, but the System"},
        {"Positions>", "Velocities>", ":2: the State has no <Positions>"},
        {"</State>", "<Velocities/></State>", "<Velocities> holds 0 particles"},
        {"y='2.2'", "y='1.7'", "state.xml:3: box is 1.7 nm along y"},
        {"type='State'", "type='VerletIntegrator'", "OpenMM State, but found VerletIntegrator"},
        {0},
    };
    expect_each_refused(state_path, STATE, FMX_ERROR_INPUT, faults);
}

Test(reader, names_the_wrong_file)
{
    expect_refused(state_path, system_path, FMX_ERROR_INPUT, "give the System first");
    expect_refused(system_path, "absent.xml", FMX_ERROR_SYSTEM, "absent.xml: No such file");
    expect_refused(system_path, folder, FMX_ERROR_SYSTEM, "Is a directory");
    save_bytes(state_path, "\x1f\x8b\x08", 3);
    expect_refused(system_path, state_path, FMX_ERROR_INPUT, "the gzip data is truncated");
    save_bytes(state_path, "\x28\xb5\x2f\xfd", 4);
    expect_refused(system_path, state_path, FMX_ERROR_INPUT, "compressed with gzip, bzip2 or xz");
    save_bytes(state_path, "", 0);
    expect_refused(system_path, state_path, FMX_ERROR_INPUT, "state.xml:1: the file is empty");
}

Test(reader, refuses_a_file_cut_at_any_byte)
{
    size_t inside_root = strstr(SYSTEM, "<Particles>") - SYSTEM;
    for (size_t length = 0; length < strlen(SYSTEM) - 1; length++) {
        save_bytes(system_path, SYSTEM, length);
        expect_refused(system_path, state_path, FMX_ERROR_INPUT,
                       length < inside_root ? "system.xml:" : "the file is truncated");
    }
}
