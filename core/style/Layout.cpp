#include "core/style/Layout.h"

#include "core/base/Limits.h"
#include "core/scene/Pixels.h"
#include "core/style/Boxes.h"
#include "core/style/Cascade.h"
#include "core/style/Look.h"

#include <QHash>

#include <cmath>
#include <span>

namespace stonecell {
namespace {

constexpr int noGlyph = -1;

/// What, besides its style, decides how an element in a cell looks.
struct Variation
{
    std::optional<QLineF> line;
    double textWidth = 0;
    std::optional<Color> authorColor;
    std::optional<Color> stateColor;

    bool operator==(const Variation &) const = default;
};

/// What a shared list of children drew the first time.
struct Descendants
{
    qsizetype first = 0; ///< of its placements
    qsizetype end = 0;
    int parentSource = 0;
    int count = 0;
};

/// The cells that a segment touches, with one to spare on each side for an arrowhead.
QRect cellsAround(const QLineF &line)
{
    const auto cellOf = [](QPointF point) { return QPoint(int(std::floor(point.x())), int(std::floor(point.y()))); };
    return QRect::span(cellOf(line.p1()), cellOf(line.p2())).adjusted(-1, -1, 1, 1);
}

QSize wholeCells(QSizeF size)
{
    return QSize(int(std::ceil(size.width())), int(std::ceil(size.height()))).expandedTo({1, 1});
}

int descendantCount(const Element &element)
{
    int count = int(element.children.size());
    for (const Element &child : element.children)
        count += descendantCount(child);
    return count;
}

/// Elements that each fill many cells come one after another, but a scene has its cells row by row.
void putInReadingOrder(QList<Placement> &placements)
{
    const auto place = [](const Placement &one) { return std::pair(one.cell.y(), one.cell.x()); };
    for (auto first = placements.begin(); first != placements.end();) {
        const auto end = std::find_if(first + 1, placements.end(),
                                      [first](const Placement &one) { return one.floats || first->floats; });
        if (!std::ranges::is_sorted(first, end, {}, place))
            std::ranges::stable_sort(first, end, {}, place);
        first = end;
    }
}

class Layout
{
public:
    explicit Layout(Cascade &cascade) : m_cascade(cascade) {}

    Scene run(const Element &root);

private:
    template<auto place, typename... Where>
    void placeChildren(const Element &parent, Cascade::StateId above, const Where &...where);
    void placeOnGrid(const Element &element, Cascade::StateId state);
    void placeInBox(const Element &element, Cascade::StateId state, const QRectF &parentBox);
    void addPiece(const Element &element, const Piece &piece, QSize size);
    void placeInCell(const Element &element, Cascade::StateId state, QPoint cell);
    void addFloating(const Element &element, QRect area, const QList<Shape> &shapes);
    int glyphInCell(const Element &element, Cascade::StateId state);
    int glyphFor(const Element &element, QSize size, const QList<Shape> &shapes);

