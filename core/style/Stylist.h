#pragma once

#include "core/scene/Shape.h"
#include "core/style/Cascade.h"

#include <QHash>

namespace stonecell {

/// Finds out what elements draw within a cell under one sheet. It remembers that from tree to tree, since the figures
/// of a page, and the pages of a batch, are made of the same few parts.
class Stylist
{
public:
    static constexpr int noLook = -1;

    /// What one element draws.
    struct Layer
    {
        int look = noLook;
        QString name; ///< for its glyph
        QString text;
        int source = 0; ///< in document order, counted from the element that was asked about
    };

    struct Drawing
    {
        std::vector<Layer> layers; ///< lowest first
        int elementCount = 0;      ///< with those that draw nothing
    };

    /// The sheet must outlive the stylist.
    explicit Stylist(const StyleSheet &sheet) : m_cascade(sheet) {}

    Cascade &cascade() { return m_cascade; }

    /// Starts on a tree whose root has cells of so many pixels. The looks of earlier trees may be forgotten.
    void start(int cellSize);

    /// Enters the root's child at an index, which mostly has the very attributes that the last tree had there.
    Cascade::StateId enterChild(Cascade::StateId root, size_t index, const Element &child)
    {
        const bool isSame = index < m_children.size() && m_children[index].isFor(root, child);
        return isSame ? m_children[index].state : enterNewChild(root, index, child);
    }

    /// The number of the element's own shapes, or noLook if it has none.
    int lookOf(const Element &element, Cascade::StateId state);
    const QList<Shape> &shapesOf(int look) const { return m_looks[look]; }
    Layer layerOf(const Element &element, Cascade::StateId state, int look) const;
    /// All that lies within the element. It is good until the next call.
    const Drawing &within(const Element &element, Cascade::StateId state);

private:
    /// What, besides its style, decides how an element in a cell looks.
    struct Variation
    {
        std::optional<QLineF> line;
        double textWidth = 0;
        std::optional<Color> authorColor;
        std::optional<Color> stateColor;

        bool operator==(const Variation &) const = default;
    };

    struct Looks
    {
        std::optional<int> plain; ///< without any variation, as most elements are
        std::vector<std::pair<Variation, int>> varied;
    };

    /// While these copies live, their addresses can mean nothing else.
    struct Child
    {
        Cascade::StateId root = Cascade::aboveRoot;
        QString type;
        QString text;
        QList<Attribute> attributes;
        Cascade::StateId state = Cascade::aboveRoot;

        bool isFor(Cascade::StateId above, const Element &element) const
        {
            const auto isCopy = [](const auto &one, const auto &other) {
                return one.size() == other.size() && (one.isEmpty() || one.constData() == other.constData());
            };
            return root == above && isCopy(attributes, element.attributes) && isCopy(type, element.type)
                   && isCopy(text, element.text);
        }
    };

    struct Known
    {
        QList<Element> children; ///< While this copy lives, their address can mean no others.
        Drawing drawing;
    };
    using Key = std::pair<Cascade::StateId, const Element *>;

    Cascade::StateId enterNewChild(Cascade::StateId root, size_t index, const Element &child);
    int addLook(Cascade::StateId state, const Variation &variation);
    void addChildren(Drawing &drawing, const Element &parent, Cascade::StateId above);

    Cascade m_cascade;
    int m_cellSize = 0; ///< A state lies beneath only one root, and so meets only one size.
    std::vector<QList<Shape>> m_looks;
    std::vector<Looks> m_looksByState;
    std::vector<Child> m_children;
    QHash<Key, Known> m_known;
    Key m_lastKey;
    const Drawing *m_last = nullptr; ///< Neighbours are mostly alike.
    Drawing m_unshared;
};

const QString &glyphName(const Element &element);
int descendantCount(const Element &element);

} // namespace stonecell
