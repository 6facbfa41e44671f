#include "core/life/Quad.h"

namespace stonecell::life {

QuadPtr Quad::leaf(const Rows &rows)
{
    // Unlike std::popcount, this is no call on a processor that may lack the instruction, and it runs on vectors.
    uint population = 0;
    for (quint32 cells : rows) {
        cells -= cells >> 1 & 0x55555555;
        cells = (cells & 0x33333333) + (cells >> 2 & 0x33333333);
        cells = (cells + (cells >> 4)) & 0x0f0f0f0f;
        cells += cells >> 8;
        population += (cells + (cells >> 16)) & 0xff;
    }
    if (population == 0)
        return nullptr;
    auto leaf = std::make_shared<detail::LeafQuad>();
    leaf->cells = rows;
    leaf->m_population = population;
    leaf->m_leafCount = 1;
    return leaf;
}

QuadPtr Quad::join(Children children)
{
    if (children == Children())
        return nullptr;
    auto branch = std::make_shared<detail::BranchQuad>();
    for (const QuadPtr &child : children) {
        if (child) {
            branch->m_level = child->m_level + 1;
            branch->m_population += child->m_population;
            branch->m_leafCount += child->m_leafCount;
        }
    }
    branch->quarters = std::move(children);
    return branch;
}

const QuadPtr &childOf(const QuadPtr &quad, int corner)
{
    return quad ? quad->children()[corner] : quad;
}

const Quad::Rows &rowsOf(const QuadPtr &leaf)
{
    static constexpr Quad::Rows empty{};
    return leaf ? leaf->rows() : empty;
}

} // namespace stonecell::life
