#include "core/life/engines/LeafKernel.h"

#include "core/life/engines/Targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/LeafKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/SquareKernel-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

using FourLeaves = Square<uint64_t>;

#if HWY_TARGET == HWY_SCALAR

constexpr size_t wordOfLeafRow(size_t y)
{
    return y;
}

HWY_INLINE void loadSquare(const LeavesToStep::Corners &corners, FourLeaves &square)
{
    for (size_t y = 0; y < FourLeaves::side; ++y)
        square.words[y] = uint64_t(corners[y / 32 * 2 + 1]->words[y % 32]) << 32 | corners[y / 32 * 2]->words[y % 32];
}

HWY_INLINE void storeMiddle(const FourLeaves &square, Leaf &middle)
{
    for (size_t y = 0; y < Leaf::side; ++y)
        middle.words[y] = uint32_t(square.words[y + 16] >> 16);
}

#else

// A leaf has half the lanes of each of the square's vectors, and half the bits of each lane.
using HalfWords = hn::Rebind<uint32_t, FourLeaves::Tag>;
using LeafRows = hn::Half<HalfWords>;
constexpr size_t leafLanes = FourLeaves::lanes / 2;

constexpr size_t wordOfLeafRow(size_t y)
{
    return y % FourLeaves::vectors * leafLanes + y / FourLeaves::vectors;
}

HWY_INLINE FourLeaves::V loadSide(const Leaf &north, const Leaf &south, size_t vector)
{
    return hn::PromoteTo(FourLeaves::Tag(),
                         hn::Combine(HalfWords(), hn::Load(LeafRows(), &south.words[vector * leafLanes]),
                                     hn::Load(LeafRows(), &north.words[vector * leafLanes])));
}

HWY_INLINE void loadSquare(const LeavesToStep::Corners &corners, FourLeaves &square)
{
    const auto [northWest, northEast, southWest, southEast] = corners;
    for (size_t i = 0; i < FourLeaves::vectors; ++i) {
        square.store(
            i, hn::Or(loadSide(*northWest, *southWest, i), hn::ShiftLeft<32>(loadSide(*northEast, *southEast, i))));
    }
}

HWY_INLINE void storeMiddle(const FourLeaves &square, Leaf &middle)
{
    for (size_t i = 0; i < FourLeaves::vectors; ++i) {
        const auto rows = hn::TruncateTo(HalfWords(), hn::ShiftRight<16>(square.loadBeneath<16>(i)));
        hn::Store(hn::LowerHalf(LeafRows(), rows), LeafRows(), &middle.words[i * leafLanes]);
    }
}

#endif

using LeafBatch = SquareBatch<uint64_t>;

HWY_NOINLINE void loadBatch(const LeavesToStep &job, size_t first, size_t count, LeafBatch &batch)
{
    const int planes = job.rule->planeCount();
    for (size_t i = 0; i < count; ++i) {
        for (int plane = 0; plane < planes; ++plane)
            loadSquare(job.squares[(first + i) * planes + plane], batch.plane(plane, 0)[i]);
    }
}

HWY_NOINLINE void storeBatch(const LeavesToStep &job, size_t first, size_t count, LeafBatch &batch)
{
    const int planes = job.rule->planeCount();
    for (size_t i = 0; i < count; ++i) {
        for (int plane = 0; plane < planes; ++plane)
            storeMiddle(batch.plane(plane, job.generations)[i], job.middles[(first + i) * planes + plane]);
    }
}

struct LeafLoop
{
    template<class Kernels>
    static void run(const Kernels &kernels, const LeavesToStep &job)
    {
        const size_t squares = job.squares.size() / job.rule->planeCount();
        LeafBatch batch;
        for (size_t first = 0; first < squares; first += LeafBatch::capacity) {
            const size_t count = std::min(LeafBatch::capacity, squares - first);
            loadBatch(job, first, count, batch);
            batch.run(*job.rule, kernels, count, job.generations);
            storeBatch(job, first, count, batch);
        }
    }
};

void stepLeavesHere(bool isOdd, const LeavesToStep &job)
{
    runWithKernels<LeafLoop>(*job.rule, isOdd, job);
}

std::array<quint8, Leaf::side> leafRowOrder()
{
    std::array<quint8, Leaf::side> order{};
    for (size_t y = 0; y < order.size(); ++y)
        order[y] = wordOfLeafRow(y);
    return order;
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stonecell::life {

HWY_EXPORT(stepLeavesHere);
HWY_EXPORT(leafRowOrder);

std::array<quint8, Leaf::side> Leaf::rowOrder()
{
    return HWY_DYNAMIC_DISPATCH(leafRowOrder)();
}

void stepLeaves(bool isOdd, const LeavesToStep &job)
{
    HWY_DYNAMIC_DISPATCH(stepLeavesHere)(isOdd, job);
}

} // namespace stonecell::life
#endif
