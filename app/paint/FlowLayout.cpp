#include "app/paint/FlowLayout.h"

#include "app/paint/PrintedBoard.h"
#include "app/paint/RegionalFonts.h"
#include "app/paint/RichText.h"

#include <numeric>

namespace stonecell {
namespace flow {
namespace {

using Kind = TextNode::Kind;

constexpr double pt = Booklet::unitsPerPoint;
constexpr double millimetre = 72 / 25.4 * pt;
constexpr double pixel = 0.6 * pt; ///< A web page's, so that boards keep their size against the text.
constexpr double paragraphGap = 7 * pt;
constexpr double boardGap = 13 * pt;
constexpr double columnGap = 16 * pt;

/// What all the columns of a post share.
struct Setting : FlowSources
{
    double sheetHeight = 0; ///< within the margins
    double stoneSize = 0;   ///< if the user has chosen one

    Font serif(double points) const
    {
        return withRegionalFont({{u"DejaVu Serif"_s, u"Georgia"_s, u"serif"_s}, points * pt}, language);
    }
    Font sans(double points, bool isBold = false) const
    {
        return withRegionalFont({{u"DejaVu Sans"_s, u"Verdana"_s, u"sans-serif"_s}, points * pt, isBold}, language);
    }
};

/// Where words go, and how they look.
struct Measure
{
    double left = 0;
    double width = 0;
    Font font;
    Qt::Alignment alignment = Qt::AlignLeading;
    double spacing = paragraphGap; ///< between paragraphs

    Measure with(const Font &other, Qt::Alignment side) const { return {left, width, other, side, spacing}; }
    /// However deep lists are nested, some room is left.
    Measure indented(double by) const
    {
        const double step = width > 100 * pt ? by : 0;
        return {left + step, width - step, font, alignment, spacing};
    }
};

/// Sets blocks one beneath another.
class Column
{
public:
    explicit Column(const Setting &setting) : m_setting(setting) {}

    void add(const TextNode &node, const Measure &measure);
    void addLines(const QString &text, const Measure &measure);
    void leave(double gap) { m_gap = std::max(m_gap, gap); }
    const Slabs &slabs() const { return m_slabs; }

private:
    void addWords(std::span<const TextNode> words, const Measure &measure);
    void addParagraph(const TextNode &node, const Measure &measure);
    void addHeading(const TextNode &node, const Measure &measure);
    void addItem(const TextNode &item, const QString &marker, const Measure &measure);
    void addQuote(const TextNode &node, const Measure &measure);
    void addCode(const TextNode &node, const Measure &measure);
    void addTable(const TextNode &node, const Measure &measure);
    QList<double> columnWidths(const TextNode &table, const Measure &measure, double padding) const;
    QSizeF usualSize(const TextNode &diagram) const;
    void addFigure(const TextNode &node, const Measure &measure, double scale);
    void addAbreast(const TextNode &node, const Measure &measure);
    void addBeside(const TextNode &node, const Measure &measure);
    void append(Slab slab);
    void keepTogether(qsizetype first, qsizetype end);
    void clear();

