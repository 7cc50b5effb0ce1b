/* A flood of kernel variants cannot grow a worker. The compiler is a stand-in, being slow. */
#include "daemon/device/program.h"
#include "daemon/engine/catalogue.h"

#include <criterion/criterion.h>
#include <stdatomic.h>
#include <stdio.h>

static _Atomic int builds, kernels_alive;

fmx_status program_build(const struct device *device, const char *name, const char *source,
                         const char *options, cl_program *program, fmx_error *error)
{
    (void)device, (void)name, (void)source, (void)options, (void)error;
    *program = NULL;
    builds++;
    return FMX_OK;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, readability-non-const-parameter)
 */
cl_int clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels,
                                cl_uint *count)
{
    (void)program, (void)capacity;
    kernels[0] = malloc(1);
    *count = 1;
    kernels_alive++;
    return CL_SUCCESS;
}

cl_int clGetKernelInfo(cl_kernel kernel, cl_kernel_info what, size_t size, void *value,
                       size_t *length)
{
    (void)kernel, (void)what, (void)length;
    snprintf(value, size, "pairs");
    return CL_SUCCESS;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name, readability-non-const-parameter)
 */

cl_int clReleaseKernel(cl_kernel kernel)
{
    free(kernel);
    kernels_alive--;
    return CL_SUCCESS;
}

cl_int clReleaseProgram(cl_program program)
{
    (void)program;
    return CL_SUCCESS;
}

static cl_kernel borrow(struct loan *loan, int number)
{
    struct variant variant = {.kind = PROGRAM_PAIRS};
    snprintf(variant.definitions, VARIANT_SIZE, "-DN=%d", number);
    cl_kernel kernel = NULL;
    cr_assert_eq(catalogue_order(loan, &variant, "pairs", &kernel, NULL), FMX_OK);
    cr_assert_eq(catalogue_collect(loan, NULL), FMX_OK);
    return kernel;
}

Test(catalogue, keeps_what_is_in_use_and_the_latest_64)
{
    enum { FLOOD = 300 };
    static const struct device device;
    struct catalogue catalogue;
    catalogue_init(&catalogue, &device);
    struct loan kept = {.catalogue = &catalogue}, passing = kept;
    cl_kernel in_use = borrow(&kept, 0);
    for (int number = 1; number <= FLOOD; number++) {
        borrow(&passing, number);
        catalogue_take_back(&passing);
    }
    cr_expect_eq(kernels_alive, 1 + 64);
    cr_expect_eq(borrow(&passing, 0), in_use);
    catalogue_take_back(&passing);
    borrow(&passing, FLOOD - 63);
    cr_expect_eq(builds, 1 + FLOOD);
    catalogue_take_back(&passing);
    catalogue_take_back(&kept);
    catalogue_destroy(&catalogue);
    cr_expect_eq(kernels_alive, 0);
}
