#include "core/style/Layout.h"

#include "core/base/Limits.h"
#include "core/scene/Pixels.h"
#include "core/style/Boxes.h"
#include "core/style/Look.h"
#include "core/style/Stylist.h"

#include <cmath>
#include <span>

namespace stonecell {
namespace {

constexpr int noGlyph = -1;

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
    explicit Layout(Stylist &stylist) : m_stylist(stylist) {}

    Scene run(const Element &root);

private:
    template<auto place, typename... Where>
    void placeChildren(const Element &parent, Cascade::StateId above, const Where &...where);
    void placeOnGrid(const Element &element, Cascade::StateId state);
    void placeInBox(const Element &element, Cascade::StateId state, const QRectF &parentBox);
    void addPiece(const Element &element, const Piece &piece, QSize size);
    void placeInCell(const Element &element, Cascade::StateId state, QPoint cell);
    void addLayer(const Stylist::Layer &layer, QPoint cell);
    void addFloating(const Element &element, QRect area, const QList<Shape> &shapes);
    int glyphOf(const Stylist::Layer &layer);
    int glyphFor(const Element &element, QSize size, const QList<Shape> &shapes);

    Stylist &m_stylist;
    Cascade &m_cascade = m_stylist.cascade();
    const Element *m_root = nullptr;
    Scene m_scene;
    bool m_hasFloating = false;
    bool m_isInReadingOrder = true;
    std::pair<int, int> m_lastPlace{std::numeric_limits<int>::min(), 0}; ///< row and column
    int m_source = 0;                                                    ///< the number of the element in hand
    std::vector<int> m_glyphs;                                           ///< by look
};

/// Hands each child that is displayed to the member `place`. The others, with all that they hold, are only counted.
template<auto place, typename... Where>
void Layout::placeChildren(const Element &parent, Cascade::StateId above, const Where &...where)
{
    for (const Element &child : parent.children) {
        ++m_source;
        const Cascade::StateId state = &parent == m_root
                                           ? m_stylist.enterChild(above, &child - parent.children.constData(), child)
                                           : m_cascade.enter(above, child);
        if (m_cascade.style(state).isDisplayed)
            (this->*place)(child, state, where...);
        else
            m_source += descendantCount(child);
    }
}

Scene Layout::run(const Element &root)
{
    m_root = &root;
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
        m_stylist.start(m_scene.cellSize);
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
    if (const int look = m_stylist.lookOf(element, state); look != Stylist::noLook)
        addLayer(m_stylist.layerOf(element, state, look), cell);
    if (element.children.isEmpty())
        return;
    const Stylist::Drawing &drawing = m_stylist.within(element, state);
    for (const Stylist::Layer &layer : drawing.layers)
        addLayer(layer, cell);
    m_source += drawing.elementCount;
}

void Layout::addLayer(const Stylist::Layer &layer, QPoint cell)
{
    if (layer.look >= std::ssize(m_glyphs))
        m_glyphs.resize(layer.look + 1, noGlyph);
    int &glyph = m_glyphs[layer.look];
    if (glyph == noGlyph)
        glyph = glyphOf(layer);
    Placement &placement = m_scene.placements.emplaceBack(); // This is twice as quick as appending a whole one.
    placement.glyph = glyph;
    placement.cell = cell;
    placement.source = m_source + layer.source;
    if (!layer.text.isEmpty())
        placement.text = layer.text;
}

/// For a look that is new to the scene. Looks all differ, so only something that floats can have drawn the same.
int Layout::glyphOf(const Stylist::Layer &layer)
{
    const QList<Shape> &shapes = m_stylist.shapesOf(layer.look);
    if (m_hasFloating)
        return m_scene.glyphFor(layer.name, {1, 1}, shapes);
    m_scene.glyphs.append({.name = layer.name, .shapes = shapes});
    return int(m_scene.glyphs.size()) - 1;
}

void Layout::addFloating(const Element &element, QRect area, const QList<Shape> &shapes)
{
    m_hasFloating = true;
    if (const int glyph = glyphFor(element, area.size(), shapes); glyph != noGlyph)
        m_scene.placements.append({.glyph = glyph, .cell = area.topLeft(), .floats = true, .source = m_source});
}

int Layout::glyphFor(const Element &element, QSize size, const QList<Shape> &shapes)
{
    return shapes.isEmpty() ? noGlyph : m_scene.glyphFor(glyphName(element), size, shapes);
}

} // namespace

Scene layOut(const Element &root, const StyleSheet &sheet)
{
    Stylist stylist(sheet);
    return layOut(root, stylist);
}

Scene layOut(const Element &root, Stylist &stylist)
{
    return Layout(stylist).run(root);
}

} // namespace stonecell
