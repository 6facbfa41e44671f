#pragma once

// Include this before Highway. The kernels keep vectors in structs, which the sizeless vectors of SVE and RISC-V do not
// allow; those processors use NEON or plain code instead. SSE4 adds nothing to SSSE3 for logic on bits.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
