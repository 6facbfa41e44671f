#include "core/life/engines/PiecewiseEngine.h"

#include "core/life/engines/DenseEngine.h"
#include "core/life/engines/Recurrence.h"

namespace stonecell::life {
namespace {

constexpr qint64 shortestPiece = 64;

template<typename Visit>
void forEachNeighbourOutside(Point cell, const Rect &area, Visit visit)
{
    for (int i = 0; i < 9; ++i) {
        if (const Point neighbour = cell + Point{i % 3 - 1, i / 3 - 1}; !area.contains(neighbour))
            visit(neighbour);
    }
}

} // namespace

PiecewiseEngine::PiecewiseEngine(const Pattern &pattern, const EngineOptions &options)
    : Engine(pattern), m_pattern(pattern), m_options(options)
{}

Result<void> PiecewiseEngine::advance(const BigInt &generations, const Job &job)
{
    const BigInt end = m_generation + generations;
    Recurrence recurrence;
    while (m_generation < end && !m_pattern.cells.isEmpty()) {
        const BigRect bounds = m_pattern.cells.bounds();
        const std::optional<Piece> dense = densePiece(bounds, end - m_generation);
        if (!dense && m_options.kind == EngineKind::Dense)
            return outOfMemory(m_options);
        const Piece piece = dense ? *dense : planePiece(bounds, end - m_generation);
        const Result<EnginePtr> engine = makeEngine(piece.start, m_options);
        if (!engine)
            return failure(engine);
        Result<void> result = (*engine)->advance(piece.generations, job.until([&] {
            m_generation = (*engine)->generation();
            m_pieceBytes = (*engine)->bytesUsed();
            return false;
        }));

        const CellPlanes cells = (*engine)->cells().translated(-piece.offset);
        m_pattern.cells = cells.within(m_pattern.onGrid(cells.bounds()));
        m_generation = m_pattern.generation = (*engine)->generation();
        if (!result || job.isCancelled())
            return result;
        m_generation += recurrence.skippable(m_pattern.cells, m_generation, end - m_generation);
        m_pattern.generation = m_generation;
    }
    m_generation = m_pattern.generation = end;
    return {};
}

std::optional<PiecewiseEngine::Piece> PiecewiseEngine::densePiece(const BigRect &bounds, const BigInt &wanted) const
{
    const Grid &grid = m_pattern.grid;
    const BigInt length = std::max<BigInt>(grid.width ? 0 : bounds.width(), grid.height ? 0 : bounds.height());
    if (length > big(limits::lifeGridSide / 2))
        return std::nullopt;
    const qint64 margin = *toInt64(std::min<BigInt>(wanted, length / 8 + 4 * big(shortestPiece)));
    Piece piece{m_pattern, grid.isFinite() ? wanted : big(margin)};
    if (grid.width == 0) {
        piece.start.grid.width = *toInt64(bounds.width()) + 2 * margin + 2;
        piece.offset.x = -bounds.centre().x;
    }
    if (grid.height == 0) {
        piece.start.grid.height = *toInt64(bounds.height()) + 2 * margin + 2;
        piece.offset.y = -bounds.centre().y;
    }
    if (m_options.kind != EngineKind::Dense && !DenseEngine::suits(piece.start, m_options))
        return std::nullopt;
    piece.start.cells = m_pattern.cells.translated(piece.offset);
    return piece;
}

PiecewiseEngine::Piece PiecewiseEngine::planePiece(const BigRect &bounds, const BigInt &wanted) const
{
    const Grid &grid = m_pattern.grid;
    const BigRect area = big(grid.area());
    BigInt clearance = wanted;
    if (grid.width > 0)
        clearance = std::min<BigInt>({clearance, bounds.left - area.left, area.right - bounds.right});
    if (grid.height > 0)
        clearance = std::min<BigInt>({clearance, bounds.top - area.top, area.bottom - bounds.bottom});

    // Only on a plain torus does the copy go on as its original does.
    const qint64 margin =
        grid.isPlainTorus() ? std::min({shortestPiece, grid.area().width(), grid.area().height()}) : 1;
    Piece piece{m_pattern, std::min(wanted, std::max(clearance, big(margin)))};
    piece.start.grid = {};
    if (piece.generations > clearance)
        piece.start.cells = m_pattern.cells | (grid.isPlainTorus() ? copiesAcrossSeams(margin) : rim());
    return piece;
}

CellPlanes PiecewiseEngine::copiesAcrossSeams(qint64 margin) const
{
    const Grid &grid = m_pattern.grid;
    const BigRect wider =
        m_pattern.onGrid(m_pattern.cells.bounds().grownBy(big(limits::lifeGridSide))).grownBy(big(margin));
    CellPlanes copies;
    for (const qint64 dy : {-grid.height, qint64(0), grid.height}) {
        for (const qint64 dx : {-grid.width, qint64(0), grid.width}) {
            const BigPoint offset = big(Point{dx, dy});
            if (dx != 0 || dy != 0)
                copies = copies | m_pattern.cells.within(wider.translated(-offset)).translated(offset);
        }
    }
    return copies;
}

CellPlanes PiecewiseEngine::rim() const
{
    QList<CellTree> planes;
    for (int bit = 0; bit < m_pattern.cells.planeCount(); ++bit)
        planes.append(rimOf(m_pattern.cells.plane(bit)));
    return CellPlanes(planes);
}

/// The live cells that are seen just outside the grid. Seeing is mutual, so a live cell on the border shows beside
/// whichever cells it sees itself.
Cells PiecewiseEngine::rimOf(const CellTree &plane) const
{
    const Grid &grid = m_pattern.grid;
    Cells rim;
    if (grid.shape == Grid::Shape::Plane)
        return rim;
    const Rect area = grid.area();
    const CellTree border = plane ^ plane.within(big(area.grownBy(-1)));
    border.flattened().value_or(Cells()).forEachRun([&](Point cell, qint64 length) {
        for (; length > 0; --length, ++cell.x) {
            forEachNeighbourOutside(cell, area, [&](Point outside) {
                forEachNeighbourOutside(*grid.seenAt(outside), area, [&](Point place) {
                    if (grid.seenAt(place) == cell)
                        rim.set(place, true);
                });
            });
        }
    });
    return rim;
}

} // namespace stonecell::life
