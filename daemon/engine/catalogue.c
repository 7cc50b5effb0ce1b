/* The kernels that have been compiled, each variant once. */
#include "daemon/engine/catalogue.h"

#include "daemon/device/program.h"
#include "daemon/log.h"
#include "kernels/layout.h"
#include "proto/system_check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PROGRAM_KERNELS = 8, KERNEL_NAME_SIZE = 32, MAX_IDLE_PROGRAMS = 64 };

/* Embedded by kernels/CMakeLists.txt. */
extern const char common_source[], search_source[], extended_source[], perturbed_source[],
    joint_source[], pairs_source[], mesh_fused_source[], mesh_library_source[];

static const struct {
    const char *name, *source;
} sources[] = {
    [PROGRAM_COMMON] = {"the common stages", common_source},
    [PROGRAM_SEARCH] = {"the search", search_source},
    [PROGRAM_EXTENDED] = {"the extended stages", extended_source},
    [PROGRAM_PERTURBED] = {"perturbed pairs", perturbed_source},
    [PROGRAM_JOINT] = {"the joint launch", joint_source},
    [PROGRAM_PAIRS] = {"pairs", pairs_source},
    [PROGRAM_MESH_FUSED] = {"the fused mesh", mesh_fused_source},
    [PROGRAM_MESH_LIBRARY] = {"the library mesh", mesh_library_source},
};

struct compiled_program {
    struct catalogue *catalogue;
    struct variant variant;
    size_t loans;
    bool ready; /* until then, the error and the kernels are its thread's */
    fmx_error error;
    cl_uint kernel_count;
    cl_kernel kernels[MAX_PROGRAM_KERNELS];
    char names[MAX_PROGRAM_KERNELS][KERNEL_NAME_SIZE];
    SLIST_ENTRY(compiled_program) next;
};

/* Exact zeros stay exact, so that the butterflies can leave them out. */
static void write_roots(FILE *options)
{
    fputs(" -DROOTS=", options);
    for (int radix = 1; radix <= MAX_RADIX; radix++) {
        for (int k = 0; k < radix; k++) {
            const double angle = 2 * M_PI * k / radix;
            fprintf(options, "%.9ff,%.9ff,", cos(angle), sin(angle));
        }
    }
}

/* The caller frees the result, which is NULL without memory. */
static char *compiler_options(const struct device *device, const struct variant *variant)
{
    const struct profile *profile = &device->profile;
    char *text = NULL;
    size_t length = 0;
    FILE *options = open_memstream(&text, &length);
    if (!options)
        return NULL;
    profile_write_options(profile, options);
    fprintf(options, " -DMAX_COORDINATE=%.1ff %s", MAX_COORDINATE, variant->definitions);
    if (profile_has_ptx(profile))
        fprintf(options, " -cl-nv-maxrregcount=%u", variant->registers ? variant->registers : 64);
    if (variant->kind == PROGRAM_MESH_FUSED || variant->kind == PROGRAM_JOINT)
        write_roots(options);
    fclose(options);
    return text;
}

static void release(struct compiled_program *compiled)
{
    for (cl_uint k = 0; k < compiled->kernel_count; k++)
        clReleaseKernel(compiled->kernels[k]);
    free(compiled);
}

static fmx_status compile(const struct device *device, struct compiled_program *compiled,
                          fmx_error *error)
{
    char *options = compiler_options(device, &compiled->variant);
    if (!options)
        return fail_out_of_memory(error);
    const enum program_kind kind = compiled->variant.kind;
    log_write(LOG_LEVEL_DEBUG, "building %s %s", sources[kind].name, compiled->variant.definitions);
    cl_program program = NULL;
    const fmx_status status =
        program_build(device, sources[kind].name, sources[kind].source, options, &program, error);
    free(options);
    if (status)
        return status;
    cl_uint count = 0;
    cl_int code = clCreateKernelsInProgram(program, MAX_PROGRAM_KERNELS, compiled->kernels, &count);
    compiled->kernel_count = code ? 0 : count;
    for (cl_uint k = 0; !code && k < count; k++)
        code = clGetKernelInfo(compiled->kernels[k], CL_KERNEL_FUNCTION_NAME, KERNEL_NAME_SIZE,
                               compiled->names[k], NULL);
    clReleaseProgram(program); /* its kernels keep it */
    return opencl_check(code, "creating kernels", error);
}

static void *compile_apart(void *argument)
{
    struct compiled_program *compiled = argument;
    struct catalogue *catalogue = compiled->catalogue;
    compile(catalogue->device, compiled, &compiled->error);
    pthread_mutex_lock(&catalogue->lock);
    compiled->ready = true;
    pthread_cond_broadcast(&catalogue->compiled);
    pthread_mutex_unlock(&catalogue->lock);
    return NULL;
}

