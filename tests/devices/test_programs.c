/* Programs are cached by all that they depend on, and see the shared structs as the host does. */
#include "daemon/device/cache.h"
#include "daemon/device/fft.h"
#include "daemon/device/program.h"
#include "daemon/device/shelf.h"
#include "kernels/layout.h"
#include "tests/faults/process.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FAULT_SUITE(programs);

static struct device device;
static fmx_error error;

static void open_device(void)
{
    cr_assert_eq(device_open(&device, 0, NULL, "own/cache", (struct compiler_settings){0}, &error),
                 FMX_OK, "%s", error.message);
}

static void start_log(void)
{
    const int log = creat("log", S_IRWXU);
    cr_assert(log >= 0 && dup2(log, STDERR_FILENO) >= 0 && close(log) == 0);
}

/* Runs the kernel `answer` on one work item. The file `log` then has what building it logged. */
static void run(const char *source, const char *options, cl_uint *values, size_t bytes)
{
    start_log();
    cl_program program;
    cr_assert_eq(program_build(&device, "a test", source, options, &program, &error), FMX_OK, "%s",
                 file_text("log"));
    cl_kernel kernel = clCreateKernel(program, "answer", NULL);
    cl_mem buffer = clCreateBuffer(device.context, CL_MEM_WRITE_ONLY, bytes, NULL, NULL);
    cr_assert(
        !clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer) &&
        !clEnqueueTask(device.setup_queue, kernel, 0, NULL, NULL) &&
        !clEnqueueReadBuffer(device.setup_queue, buffer, CL_TRUE, 0, bytes, values, 0, NULL, NULL));
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
}

#define GIVING(value) \
    "#warning Mind the gap.\nkernel void answer(global uint *a) { *a = " value "; }"

static void expect_run(const char *source, const char *options, cl_uint expected, const char *words)
{
    cl_uint value = 0;
    run(source, options, &value, sizeof value);
    cr_expect_eq(value, expected);
    expect_text(file_text("log"), words);
}

Test(programs, the_key_has_source_options_device_and_driver)
{
    open_device();
    expect_run(GIVING("N"), "-DN=1", 1, "kernel cache miss for a test");
    cr_expect_null(strstr(file_text("log"), "compiler"));
    expect_run(GIVING("N"), "-DN=1", 1, "kernel cache hit for a test");
    expect_run(GIVING("N"), "-DN=2", 2, "miss");
    expect_run(GIVING("N + 2"), "-DN=1", 3, "miss");
    device.info.name[0]++;
    expect_run(GIVING("N"), "-DN=1", 1, "miss");
    device.info.driver[0]++;
    expect_run(GIVING("N"), "-DN=1", 1, "miss");
    cr_expect_eq(directory_size("own/cache"), 5, "no draft is left");
    device.compiler.logs_output = true;
    for (int k = 0; k < 2; k++)
        expect_run(GIVING("N"), "-DN=1", 1, "Mind the gap.");
    device_close(&device);
}

Test(programs, one_that_is_precompiled_in_another_context_runs_in_ours)
{
    open_device();
    if (!device.precompile_context)
        device.precompile_context = clCreateContext(NULL, 1, &device.id, NULL, NULL, NULL);
    expect_run(GIVING("N"), "-DN=1", 1, "miss");
    expect_run(GIVING("N"), "-DN=1", 1, "hit");
    free(device.cache_directory);
    device.cache_directory = NULL;
    expect_run(GIVING("N"), "-DN=1", 1, "miss");
    device_close(&device);
}

Test(programs, plans_of_one_grid_share_theirs)
{
    open_device();
    for (int plan = 0; plan < 2; plan++) {
        struct fft fft;
        start_log();
        cr_assert_eq(fft_create(&fft, &device, &vkfft_library, (int32_t[]){8, 8, 8}, &error),
                     FMX_OK, "%s", error.message);
        fft_destroy(&fft);
        cr_expect_eq(strstr(file_text("log"), "for vkfft") != NULL, plan == 0, "%s",
                     file_text("log"));
    }
    device_close(&device);
}

