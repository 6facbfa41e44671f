// The members of Column that set diagrams.

#include "app/paint/FlowColumn.h"

#include "app/paint/PrintedBoard.h"

namespace stonecell::flow {

QSizeF Column::usualSize(const TextNode &diagram) const
{
    const Figure &figure = m_setting.figures[diagram.number];
    const bool isChosen = m_setting.stoneSize > 0 && figure.model.has_value(); // Only Go has a model, and stones.
    const QSizeF size = printedSize(figure.scene) * (isChosen ? m_setting.stoneSize : figure.scene.cellSize * pixel);
    return size * std::min(1.0, 0.7 * m_setting.sheetHeight / size.height());
}

void Column::addFigure(const TextNode &node, const Measure &measure, double scale)
{
    const Figure &figure = m_setting.figures[node.number];
    const QSizeF size = usualSize(node) * scale;
    const qsizetype first = m_slabs.size();
    const Booklet::Board board{withRegionalFonts(figure.scene, m_setting.language),
                               {measure.left + (measure.width - size.width()) / 2, 0},
                               size.width() / printedSize(figure.scene).width()};
    append({.ink = {.boards = {board}, .anchors = {{node.anchor}}}, .height = size.height() + 4 * pt, .figures = 1});
    addLines(figure.caption, measure.with(m_setting.sans(8.5, true), Qt::AlignHCenter));
    addLines(figure.notes.join(m_setting.language.semicolon()), measure.with(m_setting.sans(8), Qt::AlignHCenter));
    leave(2 * pt);
    for (const TextNode &words : node.children)
        add(words, {measure.left, measure.width, m_setting.serif(8.5), Qt::AlignHCenter, 2 * pt});
    keepTogether(first, m_slabs.size());
}

/// They shrink alike, so that their stones stay of one size, and they stand on one line, as their captions then do.
void Column::addAbreast(const TextNode &node, const Measure &measure)
{
    const auto count = double(node.children.size());
    Measure place = measure;
    place.width = (measure.width - (count - 1) * columnGap) / count;
    const auto fitting = [&](const TextNode &one) { return std::min(1.0, place.width / usualSize(one).width()); };
    const auto cellOf = [this](const TextNode &one) { return m_setting.figures[one.number].scene.cellSize; };
    Slab boards{.keepsWithNext = true};
    QList<Slabs> columns;
    for (const TextNode &diagram : node.children) {
        double scale = 1;
        for (const TextNode &other : node.children)
            scale = cellOf(other) == cellOf(diagram) ? std::min(scale, fitting(other)) : scale;
        Column column(m_setting);
        column.addFigure(diagram, place, scale);
        columns.append(column.slabs());
        boards.height = std::max(boards.height, column.slabs().first().height);
        place.left += place.width + columnGap;
    }
    for (Slabs &column : columns) {
        const Slab board = column.takeFirst();
        boards.add(board, boards.height - board.height);
    }
    clear();
    leave(boardGap);
    append(boards);
    for (const Slab &words : sideBySide(columns, m_setting.sheetHeight / 4))
        append(words);
    leave(boardGap);
}

void Column::addBeside(const TextNode &node, const Measure &measure)
{
    const TextNode &diagram = node.children.front();
    const bool isOnLeft = node.alignment != Qt::AlignRight;
    Measure place = measure;
    place.width = std::min(std::max(usualSize(diagram).width(), 120 * pt), measure.width / 2);
    place.left += isOnLeft ? 0 : measure.width - place.width;
    Column column(m_setting);
    column.addFigure(diagram, place, std::min(1.0, place.width / usualSize(diagram).width()));
    Slab figure = stacked(column.slabs());
    if (figure.height > 0.85 * m_setting.sheetHeight) {
        for (const TextNode &block : node.children)
            add(block, measure);
        return;
    }
    figure.overhang = std::exchange(figure.height, 0);
    figure.keepsWithNext = true;
    leave(boardGap - 3 * pt);
    append(figure);
    m_beside = {place.width + columnGap, figure.overhang + 4 * pt};
    m_isBesideOnLeft = isOnLeft;
    for (const TextNode &block : std::span(node.children).subspan(1))
        add(block, measure);
    clear();
    leave(paragraphGap);
}

} // namespace stonecell::flow
