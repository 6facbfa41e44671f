#include "core/life/Quad.h"

#include <QtAlgorithms>

namespace stonecell::life {

QuadPtr Quad::leaf(const Rows &rows)
{
    uint population = 0;
    for (size_t y = 0; y < rows.size(); y += 2) {
        if (const quint64 pair = quint64(rows[y]) << 32 | rows[y + 1])
            population += qPopulationCount(pair);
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
