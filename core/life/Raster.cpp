#include "core/life/Raster.h"

#include <QRect>

#include <cmath>
#include <cstring>

namespace stonecell::life {
namespace {

quint8 shadeOf(double density)
{
    constexpr double faintest = 0.55;
    // Too large a square has an infinite population, and no density.
    return quint8(255 * (faintest + (1 - faintest) * (density <= 1 ? std::sqrt(density) : 1)));
}

/// Replaces each field of 2^shift bits by the number of them that are set.
template<int shift>
quint32 countFields(quint32 row)
{
    constexpr std::array masks{0x55555555U, 0x33333333U, 0x0f0f0f0fU, 0x00ff00ffU};
    for (int step = 0; step < shift; ++step)
        row = (row & masks[step]) + (row >> (1 << step) & masks[step]);
    return row;
}

template<int shift>
using LeafShades = std::array<std::array<quint8, (Quad::leafSide >> shift)>, (Quad::leafSide >> shift)>;

template<int shift>
LeafShades<shift> shadesOf(const Quad::Rows &rows)
{
    constexpr int side = 1 << shift;
    static const auto shadeOfCount = [] {
        std::array<quint8, side * side + 1> table{};
        for (int count = 1; count <= side * side; ++count)
            table[count] = shadeOf(double(count) / (side * side));
        return table;
    }();
    // Alternate fields are summed apart, which leaves each the room to carry.
    constexpr quint32 evenFields = std::array{0x55555555U, 0x33333333U, 0x0f0f0f0fU, 0x00ff00ffU, 0x0000ffffU}[shift];
    LeafShades<shift> shades;
    for (size_t y = 0; y < shades.size(); ++y) {
        std::array<quint64, 2> sums{};
        for (int part = 0; part < side; ++part) {
            const quint32 counts = countFields<shift>(rows[y * side + part]);
            sums[0] += counts & evenFields;
            sums[1] += counts >> side & evenFields;
        }
        for (size_t x = 0; x < shades.size(); ++x)
            shades[y][x] = shadeOfCount[sums[x % 2] >> (x / 2 * 2 * side) & firstCells(2 * side)];
    }
    return shades;
}

class Sampler
{
public:
    Sampler(Raster &raster, int shift) : m_raster(raster), m_shift(shift), m_area(QPoint(), raster.size) {}

    /// The corner is in tiles from the raster's own. Only the few squares that are larger than any screen need this.
    void sampleHuge(const QuadPtr &quad, const BigPoint &corner)
    {
        constexpr int modestLevels = 20;
        if (!quad)
            return;
        const int levels = std::max(quad->level() - m_shift, 0);
        const BigInt side = powerOfTwo(levels);
        if (corner.x >= m_area.width() || corner.y >= m_area.height() || corner.x + side <= 0 || corner.y + side <= 0)
            return;
        if (levels <= modestLevels) {
            sample(*quad, {int(corner.x.get_si()), int(corner.y.get_si())});
            return;
        }
        for (int which = 0; which < 4; ++which)
            sampleHuge(quad->children()[which], corner + BigPoint{which % 2 * side / 2, which / 2 * side / 2});
    }

private:
    void sample(const Quad &quad, QPoint corner)
    {
        if (quad.level() <= m_shift) {
            m_raster.row(corner.y())[corner.x()] = shadeOf(std::ldexp(quad.population(), -2 * m_shift));
        } else if (quad.isLeaf()) {
            constexpr std::array copiers{&Sampler::copyLeaf<0>, &Sampler::copyLeaf<1>, &Sampler::copyLeaf<2>,
                                         &Sampler::copyLeaf<3>, &Sampler::copyLeaf<4>};
            (this->*copiers[m_shift])(quad.rows(), corner);
        } else {
            const int half = 1 << (quad.level() - 1 - m_shift);
            for (int which = 0; which < 4; ++which) {
                const QPoint at = corner + QPoint(which % 2, which / 2) * half;
                const Quad *child = quad.children()[which].get();
                if (child && at.x() < m_area.width() && at.y() < m_area.height() && at.x() + half > 0
                    && at.y() + half > 0)
                    sample(*child, at);
            }
        }
    }

    template<int shift>
    void copyLeaf(const Quad::Rows &rows, QPoint corner)
    {
        const LeafShades<shift> shades = shadesOf<shift>(rows);
        const QRect shown = QRect(corner, QSize(int(shades.size()), int(shades.size()))) & m_area;
        for (int y = shown.top(); y <= shown.bottom(); ++y)
            std::memcpy(m_raster.row(y) + shown.left(), &shades[y - corner.y()][shown.left() - corner.x()],
                        shown.width());
    }

    Raster &m_raster;
    int m_shift;
    QRect m_area;
};

} // namespace

Raster::Raster(const CellTree &cells, const BigPoint &firstTile, int shift, QSize tiles)
    : size(tiles), shades(size_t(tiles.width()) * tiles.height())
{
    // The origin is a corner of four tiles, so the root must be at least that large.
    const int level = std::max(cells.level(), shift + 1);
    const BigInt half = powerOfTwo(level - 1 - shift);
    Sampler(*this, shift).sampleHuge(cells.rootAt(level), BigPoint{-half, -half} - firstTile);
}

} // namespace stonecell::life
