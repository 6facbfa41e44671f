#include "core/style/Layout.h"

#include "core/scene/Picture.h"
#include "core/style/Cascade.h"
#include "core/style/Look.h"

#include <cmath>
#include <unordered_map>

namespace stonecell {
namespace {

constexpr int noGlyph = -1;

/// What, besides its style, decides how an element in a cell looks.
struct Variation
{
    std::optional<QLineF> line;
    double textWidth = 0;
    std::optional<Color> authorColor;

    bool operator==(const Variation &) const = default;
};

/// The cells that a segment touches, with one to spare on each side for an arrowhead.
QRect cellsAround(const QLineF &line)
{
    const auto cellOf = [](QPointF point) { return QPoint(int(std::floor(point.x())), int(std::floor(point.y()))); };
    return QRect::span(cellOf(line.p1()), cellOf(line.p2())).adjusted(-1, -1, 1, 1);
}

class Layout
{
public:
    explicit Layout(const StyleSheet &sheet) : m_cascade(sheet) {}

    Scene run(const Element &root);

private:
    void placeOnGrid(const Element &element, Cascade::StateId parent);
    void collectLayers(const Element &element, Cascade::StateId state);
    void addFloating(const Element &element, QRect area, const QList<Shape> &shapes);
    int glyphInCell(const Element &element, Cascade::StateId state);
    int glyphFor(const Element &element, QSize size, const QList<Shape> &shapes);
    void skip(const Element &element);

    Cascade m_cascade;
    Scene m_scene;
    int m_source = 0;          ///< the number of the element in hand
    QList<Placement> m_layers; ///< of the cell in hand
    std::unordered_map<Cascade::StateId, std::vector<std::pair<Variation, int>>> m_knownGlyphs;
};

Scene Layout::run(const Element &root)
{
    const Cascade::StateId state = m_cascade.enter(Cascade::aboveRoot, root);
    const Style &style = m_cascade.style(state);
    m_scene.grid = std::get<QRect>(root.geometry);
    m_scene.cellSize = style.cellSize;
    m_scene.padding = style.padding.cells(style.cellSize);
    m_scene.cornerRadius = style.borderRadius.cells(style.cellSize);
    m_scene.background = style.background;
    const Style &caption = m_cascade.style(m_cascade.enter(state, {.type = u"caption"_s}));
    m_scene.captionText = textShape(caption, 1, style.cellSize);
    for (const Element &child : root.children)
        placeOnGrid(child, state);
    return std::move(m_scene);
}

void Layout::placeOnGrid(const Element &element, Cascade::StateId parent)
{
    ++m_source;
    const Cascade::StateId state = m_cascade.enter(parent, element);
    const Style &style = m_cascade.style(state);
    if (!style.isDisplayed) {
        skip(element);
        return;
    }

    if (const auto *cells = std::get_if<CellList>(&element.geometry)) {
        m_layers.clear();
        collectLayers(element, state);
        for (const QPoint cell : *cells) {
            for (const Placement &layer : std::as_const(m_layers))
                m_scene.placements.emplaceBack(layer).cell = cell;
        }
        return;
    }
    if (const auto *area = std::get_if<QRect>(&element.geometry)) {
        addFloating(element, *area, latticeShapes(style, area->size(), m_scene.cellSize));
    } else if (const auto *line = std::get_if<QLineF>(&element.geometry)) {
        const QRect around = cellsAround(*line) & m_scene.grid;
        addFloating(element, around, connectorShapes(style, line->translated(-around.topLeft()), m_scene.cellSize));
    }
    for (const Element &child : element.children)
        placeOnGrid(child, state);
}

void Layout::collectLayers(const Element &element, Cascade::StateId state)
{
    const Style &style = m_cascade.style(state);
    if (!style.isDisplayed) {
        skip(element);
        return;
    }
    if (const int glyph = glyphInCell(element, state); glyph != noGlyph) {
        const QString text = style.isLowerCase ? element.text.toLower() : element.text;
        m_layers.append({.glyph = glyph, .text = text, .source = m_source});
    }
    for (const Element &child : element.children) {
        ++m_source;
        collectLayers(child, m_cascade.enter(state, child));
    }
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
                              element.text.isEmpty() ? 0 : textWidth(element.text), element.authorColor};
    auto &known = m_knownGlyphs[state];
    for (const auto &[seen, glyph] : known) {
        if (seen == variation)
            return glyph;
    }

    Style style = m_cascade.style(state);
    style.color = element.authorColor.value_or(style.color);
    QList<Shape> shapes = line ? gridLineShapes(style, *line, m_scene.cellSize) : bodyShapes(style, m_scene.cellSize);
    if (!element.text.isEmpty() && style.color.isVisible())
        shapes.append(textShape(style, variation.textWidth, m_scene.cellSize));
    return known.emplace_back(variation, glyphFor(element, {1, 1}, shapes)).second;
}

int Layout::glyphFor(const Element &element, QSize size, const QList<Shape> &shapes)
{
    if (shapes.isEmpty())
        return noGlyph;
    QList<Glyph> &glyphs = m_scene.glyphs;
    const auto same =
        std::ranges::find_if(glyphs, [&](const Glyph &glyph) { return glyph.size == size && glyph.shapes == shapes; });
    const int index = int(same - glyphs.begin());
    if (index == glyphs.size())
        glyphs.append({element.nickname.isEmpty() ? element.type : element.nickname, size, shapes});
    return index;
}

/// Counts the descendants of a hidden element, so that later ones keep their numbers.
void Layout::skip(const Element &element)
{
    for (const Element &child : element.children) {
        ++m_source;
        skip(child);
    }
}

} // namespace

Scene layOut(const Element &root, const StyleSheet &sheet)
{
    return Layout(sheet).run(root);
}

} // namespace stonecell
