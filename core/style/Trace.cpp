#include "core/style/Trace.h"

#include "core/style/Boxes.h"
#include "core/style/Cascade.h"

#include <cmath>

namespace stonecell {
namespace {

QRectF cellsOf(const Element &element, const QRectF &parentBox)
{
    if (const auto *area = std::get_if<QRect>(&element.geometry))
        return *area;
    const auto *cells = std::get_if<CellList>(&element.geometry);
    if (!cells)
        return parentBox;
    QRect all;
    for (const QPoint cell : *cells)
        all |= QRect(cell, cell);
    return all;
}

void addStyled(QList<StyledElement> &tree, Cascade &cascade, const Element &element, int parent, Cascade::StateId above)
{
    const Cascade::StateId state = cascade.enter(above, element);
    const int index = int(tree.size());
    const QRectF parentBox = parent < 0 ? QRectF() : tree[parent].box;
    StyledElement &styled =
        tree.emplaceBack(StyledElement{&element, parent, cascade.style(state), cascade.rules(state)});
    const StyledElement &root = tree.constFirst();
    const auto *line = std::get_if<QLineF>(&element.geometry);
    if (line && parentBox.size() != QSizeF(1, 1))
        styled.box = QRectF(line->p1(), line->p2()).normalized();
    else if (std::holds_alternative<QRect>(root.element->geometry))
        styled.box = cellsOf(element, parentBox);
    else
        styled.box = boxOf(element, styled.style, parentBox, root.style.cellSize);
    for (const Element &child : element.children)
        addStyled(tree, cascade, child, index, state);
}

void addProperties(Element &element, QList<StyledElement>::const_iterator &styled)
{
    for (const Declaration *declaration : styled++->declarations()) {
        const QString &name = declaration->property;
        element.attributes.append({element.attribute(name) ? u"style-"_s + name : name, declaration->value});
    }
    for (Element &child : element.children)
        addProperties(child, styled);
}

} // namespace

bool StyledElement::overrides(const Declaration &declaration) const
{
    const bool isCovered =
        declaration.property == u"background" && element->motif && isFilledByColor(*element->motif, style);
    return isCovered || !declarations().contains(&declaration);
}

QList<const Declaration *> StyledElement::declarations() const
{
    QList<const Declaration *> winners;
    for (const StyleRule *rule : rules) {
        for (const Declaration &declaration : rule->declarations) {
            winners.removeIf([&](const Declaration *earlier) { return earlier->property == declaration.property; });
            winners.append(&declaration);
        }
    }
    return winners;
}

QList<StyledElement> styleTree(const Element &root, const StyleSheet &sheet)
{
    Cascade cascade(sheet);
    QList<StyledElement> tree;
    addStyled(tree, cascade, root, -1, Cascade::aboveRoot);
    return tree;
}

QString traceOf(const Element &root, const StyleSheet &sheet)
{
    const QList<StyledElement> tree = styleTree(root, sheet);
    const auto *grid = std::get_if<QRect>(&root.geometry);
    const auto pixels = [&tree](double cells) {
        return QString::number(qint64(std::floor(cells * tree.first().style.cellSize + 1e-6)));
    };
    QString text;
    for (const StyledElement &styled : tree) {
        QStringList lines;
        for (const StyleRule *rule : styled.rules) {
            if (rule->file == sheet.file)
                lines.append(QString::number(rule->line));
        }
        const QRectF box = styled.box.translated(grid ? -grid->topLeft() : QPoint());
        const QString &image = styled.style.image.uri;
        text += u"%1 %2 %3 @ %4 %5 with %6 by [%7]\n"_s.arg(
            styled.element->type, pixels(box.width()), pixels(box.height()), pixels(box.x()), pixels(box.y()),
            image.isEmpty() ? u"none"_s : u"uri(\"%1\")"_s.arg(image), lines.join(u", "));
    }
    return text;
}

Element withProperties(const Element &root, const StyleSheet &sheet)
{
    const QList<StyledElement> tree = styleTree(root, sheet);
    Element result = root;
    auto styled = tree.begin();
    addProperties(result, styled);
    return result;
}

ElementPath pathTo(const QList<StyledElement> &tree, int index)
{
    ElementPath path;
    for (; index >= 0; index = tree[index].parent) {
        const Element &element = *tree[index].element;
        path.prepend({element.type, element.attributes, element.text, element.geometry, {}, {}, {}, {}, element.motif});
    }
    return path;
}

} // namespace stonecell
