#include "core/life/formats/RleKernel.h"

#include "core/life/engines/Targets.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/formats/RleKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

qsizetype readPlainRunsHere(QByteArrayView, RowInHand &)
{
    return 0;
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::ScalableTag<uint8_t>;

/// Each lane has some cells in its lowest bits, and their number.
template<class Lane>
struct Pieces
{
    hn::Vec<hn::ScalableTag<Lane>> cells, lengths;
};

HWY_INLINE hn::Mask<Bytes> isEither(hn::Vec<Bytes> bytes, char one, char other)
{
    return hn::Or(hn::Eq(bytes, hn::Set(Bytes(), one)), hn::Eq(bytes, hn::Set(Bytes(), other)));
}

/// For each length up to 8, a byte with so many cells.
HWY_INLINE hn::Vec<Bytes> fullBytes(hn::Vec<Bytes> lengths)
{
    alignas(16) static constexpr std::array<uint8_t, 16> table{0, 1, 3, 7, 15, 31, 63, 127, 255};
    return hn::TableLookupBytes(hn::LoadDup128(Bytes(), table.data()), lengths);
}

/// Puts each second piece after the one before it, in a lane twice as wide.
template<class Wide, class Narrow>
HWY_INLINE Pieces<Wide> joinPairs(const Pieces<Narrow> &narrow)
{
    constexpr int half = 8 * sizeof(Narrow);
    const hn::ScalableTag<Wide> d;
    const auto low = hn::Set(d, Narrow(~Narrow()));
    const auto cells = hn::BitCast(d, narrow.cells);
    const auto lengths = hn::BitCast(d, narrow.lengths);
    auto later = hn::ShiftRight<half>(cells);
    // Few processors can shift lanes of 16 bits by different amounts.
    if constexpr (half == 8)
        later = hn::Mul(later, hn::Add(hn::And(hn::BitCast(d, fullBytes(narrow.lengths)), low), hn::Set(d, 1)));
    else
        later = hn::Shl(later, hn::And(lengths, low));
    return {hn::Or(hn::And(cells, low), later), hn::Add(hn::And(lengths, low), hn::ShiftRight<half>(lengths))};
}

/// A letter stands for one cell, and a digit for the others of its run, so each byte has its own cells.
qsizetype readPlainRunsHere(QByteArrayView text, RowInHand &row)
{
    const Bytes d;
    const hn::ScalableTag<uint64_t> words;
    const auto *bytes = reinterpret_cast<const uint8_t *>(text.data());
    quint64 *const cellsOfRow = row.words;
    auto filled = quint64(row.filled);
    quint64 word = cellsOfRow[filled / 64];
    qsizetype at = 0;
    for (intptr_t stop = -1; stop < 0 && at + qsizetype(hn::Lanes(d)) < text.size() && qint64(filled) < row.most;) {
        const auto own = hn::LoadU(d, bytes + at);
        const auto next = hn::LoadU(d, bytes + at + 1);
        const auto lives = isEither(own, 'o', 'A');
        const auto nextLives = isEither(next, 'o', 'A');
        const auto isCell = hn::Or(lives, isEither(own, 'b', '.'));
        const auto others = hn::Sub(own, hn::Set(d, '1'));
        const auto isCount = hn::And(hn::Lt(others, hn::Set(d, 9)), hn::Or(nextLives, isEither(next, 'b', '.')));
        stop = hn::FindFirstTrue(d, hn::Not(hn::Or(hn::Or(isCell, isCount), isEither(own, '\n', '\r'))));
        if (stop == 0)
            break;
        const size_t taken = stop < 0 ? hn::Lanes(d) : size_t(stop);
        at += qsizetype(taken);

        const auto lengths = hn::IfThenElseZero(
            hn::FirstN(d, taken), hn::IfThenElse(isCell, hn::Set(d, 1), hn::IfThenElseZero(isCount, others)));
        const auto cells = hn::IfThenElseZero(hn::Or(lives, hn::And(isCount, nextLives)), fullBytes(lengths));
        const auto joined =
            joinPairs<uint64_t>(joinPairs<uint32_t>(joinPairs<uint16_t>(Pieces<uint8_t>{cells, lengths})));
        std::array<uint64_t, hn::MaxLanes(words)> piece;
        std::array<uint64_t, hn::MaxLanes(words)> length;
        hn::StoreU(joined.cells, words, piece.data());
        hn::StoreU(joined.lengths, words, length.data());
        for (size_t i = 0; i < piece.size(); ++i) {
            const quint64 offset = filled % 64;
            word |= piece[i] << offset;
            cellsOfRow[filled / 64] = word;
            filled += length[i];
            // Without a branch, since when a word fills cannot be predicted.
            word = (word & ((offset + length[i]) / 64 - 1)) | piece[i] >> 1 >> (63 - offset);
        }
    }
    cellsOfRow[filled / 64] = word;
    row.filled = qint64(filled);
    return at;
}

#endif

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stonecell::life {

HWY_EXPORT(readPlainRunsHere);

qsizetype readPlainRuns(QByteArrayView text, RowInHand &row)
{
    return HWY_DYNAMIC_DISPATCH(readPlainRunsHere)(text, row);
}

} // namespace stonecell::life
#endif