    const Setting &m_setting;
    Slabs m_slabs;
    double m_gap = 0;
    QSizeF m_beside{0, 0}; ///< what is left of a figure that the text runs around
    bool m_isBesideOnLeft = false;
};

void Column::add(const TextNode &node, const Measure &measure)
{
    const qsizetype first = m_slabs.size();
    switch (node.kind) {
    case Kind::Paragraph:
    case Kind::Cell:
        addParagraph(node, node.alignment ? measure.with(measure.font, node.alignment) : measure);
        break;
    case Kind::Heading:
        addHeading(node, measure);
        break;
    case Kind::Bullets:
    case Kind::Numbers: {
        Measure within = measure;
        within.spacing = node.isTight ? 2 * pt : paragraphGap;
        for (int number = node.number; const TextNode &item : node.children)
            addItem(item, node.kind == Kind::Bullets ? u"•"_s : u"%1."_s.arg(number++), within);
        leave(measure.spacing);
        break;
    }
    case Kind::Footnote:
        addItem(node, u"%1."_s.arg(node.number), measure.with(m_setting.serif(9), measure.alignment));
        break;
    case Kind::Quote:
        addQuote(node, measure);
        break;
    case Kind::CodeBlock:
        addCode(node, measure);
        break;
    case Kind::Table:
        addTable(node, measure);
        break;
    case Kind::Rule:
        leave(boardGap);
        append({.ink = {.tints = {{{measure.left, 0, measure.width, 0.5 * pt}, Qt::gray}}}, .height = 0.5 * pt});
        leave(boardGap);
        break;
    case Kind::Diagram:
        clear();
        leave(boardGap);
        addFigure(node, measure, std::min(1.0, measure.width / usualSize(node).width()));
        leave(boardGap);
        break;
    case Kind::Abreast:
        addAbreast(node, measure);
        break;
    case Kind::Beside:
        addBeside(node, measure);
        break;
    default:
        for (const TextNode &child : node.children)
            add(child, measure);
    }
    if (first == m_slabs.size() || node.anchor.isEmpty() || node.kind == Kind::Diagram)
        return;
    const bool isListed = node.kind == Kind::Heading && node.number <= deepestInContents;
    m_slabs[first].ink.anchors.prepend(
        {node.anchor, isListed ? node.plainText().simplified() : QString(), node.number});
    m_slabs[first].opensSheet = node.anchor == answersAnchor;
}

void Column::addLines(const QString &text, const Measure &measure)
{
    const TextNode words{.text = QString(text).replace(u'\n', QChar::LineSeparator)};
    addWords({&words, 1}, measure);
}

void Column::addWords(std::span<const TextNode> words, const Measure &measure)
{
    const qsizetype first = m_slabs.size();
    for (RichText text(words, measure.font, measure.alignment, m_setting); !text.atEnd();) {
        const double taken = m_beside.height() > m_gap ? std::min(m_beside.width(), 0.8 * measure.width) : 0;
        const double inset = m_isBesideOnLeft ? taken : 0;
        Slab line = text.takeLine(measure.left + inset, measure.width - taken);
        line.inset = inset;
        append(line);
    }
    // No line is left alone at the foot or the head of a sheet.
    keepTogether(first, std::min(first + 2, m_slabs.size()));
    keepTogether(std::max(first, m_slabs.size() - 2), m_slabs.size());
}

/// An image that is much taller than a letter gets lines of its own.
void Column::addParagraph(const TextNode &node, const Measure &measure)
{
    constexpr double tallestInLine = 32;
    auto words = node.children.begin();
    for (auto next = words; next != node.children.end(); ++next) {
        const TextNode &inner = next->kind == Kind::Link && next->children.size() == 1 ? next->children.front() : *next;
        const PrintedImage image = inner.kind == Kind::Image ? m_setting.images[inner.address] : PrintedImage();
        if (image.size().height() <= tallestInLine)
            continue;
        addWords({std::exchange(words, next + 1), next}, measure);
        QSizeF size = image.size() * pixel;
        size = size.scaled(size.boundedTo({measure.width, 0.7 * m_setting.sheetHeight}), Qt::KeepAspectRatio);
        const QRectF area({measure.left + (measure.width - size.width()) / 2, 0}, size);
        clear();
        leave(measure.spacing);
        append({.ink = {.images = {{area, image}}}, .height = size.height(), .width = size.width()});
        leave(measure.spacing);
    }
    addWords({words, node.children.end()}, measure);
    leave(measure.spacing);
}

void Column::addHeading(const TextNode &node, const Measure &measure)
{
    const bool isLabel = node.number == labelLevel;
    const double points = node.number == 1 ? 14 : node.number == 2 ? 11.5 : 10;
    const qsizetype first = m_slabs.size();
    leave((isLabel ? 18 : 1.5 * points) * pt);
    addWords(node.children, measure.with(m_setting.sans(points, true), isLabel ? Qt::AlignHCenter : Qt::AlignLeading));
    keepTogether(first, m_slabs.size() + 1);
    leave(4 * pt);
}

void Column::addItem(const TextNode &item, const QString &marker, const Measure &measure)
{
    const qsizetype first = m_slabs.size();
    const Measure within = measure.indented(std::max<qsizetype>(3, marker.size()) * 7 * pt);
    for (const TextNode &block : item.children)
        add(block, within);
    if (first == m_slabs.size())
        append({});
    constexpr double room = 100 * pt;
    Column sign(m_setting);
    sign.addLines(marker, {within.left + m_slabs[first].inset - room - 5 * pt, room, measure.font, Qt::AlignRight});
    m_slabs[first].add(sign.slabs().first(), 0);
}

void Column::addQuote(const TextNode &node, const Measure &measure)
{
    const qsizetype first = m_slabs.size();
    for (const TextNode &block : node.children)
        add(block, measure.indented(14 * pt));
    for (qsizetype i = first; i < m_slabs.size(); ++i) {
        Slab &slab = m_slabs[i];
        const double below = i + 1 < m_slabs.size() ? m_slabs[i + 1].gap + 0.2 * pt : 0;
        slab.ink.tints.append({{measure.left + slab.inset + 2 * pt, 0, 2 * pt, slab.height + below}, Qt::lightGray});
    }
}

void Column::addCode(const TextNode &node, const Measure &measure)
{
    constexpr double padding = 5 * pt;
    const Font font{{u"DejaVu Sans Mono"_s, u"monospace"_s}, 8.5 * pt};
    clear();
    const qsizetype first = m_slabs.size();
    append({.height = padding, .keepsWithNext = true});
    for (const QString &line : node.text.split(u'\n'))
        addLines(line.trimmed().isEmpty() ? u"\u00a0"_s : line,
                 {measure.left + padding, measure.width - 2 * padding, font});
    append({.height = padding});
    keepTogether(m_slabs.size() - 2, m_slabs.size());
    // They overlap, or a viewer would show the seams.
    for (qsizetype i = first; i < m_slabs.size(); ++i)
        m_slabs[i].ink.tints.append({{measure.left, 0, measure.width, m_slabs[i].height + pt}, QColor(242, 242, 242)});
    leave(paragraphGap + pt);
}

/// Narrow columns get what they need, and the others share the rest.
QList<double> Column::columnWidths(const TextNode &table, const Measure &measure, double padding) const
{
    QList<double> widths(qsizetype(table.children.front().children.size()), 2 * padding);
    for (const TextNode &row : table.children) {
        for (qsizetype i = 0; i < std::min(widths.size(), qsizetype(row.children.size())); ++i) {
            Column trial(m_setting);
            trial.add(row.children[i], measure.with(m_setting.sans(8.5, &row == table.children.data()), Qt::AlignLeft));
            for (const Slab &line : trial.slabs())
                widths[i] = std::max(widths[i], line.width + 2 * padding + pt);
        }
    }
    QList<double> sorted = widths;
    std::ranges::sort(sorted);
    double rest = measure.width;
    double widest = measure.width;
    for (qsizetype i = 0; i < sorted.size(); rest -= sorted[i++]) {
        if (const double share = rest / double(sorted.size() - i); sorted[i] > share) {
            widest = share;
            break;
        }
    }
    for (double &width : widths)
        width = std::min(width, widest);
    return widths;
}

void Column::addTable(const TextNode &node, const Measure &measure)
{
    constexpr double lead = 3 * pt;
    const double padding = std::min(6 * pt, measure.width / double(8 * node.children.front().children.size()));
    const QList<double> widths = columnWidths(node, measure, padding);
    const double whole = std::accumulate(widths.begin(), widths.end(), 0.0);
    const double left = measure.left + (measure.width - whole) / 2;
    clear();
    std::shared_ptr<const Slab> header;
    for (const TextNode &row : node.children) {
        QList<Slabs> cells;
        double x = left;
        for (qsizetype i = 0; i < std::min(widths.size(), qsizetype(row.children.size())); x += widths[i++]) {
            Column cell(m_setting);
            cell.add(row.children[i],
                     {x + padding, widths[i] - 2 * padding, m_setting.sans(8.5, !header), Qt::AlignLeft, 0});
            cells.append(cell.slabs());
        }
        Slabs lines = Slabs{Slab{.height = lead, .keepsWithNext = true}} + sideBySide(cells, m_setting.sheetHeight / 3);
        lines.last().keepsWithNext = true;
        const Booklet::Tint rule{{left, lead, whole, 0.5 * pt}, header ? Qt::lightGray : Qt::darkGray};
        lines.append({.ink = {.tints = {rule}}, .height = lead + 0.5 * pt, .keepsWithNext = !header});
        for (Slab &line : lines) {
            line.header = header;
            append(line);
        }
        if (!header)
            header = std::make_shared<const Slab>(stacked(lines));
    }
    // A short table is not cut at all.
    if (const qsizetype count = 3 * qsizetype(node.children.size()); count <= 24)
        keepTogether(m_slabs.size() - count, m_slabs.size());
    leave(boardGap - 3 * pt);
}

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

void Column::append(Slab slab)
{
    slab.gap = std::exchange(m_gap, 0);
    m_beside.rheight() -= slab.gap + slab.height;
    slab.keepsWithNext = slab.keepsWithNext || m_beside.height() > 0;
    m_slabs.append(slab);
}

void Column::keepTogether(qsizetype first, qsizetype end)
{
    for (qsizetype i = first; i + 1 < end; ++i)
        m_slabs[i].keepsWithNext = true;
}

/// Goes on beneath the figure that the text has run around.
void Column::clear()
{
    if (m_beside.height() <= 0)
        return;
    m_gap = 0;
    append({.height = m_beside.height()});
    leave(paragraphGap);
}

} // namespace
} // namespace flow

QList<Booklet::Sheet> layOutPostSheets(const Page &page, QSizeF paper, const Options &options, Warnings &warnings)
{
    using flow::pt;
    const QRectF body = QRectF(QPointF(), paper) - QMarginsF(72 * pt, 60 * pt, 72 * pt, 68 * pt);
    const PrintedText printed = printedText(page);
    flow::Setting setting{
        {printed.figures, {}, page.language}, body.height(), options.printedCellSize * flow::millimetre};
    for (const auto &[address, image] : page.post->images.asKeyValueRange()) {
        if (const Result<PrintedImage> decoded = PrintedImage::of(image, address))
            setting.images.insert(address, *decoded);
        else
            warnings.add(Tr::tr("%1, so it is left out").arg(decoded.error().message));
    }

    const flow::Measure measure{body.left(), body.width(), setting.serif(10)};
    flow::Column column(setting);
    if (page.post->showsTitle) {
        column.addLines(page.title, measure.with(setting.sans(20, true), Qt::AlignHCenter));
        column.addLines(page.details.join(u"\u00a0· "), measure.with(setting.sans(9.5), Qt::AlignHCenter));
        column.leave(22 * pt);
    }
    column.add(printed.text, measure);

    QList<Booklet::Sheet> sheets = cutIntoSheets(column.slabs(), body.top(), body.bottom(), options.figuresPerPage);
    if (page.post->showsTitle)
        sheets.first().anchors.prepend({{}, page.title, deepestInContents + 1, body.top()});
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        TextBlock number({.text = QString::number(i + 1)}, setting.sans(8), Qt::AlignHCenter);
        sheets[i].lines.append(number.takeLine({0, body.bottom() + 22 * pt}, paper.width()));
    }
    return sheets;
}

} // namespace stonecell
