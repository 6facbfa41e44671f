#include "core/style/Stylist.h"

#include "core/scene/Pixels.h"
#include "core/style/Look.h"

namespace stonecell {

void Stylist::start(int cellSize)
{
    constexpr size_t mostLooks = 500;
    constexpr qsizetype mostDrawings = 5000;
    m_cellSize = cellSize;
    if (m_looks.size() <= mostLooks && m_known.size() <= mostDrawings)
        return;
    m_looks.clear();
    m_looksByState.clear();
    m_known.clear();
    m_last = nullptr;
}

Cascade::StateId Stylist::enterNewChild(Cascade::StateId root, size_t index, const Element &child)
{
    m_children.resize(std::max(m_children.size(), index + 1));
    m_children[index] = {root, child.type, child.text, child.attributes, m_cascade.enter(root, child)};
    return m_children[index].state;
}

int Stylist::lookOf(const Element &element, Cascade::StateId state)
{
    if (state >= std::ssize(m_looksByState))
        m_looksByState.resize(state + 1);
    auto &[plain, varied] = m_looksByState[state];
    const auto *line = std::get_if<QLineF>(&element.geometry);
    if (!line && element.text.isEmpty() && !element.authorColor && !element.stateColor)
        return plain ? *plain : plain.emplace(addLook(state, {}));

    const Variation variation{line ? std::optional(*line) : std::nullopt,
                              element.text.isEmpty() ? 0 : textWidth(element.text), element.authorColor,
                              element.stateColor};
    for (const auto &[seen, look] : varied) {
        if (seen == variation)
            return look;
    }
    return varied.emplace_back(variation, addLook(state, variation)).second;
}

int Stylist::addLook(Cascade::StateId state, const Variation &variation)
{
    const auto &[line, width, authorColor, stateColor] = variation;
    Style style = m_cascade.style(state);
    if (authorColor)
        style.textColor = style.color = *authorColor;
    if (stateColor && !m_cascade.isFilledByState(state))
        style.background = {.color = *stateColor};
    QList<Shape> shapes = line ? gridLineShapes(style, *line, m_cellSize) : bodyShapes(style, m_cellSize);
    if (width > 0 && style.textColor.value_or(style.color).isVisible())
        shapes.append(textShape(style, style.size.cells(m_cellSize) / width, m_cellSize));
    if (shapes.isEmpty())
        return noLook;
    // With one number for equal shapes, a scene need not compare them again.
    const auto look = std::ranges::find(m_looks, shapes) - m_looks.begin();
    if (look == std::ssize(m_looks))
        m_looks.push_back(shapes);
    return int(look);
}

Stylist::Layer Stylist::layerOf(const Element &element, Cascade::StateId state, int look) const
{
    return {look, glyphName(element), m_cascade.style(state).isLowerCase ? element.text.toLower() : element.text};
}

const Stylist::Drawing &Stylist::within(const Element &element, Cascade::StateId state)
{
    if (element.children.isDetached()) {
        m_unshared.layers.clear();
        m_unshared.elementCount = 0;
        addChildren(m_unshared, element, state);
        return m_unshared;
    }
    const Key key{state, element.children.constData()};
    if (m_last && key == m_lastKey)
        return *m_last;
    auto known = m_known.constFind(key);
    if (known == m_known.cend()) {
        Drawing drawing;
        addChildren(drawing, element, state);
        known = m_known.insert(key, {element.children, std::move(drawing)});
    }
    m_lastKey = key;
    m_last = &known->drawing;
    return *m_last;
}

void Stylist::addChildren(Drawing &drawing, const Element &parent, Cascade::StateId above)
{
    for (const Element &child : parent.children) {
        ++drawing.elementCount;
        const Cascade::StateId state = m_cascade.enter(above, child);
        if (!m_cascade.style(state).isDisplayed) {
            drawing.elementCount += descendantCount(child);
            continue;
        }
        if (const int look = lookOf(child, state); look != noLook)
            drawing.layers.emplace_back(layerOf(child, state, look)).source = drawing.elementCount;
        addChildren(drawing, child, state);
    }
}

const QString &glyphName(const Element &element)
{
    return element.nickname.isEmpty() ? element.type : element.nickname;
}

int descendantCount(const Element &element)
{
    int count = int(element.children.size());
    for (const Element &child : element.children)
        count += descendantCount(child);
    return count;
}

} // namespace stonecell
