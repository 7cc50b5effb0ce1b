/* Prints the energy and force between two argon atoms as they move apart. */
#include <forcemux.h>

#include <stdio.h>

int main(void)
{
    const double sigma[] = {0.34, 0.34}, epsilon[] = {0.997, 0.997}; /* nm, kJ/mol */
    const fmx_system system = {.size = sizeof system,
                               .atom_count = 2,
                               .type_count = 2,
                               .sigma = sigma,
                               .epsilon = epsilon};

    fmx_client *client = NULL;
    fmx_session *session = NULL;
    fmx_error error;
    fmx_status status = fmx_connect(NULL, &client, &error);
    if (status == FMX_OK)
        status = fmx_session_open(client, &system, &session, &error);

    for (int i = 0; i < 5 && status == FMX_OK; i++) {
        double positions[2][3] = {{0, 0, 0}, {0.34 + 0.04 * i, 0, 0}}, forces[2][3];
        fmx_totals totals;
        const fmx_step step = {.size = sizeof step,
                               .positions = positions,
                               .forces = forces,
                               .want = FMX_WANT_ENERGY,
                               .totals = &totals};
        status = fmx_evaluate(session, &step, &error);
        if (status == FMX_OK)
            printf("%.2f nm %9.5f kJ/mol %9.4f kJ/mol/nm\n", positions[1][0], totals.energy,
                   forces[1][0]);
    }

    if (status != FMX_OK)
        fprintf(stderr, "%s\n", error.message);
    fmx_session_close(session);
    fmx_disconnect(client);
    return status != FMX_OK;
}