static cl_uint references_to(cl_program program)
{
    cl_uint count = 0;
    cr_assert_eq(clGetProgramInfo(program, CL_PROGRAM_REFERENCE_COUNT, sizeof count, &count, NULL),
                 CL_SUCCESS);
    return count;
}

Test(programs, a_full_shelf_lets_go_of_what_was_used_longest_ago)
{
    open_device();
    const char *source = GIVING("1");
    cl_program program = clCreateProgramWithSource(device.context, 1, &source, NULL, NULL);
    struct shelf *shelf = shelf_create();
    for (uint64_t key = 1; key <= SHELF_PROGRAMS; key++)
        shelf_add(shelf, key, program);
    cr_expect_eq(clReleaseProgram(shelf_find(shelf, 1)), CL_SUCCESS);
    shelf_add(shelf, SHELF_PROGRAMS + 1, program);
    shelf_add(shelf, 9, program);
    cr_expect_null(shelf_find(shelf, 2));
    cr_expect_eq(clReleaseProgram(shelf_find(shelf, 1)), CL_SUCCESS);
    cr_expect_eq(references_to(program), 1 + SHELF_PROGRAMS);
    shelf_destroy(shelf);
    cr_expect_eq(references_to(program), 1);
    clReleaseProgram(program);
    device_close(&device);
}

static bool holds(uint64_t key)
{
    size_t bytes = 0;
    unsigned char *binary = cache_load("cache", key, &bytes);
    const bool found = binary && bytes == 3 && memcmp(binary, "a\0b", 3) == 0;
    free(binary);
    return found;
}

Test(programs, a_full_cache_loses_what_was_used_longest_ago_and_nothing_else)
{
    cache_store("cache", 1, "a\0b", 3);
    cache_store("cache", 2, "a\0b", 3);
    expect_command("cd cache; touch -d '-3 days' *; truncate -s 1G 00000000000000aa.bin;"
                   "touch -d '-2 days' *aa.bin; touch -d '-9 days' not-a-cache-file.bin",
                   0, "");
    cr_expect(holds(1));
    cache_store("cache", 3, "a\0b", 3);
    cr_expect(holds(1) && !holds(2) && holds(3));
    cr_expect_eq(directory_size("cache"), 3);
    expect_command("truncate -s -1 cache/*3.bin", 0, "");
    cr_expect_not(holds(3));
}

Test(programs, the_drivers_cache_moves_in_unless_it_has_a_place)
{
    unsetenv("CUDA_CACHE_PATH");
    cache_house_driver("");
    cache_house_driver("/dev/null/cache");
    cr_expect_null(getenv("CUDA_CACHE_PATH"));
    cache_house_driver("cache");
    cache_house_driver("other");
    cr_expect_str_eq(getenv("CUDA_CACHE_PATH"), "cache/nvidia");
}

/* layout_facts.h has FACT(expression) for each struct's size, and each field's offset and size. */
Test(programs, shared_structs_have_one_layout)
{
    static const struct {
        const char *expression;
        size_t value;
    } facts[] = {
#define FACT(...) {#__VA_ARGS__, __VA_ARGS__},
#include "tests/devices/layout_facts.h"
    };
    enum { COUNT = sizeof facts / sizeof *facts };
    cr_assert_gt(COUNT, 300);
    open_device();
    char *options = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&options, &length);
    profile_write_options(&device.profile, text);
    fputs(" -I" SOURCES " -I" BINARIES, text);
    fclose(text);
    cl_uint values[COUNT];
    run("#include \"kernels/layout.h\"\n"
        "#define FACT(...) *next++ = __VA_ARGS__;\n"
        "kernel void answer(global uint *next) {\n"
        "#include \"tests/devices/layout_facts.h\"\n"
        "}",
        options, values, sizeof values);
    for (int k = 0; k < COUNT; k++)
        cr_expect_eq(values[k], facts[k].value, "%s is %u on the device and %zu on the host",
                     facts[k].expression, values[k], facts[k].value);
    free(options);
    device_close(&device);
}
