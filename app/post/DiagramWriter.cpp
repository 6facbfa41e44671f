#include "app/post/DiagramWriter.h"

#include "app/editor/SourceView.h"
#include "app/paint/TextBlock.h"
#include "core/page/Picture.h"

#include <QFontMetrics>

namespace stonecell::post {
namespace {

constexpr int awaitedSide = 240;

/// With cells of at most so many pixels, and no wider than the room.
Inlay boardInlay(Scene scene, int cellSize, int room)
{
    const double cells = scene.size().width() + 2 * scene.padding;
    scene.cellSize = std::clamp(int((room - 2) / cells), 1, std::max(1, cellSize));
    const QSizeF size = composePicture({scene}).size;
    return {.size = size * std::min(1.0, room / size.width()), .scene = scene};
}

/// Walks the page of one diagram.
struct PageWalker
{
    Typesetter &out;
    const DrawingPtr &drawing;
    int subject = 0;
    int figures = 0;

    void addLine(const QString &text, const QTextCharFormat &format, double space = 0)
    {
        if (text.isEmpty())
            return;
        out.startParagraph(space, Qt::AlignHCenter);
        out.addWords(text, format);
    }

    /// `life` tells what the figure does on the published page.
    void addFigure(const Figure &figure, const QString &life)
    {
        Inlay inlay = boardInlay(figure.scene, figure.scene.cellSize, out.room());
        inlay.subject = subject;
        inlay.figure = figures++;
        inlay.drawing = drawing;
        out.startParagraph(1, Qt::AlignHCenter);
        out.addInlay(inlay, false);
        addLine(figure.caption, out.sized(0.93, QFont::Bold));
        addLine(figure.notes.join(drawing->page.language.semicolon()), out.sized(0.86));
        addLine(life.isEmpty() ? life : QString(u"▸ "_s + life), out.faint(0.86));
    }

    void operator()(const Figure &figure) { addFigure(figure, {}); }
    void operator()(const Steps &replay)
    {
        addFigure(replay, Tr::tr("A replay of %1 steps").arg(replay.steps.size() - 1));
    }
    void operator()(const Trial &trial) { addFigure(trial, Tr::tr("Readers can try their moves")); }
    void operator()(const Playable &player) { addFigure(player, Tr::tr("Readers can run it")); }
    void operator()(const Loop &loop)
    {
        addFigure(loop, loop.frameCount > 1 ? Tr::tr("A loop of %1 frames").arg(loop.frameCount) : QString());
    }
    void operator()(const Fold &fold) { addLine(u"▸ "_s + fold.summary, out.faint(0.86)); }
    void operator()(const Group &group) { (*this)(group.blocks); }

    void operator()(const Blocks &blocks)
    {
        for (const Block &block : blocks)
            std::visit(*this, block);
    }

    void operator()(const Heading &heading)
    {
        addLine(heading.title, out.sized(1, QFont::Bold), 1);
        addLine(heading.details.join(u" · "), out.faint(0.86));
    }

    void operator()(const Prose &prose)
    {
        for (const Paragraph &paragraph : prose.paragraphs) {
            out.startParagraph(0.4);
            for (const TextRun &run : runsOf(paragraph)) {
                QTextCharFormat format = out.sized(0.93);
                format.merge(formatOf(run));
                out.addWords(run.text, format);
            }
        }
    }

    void operator()(const Table &table)
    {
        const QList<QStringList> rows = QList<QStringList>{table.header} + table.rows;
        addLine(table.caption, out.sized(0.93, QFont::Bold), 0.6);
        out.addTable(int(rows.size()), int(table.header.size()), [&](Typesetter &cell, int row, int column) {
            cell.startParagraph(0, column == 0 ? Qt::AlignLeading : Qt::AlignTrailing);
            const bool isBold = row == 0 || row == table.stressedRow + 1;
            cell.addWords(rows[row].value(column), out.sized(0.78, isBold ? QFont::Bold : QFont::Normal));
        });
        for (const QString &note : table.notes)
            addLine(note, out.sized(0.86), 0.3);
    }
};

} // namespace

void writeDiagram(Typesetter &out, const PieceText::Filling &filling, int subject)
{
    const DrawingPtr &drawing = filling.drawing;
    if (drawing && !drawing->error) {
        const Page page = withNumber(drawing->page, filling.number);
        PageWalker walk{out, drawing, subject};
        walk(Heading{page.isTitledByUser ? page.title : QString()});
        walk(page.blocks);
        return;
    }
    const int side = std::min(awaitedSide, out.room());
    Inlay inlay{.subject = subject, .size = QSizeF(side, side)};
    if (drawing) {
        inlay.fault = Diagnostic{drawing->error->message}.asSentence();
        const QRect words(0, 0, out.room() - 2 * out.em(), 0);
        const int height = QFontMetrics(out.font()).boundingRect(words, Qt::TextWordWrap, inlay.fault).height();
        inlay.size = QSizeF(out.room() - 1, height + 2 * out.em());
    }
    out.startParagraph(1, Qt::AlignHCenter);
    out.addInlay(inlay, false);
}

void writeInline(Typesetter &out, const DrawingPtr &drawing, int subject, const TextNode &node)
{
    const bool isStone = node.kind == TextNode::Kind::Stone;
    const int letter = qRound(1.2 * out.em());
    Inlay inlay{.size = QSizeF(letter, letter)};
    if (const QList<const Figure *> figures = drawing ? figuresOf(drawing->page) : QList<const Figure *>();
        !figures.isEmpty()) {
        inlay = boardInlay(figures.first()->scene, letter, out.room());
    } else if (drawing && !drawing->image.isNull()) {
        inlay.size = drawing->image.deviceIndependentSize();
        inlay.size *= std::min(1.0, (out.room() - 1) / inlay.size.width());
    } else if (drawing) {
        QTextCharFormat format;
        format.setForeground(SourceView::Mark{.isError = drawing->error.has_value()}.color());
        out.addWords(u"[%1]"_s.arg(node.text.isEmpty() ? node.address.left(60) : node.text), format);
        return;
    }
    inlay.subject = subject;
    inlay.drawing = drawing;
    out.addInlay(inlay, isStone);
}

int naturalWidth(const DrawingPtr &drawing)
{
    const QList<const Figure *> figures = drawing ? figuresOf(drawing->page) : QList<const Figure *>();
    return figures.isEmpty() ? awaitedSide : composePicture({figures.first()->scene}).size.width() + 2;
}

} // namespace stonecell::post
