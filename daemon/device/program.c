/* Compiles OpenCL programs, through a cache of binaries on disk. */
#include "daemon/device/program.h"

#include "daemon/device/cache.h"
#include "daemon/device/compiler_process.h"
#include "daemon/log.h"
#include "proto/polling.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cl_int load(const struct program_request *request, cl_context context,
                   const struct program_binary *binary, cl_program *program)
{
    cl_int code = CL_SUCCESS;
    *program = clCreateProgramWithBinary(context, 1, &request->device->id, &binary->bytes,
                                         (const unsigned char **)&binary->data, NULL, &code);
    if (!code)
        code = clBuildProgram(*program, 1, &request->device->id, request->options, NULL, NULL);
    if (code && *program) {
        clReleaseProgram(*program);
        *program = NULL;
    }
    return code;
}

/* Empty if the driver has none to give. */
static struct program_binary binary_of(cl_program program)
{
    struct program_binary binary = {0};
    if (!clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof binary.bytes, &binary.bytes,
                          NULL) &&
        binary.bytes)
        binary.data = malloc(binary.bytes);
    if (binary.data &&
        clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary.data, &binary.data, NULL)) {
        free(binary.data);
        binary.data = NULL;
    }
    return binary;
}

static void log_compiler_output(const struct program_request *request, cl_program program,
                                enum log_level level)
{
    cl_device_id id = request->device->id;
    size_t length = 0;
    cl_int code = clGetProgramBuildInfo(program, id, CL_PROGRAM_BUILD_LOG, 0, NULL, &length);
    char *text = calloc(length + 1, 1), *rest = text;
    if (!code && text)
        code = clGetProgramBuildInfo(program, id, CL_PROGRAM_BUILD_LOG, length, text, NULL);
    log_write(level, "compiler, on %s: options %s", request->name, request->options);
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (*line)
            log_write(level, "compiler, on %s: %s", request->name, line);
    free(text);
    fmx_error lost;
    if (opencl_check(code, "asking for the compiler's output", &lost))
        log_write(level, "%s", lost.message);
}

static cl_int compile(const struct program_request *request, cl_context context,
                      cl_program *program)
{
    cl_int code = CL_SUCCESS;
    const char *source = request->source;
    cl_program made = clCreateProgramWithSource(context, 1, &source, NULL, &code);
    if (code)
        return code;
    code = clBuildProgram(made, 1, &request->device->id, request->options, NULL, NULL);
    if (code || request->device->compiler.logs_output)
        log_compiler_output(request, made, code ? LOG_LEVEL_ERROR : LOG_LEVEL_INFO);
    if (code)
        clReleaseProgram(made);
    else
        *program = made;
    return code;
}

fmx_status program_compile_binary(const struct program_request *request,
                                  struct program_binary *binary, fmx_error *error)
{
    *binary = (struct program_binary){};
    cl_int code = CL_SUCCESS;
    cl_context context = clCreateContext(nullptr, 1, &request->device->id, nullptr, nullptr, &code);
    if (code)
        return opencl_check(code, "opening the device", error);
    cl_program program = nullptr;
    code = compile(request, context, &program);
    if (!code) {
        *binary = binary_of(program);
        clReleaseProgram(program);
    }
    clReleaseContext(context);
    if (!code && !binary->data)
        return fail(error, FMX_ERROR_DEVICE, "the driver returned no binary of %s", request->name);
    return opencl_check(code, "compiling", error);
}

/* After a failure the caller compiles the program itself. A lasting cause, such as a full or
 * damaged driver cache, then recurs in the worker, where it is diagnosed and repaired. */
static bool compile_in_child(const struct program_request *request, cl_context context,
                             struct program_binary *binary, cl_program *program)
{
    fmx_error error;
    if (!compiler_process_run(request->device->compiler_process, request, binary, &error) &&
        !opencl_check(load(request, context, binary, program), "loading its binary", &error))
        return true;
    free(binary->data);
    log_write(LOG_LEVEL_WARNING, "the worker will compile %s itself: %s", request->name,
              error.message);
    return false;
}

/* Leaves in `binary` what another context can load, if the driver gives that. */
static cl_int load_or_compile(const struct program_request *request, cl_context context,
                              struct program_binary *binary, cl_program *program)
{
    const struct device *device = request->device;
    const char *const directory = device->cache_directory;
    const char *const parts[] = {request->source, request->options, device->info.name,
                                 device->info.platform, device->info.driver};
    const uint64_t key = cache_key(parts, sizeof parts / sizeof *parts);
    const uint64_t start = now_ns();
    if (directory && !device->compiler.logs_output)
        binary->data = cache_load(directory, key, &binary->bytes);
    if (binary->data) {
        fmx_error refusal;
        if (!opencl_check(load(request, context, binary, program), "loading it", &refusal)) {
            log_write(LOG_LEVEL_INFO, "kernel cache hit for %s", request->name);
            return CL_SUCCESS;
        }
        log_write(LOG_LEVEL_WARNING, "the binary of %s will be rebuilt: %s", request->name,
                  refusal.message);
    }
    free(binary->data);
    cl_int code = CL_SUCCESS;
    if (!device->compiler_process || !compile_in_child(request, context, binary, program)) {
        code = compile(request, context, program);
        *binary = !code && (directory || device->precompile_context) ? binary_of(*program)
                                                                     : (struct program_binary){};
    }
    if (directory && binary->data)
        cache_store(directory, key, binary->data, binary->bytes);
    if (!code)
        log_write(LOG_LEVEL_INFO, "kernel cache miss for %s: compiled in %.1f s", request->name,
                  seconds_since(start));
    return code;
}

static cl_int build(const struct program_request *request, cl_program *program)
{
    const struct device *device = request->device;
    struct program_binary binary = {0};
    cl_int code = load_or_compile(
        request, device->precompile_context ? device->precompile_context : device->context, &binary,
        program);
    if (!code && device->precompile_context) {
        clReleaseProgram(*program);
        *program = NULL;
        code = binary.data ? load(request, device->context, &binary, program)
                           : compile(request, device->context, program);
    }
    free(binary.data);
    return code;
}

fmx_status program_build(const struct device *device, const char *name, const char *source,
                         const char *options, cl_program *program, fmx_error *error)
{
    const struct compiler_settings *compiler = &device->compiler;
    /* NVIDIA's assembler then tells of registers and spills. */
    const char *const talk = device->profile.has_nvidia_compiler ? " -cl-nv-verbose" : "";
    char *all_options = NULL;
    *program = NULL;
    if (asprintf(&all_options, "%s%s%s", options, compiler->logs_output ? talk : " -w",
                 compiler->unoptimised ? " -cl-opt-disable" : "") < 0)
        return fail_out_of_memory(error);
    const cl_int code =
        build(&(struct program_request){device, name, source, all_options}, program);
    free(all_options);
    char action[FMX_MESSAGE_SIZE / 2];
    snprintf(action, sizeof action, "compiling the kernels for %s", name);
    return opencl_check(code, action, error);
}
