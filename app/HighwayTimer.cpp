// While the shared library of Highway 1.0 is loaded, it measures its clock, which is a third of the time that Stonecell
// takes to start. Only Highway's own benchmarks use the answer, so the program gives one in its place.

#include <hwy/highway.h>

#if defined(__ELF__) && defined(HWY_SHARED_DEFINE) && HWY_MAJOR == 1 && HWY_MINOR == 0

#include <hwy/nanobenchmark.h>

[[gnu::visibility("default")]] uint64_t hwy::platform::TimerResolution()
{
    return 1;
}

#endif
