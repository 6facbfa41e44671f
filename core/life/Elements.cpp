#include "core/life/Elements.h"

#include "core/life/Ages.h"

namespace stonecell::life {
namespace {

QString scaleName(int cellPixels)
{
    if (cellPixels < 5)
        return u"tiny"_s;
    return cellPixels < 8 ? u"small"_s : u"large"_s;
}

void addCells(QMap<State, CellList> &places, const FlatPlanes &cells, QPoint corner)
{
    cells.forEachRun([&](Point start, qint64 length, State state) {
        CellList &own = places[state];
        for (qint64 i = 0; i < length; ++i)
            own.append(corner + QPoint(int(start.x + i), int(start.y)));
    });
}

void addStates(Element &board, QMap<State, CellList> places, const Rule &rule)
{
    const QList<Color> colors = rule.colors();
    if (places.isEmpty())
        places.insert(1, {});
    for (const auto &[state, own] : places.asKeyValueRange())
        board.children.push_back(cellsOfState(state, own, colors));
}

/// Those that lie within the field. Each line of a label has a row, or with small cells several.
void addAnnotations(Element &board, const Field &field, QPoint corner, int cellPixels)
{
    const QRect area({}, field.size);
    const int lineRows = 1 + 13 / cellPixels;
    for (const Annotation &label : field.annotations) {
        const QStringList lines = label.text.split(u'\n');
        const int middle = int(lines.size() - 1) / 2;
        for (int i = 0; i < lines.size(); ++i) {
            const QPointF place = label.at + QPointF(0, (i - middle) * lineRows);
            if (!lines[i].isEmpty() && QRectF(area).contains(place) && area.contains(place.toPoint()))
                board.children.push_back(
                    {.type = u"annotation"_s, .text = lines[i], .geometry = CellList{corner + place.toPoint()}});
        }
    }
    for (const Annotation &arrow : field.annotations) {
        const QLineF line = QLineF(arrow.at, arrow.tip.value_or(arrow.at)).translated(0.5, 0.5);
        if (!line.isNull() && QRectF(area).contains(line.p1()) && QRectF(area).contains(line.p2()))
            board.children.push_back(
                {.type = u"connector"_s, .attributes = {{u"arrow"_s, {}}}, .geometry = line.translated(corner)});
    }
}

Element boardOf(QSize size, const Field &field, int cellPixels)
{
    Element board{.type = u"board"_s,
                  .attributes = {{u"kind"_s, u"life"_s}, {u"scale"_s, scaleName(cellPixels)}},
                  .geometry = QRect({}, size)};
    if (const QList<Color> colors = field.rule.colors(); !colors.isEmpty()) {
        const Color empty = colors.first();
        board.stateColor = empty;
        board.attributes += {{u"state"_s, u"0"_s},
                             {u"shade"_s, empty.red + 2 * empty.green + empty.blue < 512 ? u"dark"_s : u"light"_s}};
    }
    if (field.showsGrid)
        board.attributes.append({u"grid"_s, *field.showsGrid ? u"on"_s : u"off"_s});
    return board;
}

} // namespace

BigRect areaAround(const Pattern &pattern)
{
    constexpr int margin = 2;
    BigRect bounds = pattern.cells.isEmpty() ? BigRect{-2, -2, 2, 2} : pattern.cells.bounds();
    // The cells of a large pattern are drawn small, and its labels take more of them.
    const int letterCells = bounds.longerSide() > 300 ? 4 : bounds.longerSide() > 180 ? 2 : 1;
    for (const Annotation &one :
         pattern.scriptOrigin ? ViewerScript::in(pattern.comments).annotations : QList<Annotation>()) {
        const QStringList lines = one.text.split(u'\n');
        const qsizetype across = std::ranges::max(lines, {}, &QString::size).size() * letterCells / 3;
        const qsizetype down = lines.size() * letterCells / 2;
        for (const QPointF place : {one.at, one.tip.value_or(one.at)}) {
            const BigPoint cell = *pattern.scriptOrigin + BigPoint{std::round(place.x()), std::round(place.y())};
            bounds = bounds | BigRect::at(cell - big(Point{across, down}), big(2 * across + 1), big(2 * down + 1));
        }
    }
    return pattern.onGrid(bounds.grownBy(margin));
}

Element elementsOf(const FlatPlanes &cells, const Field &field, int cellPixels)
{
    Element board = boardOf(field.size, field, cellPixels);
    board.children.push_back({.type = u"grid"_s, .geometry = QRect({}, field.size)});
    QMap<State, CellList> places;
    addCells(places, cells, {});
    addStates(board, places, field.rule);
    addAnnotations(board, field, {}, cellPixels);
    return board;
}

Element cellsOfState(State state, const CellList &places, const QList<Color> &colors)
{
    if (colors.isEmpty())
        return {.type = u"cell"_s, .geometry = places};
    return {.type = u"cell"_s,
            .attributes = {{u"state"_s, QString::number(state)}},
            .geometry = places,
            .stateColor = colors.value(state)};
}

Element cellOfAge(int age, QPoint place)
{
    const QStringList names{u"newborn"_s, u"young"_s, u"old"_s};
    return {.type = u"cell"_s,
            .attributes = {{u"age"_s, names[(age > 0) + (age >= Ages::old)]}},
            .geometry = CellList{place}};
}

Element stripOf(const QList<FlatPlanes> &generations, const BigInt &first, const Field &field, int cellPixels)
{
    const QSize size = field.size;
    constexpr int widest = 72;
    const int count = int(generations.size());
    const int labelRows = 2 + 14 / (cellPixels + 1);
    const QSize pitch = size + QSize(1, labelRows);
    const int rows = (count - 1) / std::max(2, widest / pitch.width()) + 1;
    const int columns = (count - 1) / rows + 1;

    Element board = boardOf({columns * pitch.width() + 1, rows * pitch.height() + 1}, field, cellPixels);
    board.attributes.append({u"strip"_s, {}});
    const auto cornerOf = [&](int i) {
        return QPoint(1 + i % columns * pitch.width(), 1 + i / columns * pitch.height());
    };
    for (int i = 0; i < count; ++i) {
        board.children.push_back({.type = u"grid"_s, .geometry = QRect(cornerOf(i), size)});
        // A grid has lines only above and to the left of its cells, and small cells have none.
        const QRectF frame = QRectF(cornerOf(i), size).translated(0.5 / cellPixels, 0.5 / cellPixels);
        const std::array corners{frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()};
        for (size_t side = 0; side < corners.size(); ++side)
            board.children.push_back({.type = u"grid"_s,
                                      .attributes = {{u"side"_s, {}}},
                                      .geometry = QLineF(corners[side], corners[(side + 1) % 4])});
    }
    QMap<State, CellList> places;
    for (int i = 0; i < count; ++i)
        addCells(places, generations[i], cornerOf(i));
    addStates(board, places, field.rule);
    for (int i = 0; i < count; ++i) {
        const QPoint place = cornerOf(i) + QPoint(size.width() / 2, size.height() + (labelRows - 1) / 2);
        // Long numbers would run into one another.
        const QString number = first < 1000 ? toString(first + i) : u"+%1"_s.arg(i);
        board.children.push_back({.type = u"generation"_s, .text = number, .geometry = CellList{place}});
    }
    addAnnotations(board, field, cornerOf(0), cellPixels);
    return board;
}

} // namespace stonecell::life