    Cascade &m_cascade;
    Scene m_scene;
    bool m_isInReadingOrder = true;
    std::pair<int, int> m_lastPlace{std::numeric_limits<int>::min(), 0}; ///< row and column
    int m_source = 0;                                                    ///< the number of the element in hand
    std::vector<std::vector<std::pair<Variation, int>>> m_knownGlyphs;   ///< by state
    QHash<std::pair<Cascade::StateId, const Element *>, Descendants> m_knownDescendants;
};

/// Hands each child that is displayed to the member `place`. The others, with all that they hold, are only counted.
template<auto place, typename... Where>
void Layout::placeChildren(const Element &parent, Cascade::StateId above, const Where &...where)
{
    for (const Element &child : parent.children) {
        ++m_source;
        const Cascade::StateId state = m_cascade.enter(above, child);
        if (m_cascade.style(state).isDisplayed)
            (this->*place)(child, state, where...);
        else
            m_source += descendantCount(child);
    }
}

Scene Layout::run(const Element &root)
{
    const Cascade::StateId state = m_cascade.enter(Cascade::aboveRoot, root);
    const Style &style = m_cascade.style(state);
    m_scene.cellSize = style.cellSize;
    m_scene.padding = style.padding.cells(style.cellSize);
    m_scene.cornerRadius = style.borderRadius.cells(style.cellSize);
    m_scene.background = style.background;
    const Style &caption = m_cascade.style(m_cascade.enter(state, {.type = u"caption"_s}));
    m_scene.captionText = textShape(caption, caption.size.cells(style.cellSize), style.cellSize);
    if (const auto *grid = std::get_if<QRect>(&root.geometry)) {
        m_scene.grid = *grid;
        m_scene.background.image = style.drawnImage();
        if (root.stateColor && !m_cascade.isFilledByState(state))
            m_scene.background = {.color = *root.stateColor};
        m_scene.placements.reserve(4 * qsizetype(root.children.size()));
        m_knownDescendants.reserve(root.children.size() / 2);
        placeChildren<&Layout::placeOnGrid>(root, state);
        if (!m_isInReadingOrder)
            putInReadingOrder(m_scene.placements);
    } else {
        const QRectF box({}, boxOf(root, style, {}, style.cellSize).size().expandedTo({1, 1}));
        m_scene.extent = box.size();
        m_scene.grid = {{}, wholeCells(box.size())};
        // Boxes are placed against this image, so it must not stretch over a caption as a background would.
        if (const AttachmentPtr image = style.drawnImage())
            addPiece(root, {{}, {BoxShape{.box = box, .fill = {.image = image}}}}, m_scene.grid.size());
        placeChildren<&Layout::placeInBox>(root, state, box);
    }
    m_scene.cellSize = std::clamp(qRound(style.cellSize * style.magnification), 1, limits::cellPixels);
    return std::move(m_scene);
}

void Layout::placeInBox(const Element &element, Cascade::StateId state, const QRectF &parentBox)
{
    const Style &style = m_cascade.style(state);
    const QRectF box = boxOf(element, style, parentBox, m_scene.cellSize);
    if (const auto *line = std::get_if<QLineF>(&element.geometry)) {
        const QRect around = cellsAround(*line);
        addPiece(element,
                 {around.topLeft(), connectorShapes(style, line->translated(-around.topLeft()), m_scene.cellSize)},
                 around.size());
    } else {
        for (const Piece &piece : piecesOf(element, style, box, parentBox, m_scene.cellSize))
            addPiece(element, piece, wholeCells(box.size()));
    }
    placeChildren<&Layout::placeInBox>(element, state, box);
}

void Layout::addPiece(const Element &element, const Piece &piece, QSize size)
{
    // A page has three decimal places, and every back end must start from the same number.
    const QPointF position = QPointF((piece.position * 1000).toPoint()) / 1000;
    if (const int glyph = glyphFor(element, piece.text.isEmpty() ? size : QSize(1, 1), piece.shapes); glyph != noGlyph)
        m_scene.placements.append(
            {.glyph = glyph, .floats = true, .text = piece.text, .source = m_source, .position = position});
}

void Layout::placeOnGrid(const Element &element, Cascade::StateId state)
{
    if (const auto *cells = std::get_if<CellList>(&element.geometry)) {
        if (cells->isEmpty()) {
            m_source += descendantCount(element);
            return;
        }
        const std::pair place(cells->first().y(), cells->first().x());
        m_isInReadingOrder &= cells->size() == 1 && std::exchange(m_lastPlace, place) <= place;
        QList<Placement> &placements = m_scene.placements;
        const qsizetype first = placements.size();
        placeInCell(element, state, cells->first());
        const qsizetype end = placements.size();
        for (const QPoint cell : std::span(*cells).subspan(1)) {
            for (qsizetype layer = first; layer < end; ++layer)
                placements.emplaceBack(placements.at(layer)).cell = cell;
        }
        return;
    }
    const Style &style = m_cascade.style(state);
    if (const auto *area = std::get_if<QRect>(&element.geometry)) {
        addFloating(element, *area, latticeShapes(style, area->size(), m_scene.cellSize));
    } else if (const auto *line = std::get_if<QLineF>(&element.geometry)) {
        const QRect around = cellsAround(*line) & m_scene.grid;
        addFloating(element, around, connectorShapes(style, line->translated(-around.topLeft()), m_scene.cellSize));
    }
    placeChildren<&Layout::placeOnGrid>(element, state);
}

void Layout::placeInCell(const Element &element, Cascade::StateId state, QPoint cell)
{
    QList<Placement> &placements = m_scene.placements;
    if (const int glyph = glyphInCell(element, state); glyph != noGlyph) {
        QString text = m_cascade.style(state).isLowerCase ? element.text.toLower() : element.text;
        placements.append({.glyph = glyph, .cell = cell, .text = std::move(text), .source = m_source});
    }
    const bool isShared = !element.children.isEmpty() && !element.children.isDetached();
    const std::pair key{state, element.children.constData()};
    const Descendants known = isShared ? m_knownDescendants.value(key) : Descendants();
    if (known.count > 0) {
        for (qsizetype layer = known.first; layer < known.end; ++layer) {
            Placement &copy = placements.emplaceBack(placements.at(layer));
            copy.cell = cell;
            copy.source += m_source - known.parentSource;
        }
        m_source += known.count;
        return;
    }
    const int ownSource = m_source;
    const qsizetype first = placements.size();
    placeChildren<&Layout::placeInCell>(element, state, cell);
    if (isShared)
        m_knownDescendants.insert(key, {first, placements.size(), ownSource, m_source - ownSource});
}

void Layout::addFloating(const Element &element, QRect area, const QList<Shape> &shapes)
{
    if (const int glyph = glyphFor(element, area.size(), shapes); glyph != noGlyph)
        m_scene.placements.append({.glyph = glyph, .cell = area.topLeft(), .floats = true, .source = m_source});
}

int Layout::glyphInCell(const Element &element, Cascade::StateId state)
{
    const auto *line = std::get_if<QLineF>(&element.geometry);
    const Variation variation{line ? std::optional(*line) : std::nullopt,
                              element.text.isEmpty() ? 0 : textWidth(element.text), element.authorColor,
                              element.stateColor};
    if (state >= std::ssize(m_knownGlyphs))
        m_knownGlyphs.resize(state + 1);
    auto &known = m_knownGlyphs[state];
    for (const auto &[seen, glyph] : known) {
        if (seen == variation)
            return glyph;
    }

    Style style = m_cascade.style(state);
    if (element.authorColor)
        style.textColor = style.color = *element.authorColor;
    if (element.stateColor && !m_cascade.isFilledByState(state))
        style.background = {.color = *element.stateColor};
    QList<Shape> shapes = line ? gridLineShapes(style, *line, m_scene.cellSize) : bodyShapes(style, m_scene.cellSize);
    if (!element.text.isEmpty() && style.textColor.value_or(style.color).isVisible())
        shapes.append(textShape(style, style.size.cells(m_scene.cellSize) / variation.textWidth, m_scene.cellSize));
    return known.emplace_back(variation, glyphFor(element, {1, 1}, shapes)).second;
}

int Layout::glyphFor(const Element &element, QSize size, const QList<Shape> &shapes)
{
    const QString &name = element.nickname.isEmpty() ? element.type : element.nickname;
    return shapes.isEmpty() ? noGlyph : m_scene.glyphFor(name, size, shapes);
}

} // namespace

Scene layOut(const Element &root, const StyleSheet &sheet)
{
    Cascade cascade(sheet);
    return layOut(root, cascade);
}

Scene layOut(const Element &root, Cascade &cascade)
{
    return Layout(cascade).run(root);
}

} // namespace stonecell