/* NULL without memory for it or for its thread. */
static struct compiled_program *start(struct catalogue *catalogue, const struct variant *variant)
{
    struct compiled_program *compiled = malloc(sizeof *compiled);
    if (!compiled)
        return NULL;
    *compiled = (struct compiled_program){.catalogue = catalogue, .variant = *variant};
    pthread_t thread;
    if (pthread_create(&thread, NULL, compile_apart, compiled) != 0) {
        free(compiled);
        return NULL;
    }
    pthread_detach(thread);
    return compiled;
}

static bool has_failed(const struct compiled_program *compiled)
{
    return compiled->ready && compiled->error.status;
}

/* One that has failed is tried anew, since memory may have been all that it lacked. */
static struct compiled_program *find_or_start(struct catalogue *catalogue,
                                              const struct variant *variant)
{
    struct compiled_program *compiled = SLIST_FIRST(&catalogue->programs);
    while (compiled && (compiled->variant.kind != variant->kind || has_failed(compiled) ||
                        strcmp(compiled->variant.definitions, variant->definitions) != 0))
        compiled = SLIST_NEXT(compiled, next);
    if (compiled)
        SLIST_REMOVE(&catalogue->programs, compiled, compiled_program, next);
    else
        compiled = start(catalogue, variant);
    if (compiled) {
        SLIST_INSERT_HEAD(&catalogue->programs, compiled, next);
        compiled->loans++;
    }
    return compiled;
}

fmx_status catalogue_order(struct loan *loan, const struct variant *variant, const char *name,
                           cl_kernel *kernel, fmx_error *error)
{
    if (loan->count == MAX_ORDERS)
        return fail(error, FMX_ERROR_LIMIT, "the system needs over %d kernels", MAX_ORDERS);
    pthread_mutex_lock(&loan->catalogue->lock);
    struct compiled_program *compiled = find_or_start(loan->catalogue, variant);
    pthread_mutex_unlock(&loan->catalogue->lock);
    if (!compiled)
        return fail_out_of_memory(error);
    loan->orders[loan->count++] = (struct kernel_order){compiled, name, kernel};
    return FMX_OK;
}

static void wait_for(const struct loan *loan)
{
    struct catalogue *catalogue = loan->catalogue;
    pthread_mutex_lock(&catalogue->lock);
    for (size_t k = 0; k < loan->count; k++)
        while (!loan->orders[k].program->ready)
            pthread_cond_wait(&catalogue->compiled, &catalogue->lock);
    pthread_mutex_unlock(&catalogue->lock);
}

static fmx_status fill(const struct kernel_order *order, fmx_error *error)
{
    const struct compiled_program *compiled = order->program;
    if (has_failed(compiled))
        return fail(error, compiled->error.status, "%s", compiled->error.message);
    for (cl_uint k = 0; k < compiled->kernel_count; k++) {
        if (strcmp(compiled->names[k], order->name) == 0) {
            *order->kernel = compiled->kernels[k];
            return FMX_OK;
        }
    }
    return fail(error, FMX_ERROR_DEVICE, "the driver has lost the kernel %s", order->name);
}

fmx_status catalogue_collect(struct loan *loan, fmx_error *error)
{
    wait_for(loan);
    fmx_status status = FMX_OK;
    for (size_t k = 0; !status && k < loan->count; k++)
        status = fill(&loan->orders[k], error);
    return status;
}

/* With the lock held. */
static void release_idle(struct catalogue *catalogue, size_t kept)
{
    size_t idle = 0;
    for (struct compiled_program **link = &SLIST_FIRST(&catalogue->programs); *link;) {
        struct compiled_program *compiled = *link;
        if (compiled->loans || (!has_failed(compiled) && ++idle <= kept)) {
            link = &SLIST_NEXT(compiled, next);
        } else {
            *link = SLIST_NEXT(compiled, next);
            release(compiled);
        }
    }
}

/* No compile outlives its loans, so clients that are refused cannot pile them up. */
void catalogue_take_back(struct loan *loan)
{
    wait_for(loan);
    pthread_mutex_lock(&loan->catalogue->lock);
    while (loan->count)
        loan->orders[--loan->count].program->loans--;
    release_idle(loan->catalogue, MAX_IDLE_PROGRAMS);
    pthread_mutex_unlock(&loan->catalogue->lock);
}

void catalogue_init(struct catalogue *catalogue, const struct device *device)
{
    *catalogue = (struct catalogue){
        .device = device, .lock = PTHREAD_MUTEX_INITIALIZER, .compiled = PTHREAD_COND_INITIALIZER};
}

void catalogue_destroy(struct catalogue *catalogue)
{
    pthread_mutex_lock(&catalogue->lock);
    release_idle(catalogue, 0);
    pthread_mutex_unlock(&catalogue->lock);
}
