/* Keeps a session's system equal to LAMMPS's, and evaluates the local atoms' forces in it. */
#ifndef FORCEMUX_LAMMPS_DEVICE_SESSION_H
#define FORCEMUX_LAMMPS_DEVICE_SESSION_H

#include "client/lammps/census.h"
#include "client/lammps/description.h"

#include <expected>
#include <memory>
#include <string>

namespace forcemux
{

/* Why a step cannot be evaluated on the device. It is the same on all ranks. */
struct HandoverCause {
    std::string message;
    bool is_transient = true; /* a later step of the same run may succeed */
    bool is_warning = true;
    bool is_static = false; /* the input may subtract the previous result from this one */
};

using DeviceStatus = std::expected<void, HandoverCause>;

/* What an evaluation computes besides forces. */
struct EvaluationRequest {
    bool energy = false, virial = false, per_atom = false;
    uint32_t skipped_parts = 0;
};

struct Evaluation {
    std::vector<double> forces;
    fmx_totals totals = {};
    std::vector<fmx_atom_totals> atoms;
};

/* The calls that return a status are collective. */
class DeviceSession : protected LAMMPS_NS::Pointers
{
  public:
    explicit DeviceSession(LAMMPS_NS::LAMMPS *lammps);

    /* Has the next synchronize() compare the model with the one that was sent. */
    void invalidate_model()
    {
        model_may_differ = true;
    }
    /* Opens the session, or updates it if the system has changed. True if it has sent a system. */
    std::expected<bool, HandoverCause> synchronize(const PairModel &model, bool per_atom,
                                                   bool reneighbored);
    /* Collective. */
    void close()
    {
        session.reset();
    }
    [[nodiscard]] bool is_open() const
    {
        return session != nullptr;
    }

    /* `result` is filled in by wait(). */
    DeviceStatus submit(const EvaluationRequest &request, Evaluation &result);
    DeviceStatus wait();
    /* The forces after a translation of all atoms, which changes nothing but the rounding. */
    DeviceStatus evaluate_translated(Evaluation &result);

    [[nodiscard]] const Census &get_census() const
    {
        return census;
    }
    [[nodiscard]] double get_net_charge() const
    {
        return net_charge;
    }

  private:
    DeviceStatus send_system(bool charged);
    DeviceStatus open(const fmx_system &system);
    DeviceStatus submit_positions(const double *positions, const EvaluationRequest &request,
                                  Evaluation &result);
    DeviceStatus check_status(fmx_status status, const fmx_error &failure, bool is_step);
    [[nodiscard]] fmx_session_info get_info() const;
    void log_device() const;

    Census census;
    std::unique_ptr<fmx_mpi_session, void (*)(fmx_mpi_session *)> session;
    Description sent;
    bool model_may_differ = true;
    bool keeps_atom_totals = false;
    double net_charge = 0;
};

} // namespace forcemux

#endif
