#pragma once

#include <QtGlobal>

#include <array>
#include <memory>

namespace stonecell::life {

class Quad;
/// Null for an empty square of any size.
using QuadPtr = std::shared_ptr<const Quad>;

enum Corner { NorthWest, NorthEast, SouthWest, SouthEast };

/// A square of 2^level cells a side, with at least one alive: a leaf of cells, or four smaller squares. It never
/// changes, so any number of trees and threads can share it.
class Quad
{
public:
    static constexpr int leafLevel = 5;
    static constexpr int leafSide = 1 << leafLevel;
    /// The lowest bit is the leftmost cell.
    using Rows = std::array<quint32, leafSide>;
    using Children = std::array<QuadPtr, 4>;

    static QuadPtr leaf(const Rows &rows);
    static QuadPtr join(Children children);

    /// Whether squares with so many leaves are only a short way down to one. Nearly all those of a scattered pattern
    /// are, and remembering what was made of them costs more than making it again.
    static bool isLonePath(double leafCount, int level) { return leafCount <= 1 && level > leafLevel && level <= 64; }

    int level() const { return m_level; }
    bool isLeaf() const { return m_level == leafLevel; }
    /// Exact up to 2^53.
    double population() const { return m_population; }
    /// The leaves that it would have if none were shared.
    double leafCount() const { return m_leafCount; }

    const Rows &rows() const;
    const Children &children() const;

protected:
    Quad() = default;

    int m_level = leafLevel;
    double m_population = 0;
    double m_leafCount = 0;
};

namespace detail {

struct LeafQuad : Quad
{
    Rows cells;
};

struct BranchQuad : Quad
{
    Children quarters;
};

} // namespace detail

inline const Quad::Rows &Quad::rows() const
{
    return static_cast<const detail::LeafQuad *>(this)->cells;
}

inline const Quad::Children &Quad::children() const
{
    return static_cast<const detail::BranchQuad *>(this)->quarters;
}

/// These take an empty square too.
const QuadPtr &childOf(const QuadPtr &quad, int corner);
const Quad::Rows &rowsOf(const QuadPtr &leaf);

template<typename MakeChild>
QuadPtr joinEach(MakeChild make)
{
    return Quad::join({make(NorthWest), make(NorthEast), make(SouthWest), make(SouthEast)});
}

template<typename MakeRow>
QuadPtr leafOf(MakeRow make)
{
    Quad::Rows rows;
    for (int y = 0; y < Quad::leafSide; ++y)
        rows[y] = make(y);
    return Quad::leaf(rows);
}

/// Lets a recursion over a tree work out each distinct square only once. The memo is a QHash.
template<typename Memo, typename Make>
typename Memo::mapped_type memoised(Memo &memo, const typename Memo::key_type &key, Make make)
{
    if (const auto found = memo.constFind(key); found != memo.cend())
        return *found;
    typename Memo::mapped_type made = make();
    memo.insert(key, made);
    return made;
}

} // namespace stonecell::life
