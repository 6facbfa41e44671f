// Runs squares that are as many cells a side as a word has bits: 32 for tiles, and 64 for the hash engine.
//
// A square's rows are dealt out to its vectors like cards, so that each vector holds the rows beneath those of the one
// before. Only between the last and the first do lanes have to move. The top and the bottom are thus joined, and
// nothing comes in at the sides, so each generation spoils one more cell all round.

#if defined(STONECELL_SQUARE_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STONECELL_SQUARE_KERNEL_INL_H
#undef STONECELL_SQUARE_KERNEL_INL_H
#else
#define STONECELL_SQUARE_KERNEL_INL_H
#endif

#include "core/life/engines/FurtherPlanes-inl.h"
#include "core/life/engines/RuleKernel-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

template<class Word>
struct Square
{
    using Tag = hn::ScalableTag<Word>;
    using V = hn::Vec<Tag>;

    static constexpr size_t side = 8 * sizeof(Word);
    static constexpr size_t lanes = hn::MaxLanes(Tag());
    static constexpr size_t vectors = side / lanes;

    static constexpr size_t wordOfRow(size_t y) { return y % vectors * lanes + y / vectors; }

    /// Each lane gets the one so many further on, in a ring.
    template<size_t by>
    static HWY_INLINE V rotated(V vector)
    {
        if constexpr (by % lanes == 0) {
            return vector;
        } else {
            alignas(64) static constexpr auto sources = [] {
                std::array<hwy::MakeSigned<Word>, lanes> indexes{};
                for (size_t lane = 0; lane < lanes; ++lane)
                    indexes[lane] = (lane + by) % lanes;
                return indexes;
            }();
            return hn::TableLookupLanes(vector, hn::SetTableIndices(Tag(), sources.data()));
        }
    }

    template<size_t by>
    static HWY_INLINE Line<V> rotated(const Line<V> &line)
    {
        return {rotated<by>(line.left), rotated<by>(line.middle), rotated<by>(line.right), rotated<by>(line.ones),
                rotated<by>(line.twos)};
    }

    HWY_INLINE V load(size_t vector) const { return hn::Load(Tag(), &words[vector * lanes]); }
    HWY_INLINE void store(size_t vector, V rows) { hn::Store(rows, Tag(), &words[vector * lanes]); }

    /// The rows that lie so far beneath those of a vector, in a ring.
    template<size_t rows>
    HWY_INLINE V loadBeneath(size_t vector) const
    {
        const size_t source = vector + rows % vectors;
        return source < vectors ? rotated<rows / vectors>(load(source))
                                : rotated<rows / vectors + 1>(load(source - vectors));
    }

    HWY_INLINE Line<V> line(size_t vector) const
    {
        const V middle = load(vector);
        return lineOf(hn::Add(middle, middle), middle, hn::ShiftRight<1>(middle));
    }

    alignas(64) std::array<Word, side> words;
};

/// As many squares as a circuit takes at once, with all their planes.
template<class Word>
struct SquareBatch
{
    static constexpr size_t capacity = Circuit::blockWords * sizeof(quint64) / sizeof(Square<Word>);
    using Plane = std::array<Square<Word>, capacity>;

    /// The squares of a plane after so many generations. The further planes are stepped where they lie.
    Plane &plane(int index, int generations) { return planes[index == 0 ? generations % 2 : index + 1]; }

    template<class Kernels>
    HWY_INLINE void run(const CompiledRule &rule, const Kernels &kernels, size_t count, int generations)
    {
        constexpr size_t stride = capacity * Square<Word>::side;
        const auto wordsOf = [](Plane &squares) { return reinterpret_cast<Word *>(squares.data()); };
        for (int done = 0; done < generations; ++done) {
            Plane &before = plane(0, done);
            Plane &after = plane(0, done + 1);
            step(kernels[done % 2], before, after, count);
            if (rule.planeCount() > 1) {
                Word *further = wordsOf(plane(1, done));
                stepFurtherPlanes<Word>(rule, {wordsOf(before), wordsOf(after), further, stride, further, stride,
                                               count * Square<Word>::side});
            }
        }
    }

    std::array<Plane, CompiledRule::mostPlanes + 1> planes;

private:
    template<class Kernel>
    static HWY_INLINE void step(const Kernel &kernel, const Plane &before, Plane &after, size_t count)
    {
        using S = Square<Word>;
        for (size_t square = 0; square < count; ++square) {
            const auto first = before[square].line(0);
            const auto last = before[square].line(S::vectors - 1);
            auto above = S::template rotated<S::lanes - 1>(last);
            auto line = first;
#pragma GCC unroll 8
            for (size_t i = 0; i < S::vectors; ++i) {
                const auto below = i + 2 < S::vectors    ? before[square].line(i + 1)
                                   : i + 2 == S::vectors ? last
                                                         : S::template rotated<1>(first);
                if constexpr (takesBlocks<Kernel>)
                    kernel.take(square * S::vectors + i, above, line, below);
                else
                    after[square].store(i, kernel.next(above, line, below));
                above = line;
                line = below;
            }
        }
        if constexpr (takesBlocks<Kernel>)
            kernel.give(count * sizeof(S), after.data());
    }
};

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
