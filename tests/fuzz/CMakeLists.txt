add_library(fuzz_support STATIC fuzz.c)
target_link_libraries(fuzz_support PUBLIC forcemux_proto)

add_executable(write_frames write_frames.c)
target_link_libraries(write_frames PRIVATE fuzz_support forcemux_model)
add_custom_target(fuzzers DEPENDS write_frames)

# Other builds compile the targets too, so that they keep up with the code that they call.
function(add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 fuzzer "" "" "SOURCES;LIBRARIES")
    if(FORCEMUX_SANITIZE STREQUAL fuzzer)
        add_executable(fuzz_${name} fuzz_${name}.c ${fuzzer_SOURCES})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz_${name})
    else()
        list(FILTER fuzzer_SOURCES EXCLUDE REGEX ^/)
        add_library(fuzz_${name} OBJECT fuzz_${name}.c ${fuzzer_SOURCES})
    endif()
    target_link_libraries(fuzz_${name} PRIVATE fuzz_support ${fuzzer_LIBRARIES})
endfunction()

set(daemon ${PROJECT_SOURCE_DIR}/daemon)

add_fuzzer(frame)
add_fuzzer(xml SOURCES mutate_xml.c LIBRARIES forcemux_model)
add_fuzzer(config LIBRARIES forcemux_config)
add_fuzzer(request
    SOURCES mutate_request.c no_device.c ${daemon}/worker/inline_step.c ${daemon}/worker/instance.c
            ${daemon}/worker/memory_budget.c
    LIBRARIES forcemux_engine forcemux_daemon)
target_link_options(fuzz_request PRIVATE
    LINKER:--wrap=engine_resources
    LINKER:--wrap=catalogue_order,--wrap=fft_create,--wrap=clCreateBuffer)
