add_library(mishaps MODULE mishaps.c)
set_target_properties(mishaps PROPERTIES C_VISIBILITY_PRESET default)
target_link_libraries(mishaps PRIVATE ${CMAKE_DL_LIBS})

add_library(fault_support STATIC bare.c daemon.c process.c rank.c scratch.c wire.c)
target_compile_definitions(fault_support PUBLIC
    PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" SOURCES="${PROJECT_SOURCE_DIR}"
    MISHAPS="$<TARGET_FILE:mishaps>")
add_dependencies(fault_support mishaps)
target_link_libraries(fault_support PUBLIC forcemux test_support)

foreach(name admission clients config daemon endurance exhaustion fairness limits workers
             leftovers library protocol run sharing status)
    add_executable(test_faults_${name} test_${name}.c)
    target_link_libraries(test_faults_${name} PRIVATE fault_support)
    add_test(NAME faults.${name} COMMAND test_faults_${name} --jobs 2
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    # See skip_test in process.h.
    set_property(TEST faults.${name} PROPERTY SKIP_REGULAR_EXPRESSION
        " is skipped: .*Failing: 0 [|] Crashing: 0")
endforeach()
# In one program, so that those which wait for a deadline run beside those which compile.
target_sources(test_faults_workers PRIVATE test_caches.c test_hangs.c)
target_sources(test_faults_sharing PRIVATE test_compiler_process.c)
target_compile_definitions(test_faults_admission PRIVATE MOCK_SYSFS="$<TARGET_FILE:mock_sysfs>")
add_dependencies(test_faults_admission mock_sysfs)
