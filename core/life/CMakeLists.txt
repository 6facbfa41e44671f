stonecell_library(core_life OPTIMISE 2 USES core_jobs core_language core_style hwy::hwy PkgConfig::gmpxx TBB::tbb Threads::Threads EXCEPT publish/.*)
add_subdirectory(publish)

# Highway includes each kernel once for every instruction set. The kernels see the same cells as words of several types.
set(kernels engines/CircuitKernel.cpp engines/DenseKernel.cpp engines/LeafKernel.cpp engines/RangeKernel.cpp engines/TileKernel.cpp
    formats/RleKernel.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "-fno-strict-aliasing;$<$<CONFIG:Release>:-O3>")

# oneTBB has a function named emit.
set_source_files_properties(engines/Team.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS QT_NO_EMIT)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    set_source_files_properties(engines/Team.cpp PROPERTIES COMPILE_OPTIONS "-fno-sanitize=thread;-DSTONECELL_TSAN")
endif()

# Unoptimised and under the sanitizers, the engines are some two hundred times slower, and their tests time out.
target_compile_options(core_life PRIVATE $<$<CONFIG:Debug>:-O1>)
